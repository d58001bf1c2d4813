// Fetches a cluster run's evidence into its folder, a test's as soon as it has ended.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Api } from '@qa-agent/api';
import pLimit from 'p-limit';

const keysIn = (resultJson: string): string[] =>
  [...resultJson.matchAll(/[kK]ey":"([a-f\d]{32}\.[a-z\d]{1,10})"/g)].map(([, key]) => key ?? '');

export class EvidenceDownload {
  readonly #gateway: Api;
  readonly #folder: string;
  readonly #limit = pLimit(8);
  readonly #fetches = new Map<string, Promise<boolean>>();
  #folderMade: Promise<unknown> | undefined;

  constructor(gateway: Api, folder: string) {
    this.#gateway = gateway;
    this.#folder = folder;
  }

  /** `resultJson` is any part of a run's result. */
  start(resultJson: string): void {
    for (const key of keysIn(resultJson)) if (!this.#fetches.has(key)) this.#fetches.set(key, this.#fetch(key));
  }

  /** Tries again for what an outage has cost, and answers how many files are still missing. */
  async finish(resultJson: string): Promise<number> {
    await this.#makeFolder();
    const isFetched = async (key: string): Promise<boolean> => (await this.#fetches.get(key)) || this.#fetch(key);
    const fetched = await Promise.all([...new Set(keysIn(resultJson))].map(isFetched));
    return fetched.filter((is) => !is).length;
  }

  #makeFolder(): Promise<unknown> {
    this.#folderMade ??= mkdir(this.#folder, { recursive: true });
    return this.#folderMade;
  }

  /** Evidence that is lost must not cost the verdict. */
  #fetch(key: string): Promise<boolean> {
    return this.#limit(async () => {
      const reply = await this.#gateway.open('GET artifacts/{key}', { key, patienceMs: 0 });
      const content = Buffer.from(await reply.arrayBuffer());
      await this.#makeFolder();
      await writeFile(join(this.#folder, key), content);
      return true;
    }).catch(() => false);
  }
}
