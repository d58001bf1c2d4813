import type { Gate } from '@qa-agent/api';
import { ProjectStore } from '../store.ts';

export class Gates extends ProjectStore {
  async all(): Promise<Map<string, Gate>> {
    const sql = 'select name, rule from gates where project = $1 order by name';
    const rows = await this.query<{ name: string; rule: Gate }>(sql, this.project);
    return new Map(rows.map(({ name, rule }) => [name, rule]));
  }

  async save(name: string, rule: Gate): Promise<void> {
    const sql = 'insert into gates values ($1, $2, $3) on conflict (project, name) do update set rule = $3';
    await this.query(sql, this.project, name, JSON.stringify(rule));
  }

  async remove(name: string): Promise<boolean> {
    const sql = 'delete from gates where project = $1 and name = $2 returning 1';
    return (await this.query(sql, this.project, name)).length > 0;
  }
}
