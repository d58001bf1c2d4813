import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type DescMessage, fromJson, type MessageShape } from '@bufbuild/protobuf';
import { AppMapSchema, BugRecordSchema, RunHistorySchema, toStoredJson } from '@qa-agent/proto';
import { type BugStore, type HistoryStore, type MapStore, type RecordStore, recordVersion } from './store.ts';

function createFileRecords<Desc extends DescMessage>(folder: string, schema: Desc): RecordStore<MessageShape<Desc>> {
  type Stored = MessageShape<Desc>;
  const pathOf = (key: string): string => join(folder, `${basename(key)}.json`);

  async function get(key: string): Promise<Stored | undefined> {
    const path = pathOf(key);
    if (!existsSync(path)) return undefined;
    try {
      const json = JSON.parse(await readFile(path, 'utf8'));
      if (json?.version !== recordVersion) throw new Error(`its version is ${json?.version}, not ${recordVersion}`);
      return fromJson(schema, json);
    } catch (error) {
      throw new Error(`${path} cannot be read (${(error as Error).message}); upgrade qa-agent, or delete the file`);
    }
  }

  async function update(key: string, change: (current: Stored | undefined) => Stored): Promise<Stored> {
    const [{ lock }, { default: writeAtomically }] = await Promise.all([
      import('proper-lockfile'),
      import('write-file-atomic'),
    ]);
    await mkdir(folder, { recursive: true });
    // These files change from run to run, so they stay out of git.
    if (!existsSync(join(folder, '.gitignore'))) await writeFile(join(folder, '.gitignore'), '*\n');
    const retries = { retries: 200, minTimeout: 10, maxTimeout: 200, randomize: true };
    const unlock = await lock(pathOf(key), { realpath: false, retries });
    try {
      const changed = change(await get(key));
      await writeAtomically(pathOf(key), toStoredJson(schema, changed, { prettySpaces: 2 }));
      return changed;
    } finally {
      await unlock();
    }
  }
  return { get, update };
}

export function createFileHistory(folder: string): HistoryStore {
  return createFileRecords(folder, RunHistorySchema);
}

export function createFileMaps(folder: string): MapStore {
  return createFileRecords(folder, AppMapSchema);
}

export function createFileBugs(folder: string): BugStore {
  const records = createFileRecords(folder, BugRecordSchema);
  return {
    ...records,
    async undelivered(): Promise<string[]> {
      const names = existsSync(folder) ? await readdir(folder) : [];
      const keys: string[] = [];
      for (const key of names
        .filter((name) => name.endsWith('.json') && !name.startsWith('._'))
        .map((name) => basename(name, '.json'))) {
        // A record that cannot be read is listed, so that its error is reported without holding up the others.
        const record = await records.get(key).catch(() => undefined);
        if (!record || record.outbox.length > 0) keys.push(key);
      }
      return keys;
    },
  };
}
