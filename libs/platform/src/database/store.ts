import { type DescMessage, fromJson, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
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

/** With no NUL and no half of an emoji. SQL's JSON operators refuse a whole document, and so a whole query, for one. */
export function plainJson(json: unknown): string {
  return JSON.stringify(json, (_, value) =>
    typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : value,
  );
}

/** During an upgrade, an older process reads what a newer one wrote. Earlier releases stored halves of emojis. */
export function stored<Desc extends DescMessage>(schema: Desc, json: JsonValue): MessageShape<Desc> {
  const options = { ignoreUnknownFields: true };
  try {
    return fromJson(schema, json, options);
  } catch {
    return fromJson(schema, JSON.parse(plainJson(json)), options);
  }
}
