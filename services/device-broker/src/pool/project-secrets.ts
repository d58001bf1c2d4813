// A project's secrets: those written through the API, which are encrypted in PostgreSQL, and then mounted files.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Queries } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import type { SecretEntry } from '@qa-agent/proto';
import type { Sealer, SecretResolver } from '@qa-agent/text/secrets';
import { BadRequest, NotFound } from './refusals.ts';

type Entry = Pick<SecretEntry, 'name' | 'source' | 'updatedAt'>;

const longestValue = 16 * 1024;
const mostSecrets = 1000;

const isName = (text: string): boolean => /^\w[\w-]{0,199}$/.test(text);

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export class ProjectSecrets {
  readonly #query: Queries['query'];
  readonly #sealer: Sealer | undefined;
  /** Holds PROJECT/NAME, as Kubernetes mounts a Secret. */
  readonly #folder: string | undefined;

  constructor({ query }: Queries, sealer: Sealer | undefined, folder: string | undefined) {
    this.#query = query;
    this.#sealer = sealer;
    this.#folder = folder;
  }

  /** Reads afresh for each lease, and never the broker's environment. */
  of(project: string): SecretResolver {
    return async (name) => {
      if (!isName(project) || !isName(name)) return undefined;
      const sql = 'select sealed from project_secrets where project = $1 and name = $2';
      const [row] = await this.#query<{ sealed: string }>(sql, project, name);
      if (!row) return this.#mounted(project, name);
      const value = this.#sealer?.open(`${project}/${name}`, row.sealed);
      if (value === undefined)
        throw new Error(
          `the secret ${name} does not open with QA_AGENT_SECRETS_KEY; restore that key, or set it again`,
        );
      return value;
    };
  }

  async #mounted(project: string, name: string): Promise<string | undefined> {
    const text = this.#folder && (await readFile(join(this.#folder, project, name), 'utf8').catch(ifMissing));
    return text?.replace(/\r?\n$/, '') || undefined;
  }

  async put(project: string, name: string, value: string): Promise<void> {
    if (!this.#sealer)
      throw new BadRequest('this cluster stores no secrets until its brokers have QA_AGENT_SECRETS_KEY');
    if (!isName(name)) throw new BadRequest(`a secret's name is up to 200 letters, digits, "_" and "-"`);
    if (!value || Buffer.byteLength(value) > longestValue) throw new BadRequest('a secret has from 1 byte to 16 KB');
    const written = await this.#query(
      `insert into project_secrets select $1, $2, $3
       where (select count(*) from project_secrets where project = $1 and name <> $2) < $4
       on conflict (project, name) do update set sealed = $3, updated_at = now() returning 1`,
      ...[project, name, this.#sealer.seal(`${project}/${name}`, value), mostSecrets],
    );
    if (written.length === 0) throw new BadRequest(`a project may store ${mostSecrets} secrets`);
  }

  async remove(project: string, name: string): Promise<void> {
    const sql = 'delete from project_secrets where project = $1 and name = $2 returning 1';
    if ((await this.#query(sql, project, name)).length > 0) return;
    if (await this.of(project)(name))
      throw new BadRequest(`${name} is a mounted file, which only the operator can remove`);
    throw new NotFound(`the project has no secret ${name}`);
  }

  async list(project: string): Promise<Entry[]> {
    const entries = new Map<string, Entry>();
    const folder = this.#folder && isName(project) ? join(this.#folder, project) : '';
    for (const name of ((folder && (await readdir(folder).catch(ifMissing))) || []).filter(isName)) {
      const file = await stat(join(folder, name)).catch(ifMissing);
      if (file?.isFile()) entries.set(name, { name, source: 'mounted', updatedAt: file.mtime.toISOString() });
    }
    const sql = 'select name, updated_at as at from project_secrets where project = $1';
    for (const { name, at } of await this.#query<{ name: string; at: Date }>(sql, project))
      entries.set(name, { name, source: 'stored', updatedAt: at.toISOString() });
    return [...entries.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Moves every value to the first key, so that the others can be dropped. */
  async reseal(): Promise<void> {
    const sealer = this.#sealer;
    if (!sealer) return;
    const sql = 'select project, name, sealed from project_secrets where not starts_with(sealed, $1)';
    for (const row of await this.#query<{ project: string; name: string; sealed: string }>(sql, sealer.prefix)) {
      const { project, name, sealed } = row;
      const value = sealer.open(`${project}/${name}`, sealed);
      if (value === undefined) log.error({ project, name }, 'a secret does not open with any key');
      else
        await this.#query(
          'update project_secrets set sealed = $4 where project = $1 and name = $2 and sealed = $3',
          ...[project, name, sealed, sealer.seal(`${project}/${name}`, value)],
        );
    }
  }
}
