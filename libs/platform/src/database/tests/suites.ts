import type { JsonValue } from '@bufbuild/protobuf';
import {
  type BundleUpload,
  BundleUploadSchema,
  type SuiteSettings,
  SuiteSettingsSchema,
  toStoredJson,
} from '@qa-agent/proto';
import { type Database, exclusively, type Queries } from '../database.ts';
import { Store, stored } from '../store.ts';

/** A project's named sets of tests. Their files are kept here, because artifacts in S3 expire. */
export class Suites extends Store<Queries> {
  /** A pause or a window is for the suite that had the name then. */
  async #dropHolds(project: string, name: string): Promise<void> {
    await this.query(
      'delete from holds where project = $1 and suite = $2 and not exists (select from suites where project = $1 and name = $2)',
      ...[project, name],
    );
  }

  async save(project: string, name: string, settings: SuiteSettings, upload: BundleUpload): Promise<void> {
    await this.#dropHolds(project, name);
    await this.query(
      `insert into suites values ($1, $2, $3, $4)
       on conflict (project, name) do update set settings = $3, upload = $4, updated_at = now()`,
      ...[project, name, toStoredJson(SuiteSettingsSchema, settings), toStoredJson(BundleUploadSchema, upload)],
    );
  }

  async settings(project: string): Promise<Map<string, SuiteSettings>> {
    const sql = 'select name, settings from suites where project = $1 order by name';
    const rows = await this.query<{ name: string; settings: JsonValue }>(sql, project);
    return new Map(rows.map(({ name, settings }) => [name, stored(SuiteSettingsSchema, settings)]));
  }

  async upload(project: string, name: string): Promise<BundleUpload | undefined> {
    const sql = 'select upload from suites where project = $1 and name = $2';
    const [row] = await this.query<{ upload: JsonValue }>(sql, project, name);
    return row && stored(BundleUploadSchema, row.upload);
  }

  /** Of every project. */
  all(): Promise<{ project: string; name: string }[]> {
    return this.query('select project, name from suites order by project, name');
  }

  async remove(project: string, name: string): Promise<boolean> {
    const removed = await this.query('delete from suites where project = $1 and name = $2 returning 1', project, name);
    await this.#dropHolds(project, name);
    return removed.length > 0;
  }
}

/** One transaction, and one at a time, so that a suite and its schedule change together. */
export function editSuite<Result>(
  database: Database,
  { project, suite }: { project: string; suite: string },
  work: (suites: Suites) => Promise<Result>,
): Promise<Result> {
  return exclusively(database, `suite/${project}/${suite}`, (queries) => work(new Suites(queries)));
}
