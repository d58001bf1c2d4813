import { ProjectStore } from '../store.ts';
import { type Page, pageOf, pageSize } from './page.ts';

interface Entry extends Record<'id' | 'who' | 'action' | 'subject' | 'detail', string> {
  at: Date;
}

/** Who did what. A change to the pool belongs to the project with no name. */
export class Activity extends ProjectStore {
  async add(who: string, action: string, subject: string, detail: string): Promise<void> {
    const sql = 'insert into activity (project, who, action, subject, detail) values ($1, $2, $3, $4, $5)';
    await this.query(sql, this.project, who, action, subject, detail);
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
