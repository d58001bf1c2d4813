// A project's secrets: those written through the API, which are encrypted in PostgreSQL, and then mounted files.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Database, SealedSecrets } from '@qa-agent/platform/database';
import { BadRequest, NotFound } from '@qa-agent/platform/grpc';
import { log } from '@qa-agent/platform/telemetry';
import type { SecretEntry } from '@qa-agent/proto';
import type { Sealer, SecretResolver } from '@qa-agent/text/secrets';

type Entry = Pick<SecretEntry, 'name' | 'source' | 'updatedAt'>;

const longestValue = 16 * 1024;
const mostSecrets = 1000;

const isName = (text: string): boolean => /^\w[\w-]{0,199}$/.test(text);

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export class ProjectSecrets {
  readonly #stored: SealedSecrets;
  readonly #sealer: Sealer | undefined;
  /** Holds PROJECT/NAME, as Kubernetes mounts a Secret. */
  readonly #folder: string | undefined;

  constructor(database: Database, sealer: Sealer | undefined, folder: string | undefined) {
    this.#stored = new SealedSecrets(database);
    this.#sealer = sealer;
    this.#folder = folder;
  }

  /** Reads afresh for each lease, and never the broker's environment. */
  of(project: string): SecretResolver {
    return async (name) => {
      if (!isName(project) || !isName(name)) return undefined;
      const sealed = await this.#stored.get(project, name);
      if (sealed === undefined) return this.#mounted(project, name);
      const value = this.#sealer?.open(`${project}/${name}`, sealed);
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
    const sealed = this.#sealer.seal(`${project}/${name}`, value);
    if (!(await this.#stored.put({ project, name, sealed }, mostSecrets)))
      throw new BadRequest(`a project may store ${mostSecrets} secrets`);
  }

  async remove(project: string, name: string): Promise<void> {
    if (await this.#stored.remove(project, name)) return;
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
    for (const { name, at } of await this.#stored.list(project))
      entries.set(name, { name, source: 'stored', updatedAt: at.toISOString() });
    return [...entries.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Moves every value to the first key, so that the others can be dropped. */
  async reseal(): Promise<void> {
    const sealer = this.#sealer;
    if (!sealer) return;
    for (const row of await this.#stored.withoutPrefix(sealer.prefix)) {
      const { project, name, sealed } = row;
      const value = sealer.open(`${project}/${name}`, sealed);
      if (value === undefined) log.error({ project, name }, 'a secret does not open with any key');
      else await this.#stored.replace(row, sealer.seal(`${project}/${name}`, value));
    }
  }
}
