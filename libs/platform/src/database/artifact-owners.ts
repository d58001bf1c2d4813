// An artifact outside the projects' folders belongs to those whose records named it when the folders were introduced.
import { exclusively, query } from './database.ts';
import { Store } from './store.ts';

const keyPattern = '[a-f0-9]{32}[.][a-z0-9]{1,10}';
const runsAtOnce = 5;

export class ArtifactOwners extends Store {
  async owns(project: string, key: string): Promise<boolean> {
    const isListed = async (): Promise<boolean> =>
      (await this.query('select 1 from artifact_owners where project = $1 and key = $2', project, key)).length > 0;
    while (!(await isListed())) if (!(await this.#readRuns(project))) return isListed();
    return true;
  }

  /** For an artifact that names others, as a bundle does its files. */
  async addNamedIn(project: string, content: string): Promise<void> {
    const keys = content.match(new RegExp(keyPattern, 'g'));
    if (!keys) return;
    await this.query('insert into artifact_owners select $1, unnest($2::text[]) on conflict do nothing', project, keys);
  }

  /** Answers whether any was left to read. */
  #readRuns(project: string): Promise<boolean> {
    return exclusively(this.database, `artifact owners ${project}`, async (queries) => {
      const newest = 'select run_id from unread_runs where project = $1 order by created_at desc limit $2';
      const taken = await query<{ run_id: string }>(
        queries,
        `delete from unread_runs where run_id in (${newest}) returning run_id`,
        ...[project, runsAtOnce],
      );
      // A run that had not begun names its bundle only in its request.
      await query(
        queries,
        `insert into artifact_owners select distinct $1, found[1] from (
           select bundle_key as content from runs where id = any($2)
           union all select substring(request::text from '"bundleKey":"[^"]*') from runs where id = any($2)
           union all select result::text from run_tests where run_id = any($2)
         ) as records, regexp_matches(content, $3, 'g') as found on conflict do nothing`,
        ...[project, taken.map(({ run_id }) => run_id), keyPattern],
      );
      return taken.length > 0;
    });
  }
}
