import { type DescMessage, fromJson, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
import { mendJson } from '@qa-agent/proto';
import { type Database, type Queries, query } from './database.ts';

/** A store that can also work inside another's transaction extends `Store<Queries>`. */
export abstract class Store<On extends Queries = Database> {
  protected readonly database: On;

  constructor(database: On) {
    this.database = database;
  }

  protected query<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return query(this.database, sql, ...values);
  }
}

export abstract class ProjectStore<On extends Queries = Database> extends Store<On> {
  protected readonly project: string;

  constructor(database: On, project: string) {
    super(database);
    this.project = project;
  }
}

/** For a column that SQL's JSON operators read. They refuse a whole query for one NUL, or half of an emoji. */
export const queryableJson = (json: unknown): string => mendJson(JSON.stringify(json), { withoutNul: true });

/** During an upgrade, an older process reads what a newer one wrote. */
export function stored<Desc extends DescMessage>(schema: Desc, json: JsonValue): MessageShape<Desc> {
  return fromJson(schema, json, { ignoreUnknownFields: true });
}
