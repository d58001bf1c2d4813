import { ProjectStore } from '../store.ts';
import { type Page, pageOf, pageSize } from './page.ts';

interface Entry extends Record<'id' | 'who' | 'action' | 'subject' | 'detail', string> {
  at: Date;
}

/** Who did what. A change to the pool belongs to the project with no name. */
export class Activity extends ProjectStore {
  /** With `once`, nothing is added if one of the latest entries says the same. */
  async add({ who, action, subject, detail }: Omit<Entry, 'id' | 'at'>, once: boolean): Promise<void> {
    await this.query(
      `insert into activity (project, who, action, subject, detail) select $1, $2, $3, $4, $5
         where not ($6 and ($3, $4) in (select action, subject from activity where project = $1 order by id desc limit 200))`,
      ...[this.project, who, action, subject, detail, once],
    );
  }

  async list(withPool: boolean, before?: number): Promise<Page<Entry>> {
    const found = await this.query<Entry>(
      `select * from activity where (project = $1 or ($2 and project = '')) and ($3::bigint is null or id < $3)
         order by id desc limit ${pageSize + 1}`,
      ...[this.project, withPool, before],
    );
    return pageOf(found, ({ id }) => id);
  }
}
