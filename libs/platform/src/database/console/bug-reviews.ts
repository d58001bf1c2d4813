import { create, type JsonObject } from '@bufbuild/protobuf';
import { type BugPrecision, BugPrecisionSchema, type BugReview, BugReviewSchema } from '@qa-agent/proto';
import { ProjectStore, stored } from '../store.ts';
import { type Page, pageOf, pageSize } from './page.ts';

/** What people have decided about bugs. */
export class BugReviews extends ProjectStore {
  async list({ decision, id, before }: { decision?: string; id?: string; before: number }): Promise<Page<BugReview>> {
    const found = await this.query<JsonObject>(
      `select record, ruling from bugs left join bug_rulings using (project, key)
         where project = $1 and ($2::text is null or coalesce(decision, 'open') = $2) and ($3::text is null or key = $3)
         order by updated_at desc, key offset $4 limit ${pageSize + 1}`,
      ...[this.project, decision, id, before],
    );
    const { rows, next } = pageOf(found, () => before + pageSize);
    return { rows: rows.map((row) => stored(BugReviewSchema, row)), next };
  }

  async decide(id: string, decision: string, wasReported: boolean, ruling: string): Promise<void> {
    await this.query(
      `insert into bug_rulings values ($1, $2, $3, $4, $5)
         on conflict (project, key) do update set decision = $3, reported = bug_rulings.reported or $4, ruling = $5`,
      ...[this.project, id, decision, wasReported, ruling],
    );
  }

  async confirmedIds(): Promise<Set<string>> {
    const sql = "select key from bug_rulings where project = $1 and decision = 'confirmed'";
    return new Set((await this.query<{ key: string }>(sql, this.project)).map(({ key }) => key));
  }

  /**
   * Of the bugs that have been reported, whether before or after their decision. Visual ones count on neither side,
   * because to accept a look is not to say that it was a false alarm.
   */
  async precision(): Promise<BugPrecision> {
    const [counts] = await this.query<{ confirmed: number; dismissed: number }>(
      `select count(*) filter (where decision = 'confirmed')::int as confirmed,
            count(*) filter (where decision = 'dismissed')::int as dismissed
     from bug_rulings left join bugs using (project, key)
     where project = $1 and (reported or record::text like '%"confirmed":true%')
       and coalesce(record::text, '') not like '%"visual":true%'`,
      this.project,
    );
    return create(BugPrecisionSchema, counts);
  }
}
