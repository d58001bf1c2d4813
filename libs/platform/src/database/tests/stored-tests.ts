import { randomUUID } from 'node:crypto';
import { create, type JsonValue } from '@bufbuild/protobuf';
import {
  type Library,
  LibrarySchema,
  type TestPackage,
  TestPackageSchema,
  type TestSelection,
  toStoredJson,
} from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { type Database, exclusively, type Queries } from '../database.ts';
import { ProjectStore, stored } from '../store.ts';
import { FormerTests } from './former-tests.ts';

export interface StoredTest {
  id: string;
  path: string;
  name: string;
  tags: string[];
  owner: string;
  targets: string[];
  /** The one place where it may be edited. */
  master: 'repository' | 'console';
  repository: string;
  blobs: Record<string, string>;
  digest: string;
  problem: string;
  skip: string;
  approvedBy: string;
  approvedAt: Date | null;
  mutedUntil: Date | null;
  revision: string;
  updatedBy: string;
  updatedAt: Date;
}

export interface Authorship extends Pick<StoredTest, 'master' | 'repository'> {
  by: string;
  isApproved: boolean;
}

const selectTests = `
  select id, path, name, tags, owner, targets, master, repository, blobs, digest, problem, skip, revision,
    approved_by as "approvedBy", approved_at as "approvedAt", updated_by as "updatedBy", updated_at as "updatedAt",
    (select until from mutes m where m.project = t.project and m.test = t.name and until > now()) as "mutedUntil"
  from tests t where project = $1`;

const compiledCheck = '.compiled.mjs';

export const testIdOfPath = (path: string): string => sha256(path, 16);

/** A project's tests. Whoever writes does so in `editTests`, and compares revisions first. */
export class StoredTests extends ProjectStore<Queries> {
  readonly former: FormerTests = new FormerTests(this.database, this.project);

  list(): Promise<StoredTest[]> {
    return this.query(`${selectTests} order by path`, this.project);
  }

  async get(id: string): Promise<StoredTest | undefined> {
    return (await this.query<StoredTest>(`${selectTests} and id = $2`, this.project, id))[0];
  }

