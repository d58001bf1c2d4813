import type { JsonObject } from '@bufbuild/protobuf';
import { BugRecordSchema } from '@qa-agent/proto';
import { type Queries, query } from './database.ts';
import { stored } from './store.ts';

const pageSize = 200;

/** What the bug was filed with, and what it last showed. Its tracker may have it open unless a person has dismissed it. */
async function evidenceOfBugs(queries: Queries): Promise<string[]> {
  const keys: string[] = [];
  for (let after = ['', '']; ; ) {
    const rows = await query<{ project: string; key: string; record: JsonObject; filed: string[] | null }>(
      queries,
      `select project, key, record, filed_evidence as filed from bugs left join bug_rulings using (project, key)
       where decision is distinct from 'dismissed' and (project, key) > ($1, $2) order by project, key limit ${pageSize}`,
      ...after,
    );
    for (const { project, key, record, filed } of rows) {
      const { attachments = [] } = stored(BugRecordSchema, record).bug ?? {};
      for (const one of [...(filed ?? []), ...attachments.map(({ key }) => key)]) keys.push(`${project}/${one}`);
      after = [project, key];
    }
    if (rows.length < pageSize) return keys;
  }
}

/** The artifacts that must not expire, each as PROJECT/KEY. */
export async function keptArtifactKeys(queries: Queries): Promise<Set<string>> {
  return new Set(await evidenceOfBugs(queries));
}
