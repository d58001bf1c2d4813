import { Store } from '../store.ts';

export interface SessionHolder {
  tokenHash?: string;
  person?: { name: string; email: string; groups: string[] };
}

/** Who is signed in to the console, by the hash of their cookie. */
export class Sessions extends Store {
  async open(idHash: string, { tokenHash, person }: SessionHolder, lifeSeconds: number): Promise<void> {
    const sql = 'insert into sessions values ($1, $2, $3, now() + make_interval(secs => $4))';
    await this.query(sql, idHash, tokenHash, person, lifeSeconds);
  }

  async close(idHash: string): Promise<void> {
    await this.query('delete from sessions where id_hash = $1', idHash);
  }

  async holderOf(idHash: string): Promise<SessionHolder> {
    const sql = 'select token_hash as "tokenHash", person from sessions where id_hash = $1 and expires_at > now()';
    return (await this.query<SessionHolder>(sql, idHash))[0] ?? {};
  }
}