  async #packages(condition: string, ...values: unknown[]): Promise<TestPackage[]> {
    const sql = `select package from tests where project = $1 and ${condition} order by path collate "C"`;
    const rows = await this.query<{ package: JsonValue }>(sql, this.project, ...values);
    return rows.map((row) => stored(TestPackageSchema, row.package));
  }

  async package(id: string): Promise<TestPackage | undefined> {
    return (await this.#packages('id = $2', id))[0];
  }

  /** Only approved tests are ever selected. */
  selected({ tags, paths }: TestSelection): Promise<TestPackage[]> {
    return this.#packages(
      `approved_at is not null
       and (cardinality($2::text[]) = 0 or exists (select from unnest(tags) tag where lower(tag) = any ($2)))
       and (cardinality($3::text[]) = 0
            or exists (select from unnest($3::text[]) wanted where path = wanted or starts_with(path, wanted || '/')))`,
      tags.map((tag) => tag.toLowerCase()),
      paths,
    );
  }

  /** The compiled business checks that repositories have pushed, by their names in a bundle. */
  async pushedChecks(): Promise<Map<string, Uint8Array>> {
    const packages = await this.#packages("master = 'repository' and strpos(package::text, $2) > 0", compiledCheck);
    const entries = packages.flatMap(({ upload }) =>
      Object.entries(upload?.bundle?.files ?? {})
        .filter(([name]) => name.endsWith(compiledCheck) && !name.split('/').includes('..'))
        .map(([name, key]) => [name, upload?.contents[key] ?? new Uint8Array()] as const),
    );
    return new Map(entries);
  }

  async put(content: TestPackage, { master, repository, by, isApproved }: Authorship): Promise<void> {
    const tests = content.upload?.bundle?.tests ?? [];
    const { name = '', tags = [], owner = '', skip = '' } = tests[0] ?? {};
    const targets = [...new Set(tests.map(({ target }) => target?.name ?? ''))];
    await this.remove(testIdOfPath(content.path));
    await this.query(
      `insert into tests (project, id, path, name, tags, owner, targets, master, repository, blobs, digest, package,
         revision, updated_by, approved_by, approved_at, skip)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`,
      ...[this.project, testIdOfPath(content.path), content.path, name, tags, owner, targets, master, repository],
      ...[JSON.stringify(content.blobs), content.digest, toStoredJson(TestPackageSchema, content), randomUUID(), by],
      ...(isApproved ? [by, new Date()] : ['', null]),
      skip,
    );
  }

  /** For the same sources compiled against a newer library, which is no edit. With a `problem`, the last package stays. */
  async refresh(id: string, outcome: TestPackage | { problem: string }): Promise<void> {
    await this.query(
      'update tests set problem = $3, package = coalesce($4::json, package) where project = $1 and id = $2',
      ...[this.project, id],
      ...('problem' in outcome ? [outcome.problem, null] : ['', toStoredJson(TestPackageSchema, outcome)]),
    );
  }

  async approve(id: string, by: string): Promise<void> {
    const sql = `update tests set approved_by = $3, approved_at = now()
                 where project = $1 and id = $2 and approved_at is null`;
    await this.query(sql, this.project, id, by);
  }

  async remove(id: string): Promise<void> {
    await this.query('delete from tests where project = $1 and id = $2', this.project, id);
  }

  /** So that a checkout which is behind does not bring the test back. */
  async noteRemoved({ path, repository, blobs }: StoredTest, by: string): Promise<void> {
    await this.query(
      `insert into removed_tests values ($1, $2, $3, $4, $5)
       on conflict (project, path) do update set repository = $3, blob = $4, removed_by = $5`,
      ...[this.project, path, repository, blobs[path] ?? '', by],
    );
  }

  /** What repositories have removed, and not added again. */
  removed(): Promise<{ path: string; repository: string; blob: string; by: string }[]> {
    return this.query(
      `select path, repository, blob, removed_by as by from removed_tests r
       where project = $1 and not exists (select from tests t where t.project = $1 and t.path = r.path)`,
      this.project,
    );
  }

  async putLibrary(repository: string, library: Library): Promise<void> {
    await this.query(
      `insert into libraries values ($1, $2, $3)
       on conflict (project, repository) do update set library = $3, updated_at = now()`,
      ...[this.project, repository, toStoredJson(LibrarySchema, library)],
    );
  }

  /** Of all repositories together. Where two name the same thing, the later push counts. */
  async library(): Promise<Library> {
    // Catalogues are large, and only a run needs them.
    const sql = `select (select json_object_agg(key, value) from json_each(library) where key <> 'catalogues') as library
      from libraries where project = $1 order by updated_at`;
    const rows = await this.query<{ library: JsonValue }>(sql, this.project);
    const all = rows.map(({ library }) => stored(LibrarySchema, library ?? {}));
    return {
      ...(all.at(-1) ?? create(LibrarySchema)),
      targets: [...new Map(all.flatMap(({ targets }) => targets).map((target) => [target.name, target])).values()],
      skills: Object.assign({}, ...all.map(({ skills }) => skills)),
    };
  }

  /** Those of `names` that have been pushed. */
  async catalogues(names: string[]): Promise<Map<string, Uint8Array>> {
    const rows = await this.query<{ key: string; value: string }>(
      `select key, value from libraries, json_each_text(library -> 'catalogues')
       where project = $1 and key = any($2) order by updated_at`,
      ...[this.project, names],
    );
    return new Map(rows.map(({ key, value }) => [key, Buffer.from(value, 'base64')]));
  }
}

/** One transaction, and one editor at a time. */
export function editTests<Result>(
  database: Database,
  project: string,
  work: (tests: StoredTests) => Promise<Result>,
): Promise<Result> {
  return exclusively(database, `tests/${project}`, (queries) => work(new StoredTests(queries, project)));
}
