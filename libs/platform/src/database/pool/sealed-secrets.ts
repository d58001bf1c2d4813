import { Store } from '../store.ts';

interface SealedSecret {
  project: string;
  name: string;
  sealed: string;
}

/** Projects' secrets, which only a broker can open. */
export class SealedSecrets extends Store {
  async get(project: string, name: string): Promise<string | undefined> {
    const sql = 'select sealed from project_secrets where project = $1 and name = $2';
    return (await this.query<{ sealed: string }>(sql, project, name))[0]?.sealed;
  }

  /** Answers false if the project has `most` others. */
  async put({ project, name, sealed }: SealedSecret, most: number): Promise<boolean> {
    const written = await this.query(
      `insert into project_secrets select $1, $2, $3
       where (select count(*) from project_secrets where project = $1 and name <> $2) < $4
       on conflict (project, name) do update set sealed = $3, updated_at = now() returning 1`,
      ...[project, name, sealed, most],
    );
    return written.length > 0;
  }

  async remove(project: string, name: string): Promise<boolean> {
    const sql = 'delete from project_secrets where project = $1 and name = $2 returning 1';
    return (await this.query(sql, project, name)).length > 0;
  }

  list(project: string): Promise<{ name: string; at: Date }[]> {
    return this.query('select name, updated_at as at from project_secrets where project = $1', project);
  }

  withoutPrefix(prefix: string): Promise<SealedSecret[]> {
    return this.query('select project, name, sealed from project_secrets where not starts_with(sealed, $1)', prefix);
  }

  /** Unless it has been set again meanwhile. */
  async replace({ project, name, sealed }: SealedSecret, resealed: string): Promise<void> {
    const sql = 'update project_secrets set sealed = $4 where project = $1 and name = $2 and sealed = $3';
    await this.query(sql, project, name, sealed, resealed);
  }
}
