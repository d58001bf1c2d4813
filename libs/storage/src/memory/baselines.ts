// How screens looked in passing runs. The files lie among memory's, so that they are committed with it.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { create, type DescMessage, fromJson, type MessageShape } from '@bufbuild/protobuf';
import { AcceptedFlawsSchema, type Baseline, type Baselines, BaselinesSchema, toStoredJson } from '@qa-agent/proto';
import { fileNameOf } from './file-memory.ts';

export interface BaselineKey {
  test: string;
  target: string;
  variant: string;
}

export interface BaselineStore {
  load(key: BaselineKey): Promise<Baseline[]>;
  /** In place of the same test's on the same platform. */
  save(key: BaselineKey, baseline: Baseline): Promise<void>;
  /** The ids of the visual bugs that people have accepted. */
  accepted(): Promise<Set<string>>;
  accept(id: string, title: string): Promise<void>;
}

export interface FileBaselines extends BaselineStore {
  /** Answers whether there was any. With no target, on all of them. */
  forget(test: string, target?: string): Promise<boolean>;
}

const version = 1;
const extension = '.baseline';

/** A test that has moved is known by its steps. */
export function withBaseline(current: Baselines | undefined, baseline: Baseline): Baselines {
  const { platform, file, script } = baseline;
  const others = (current?.baselines ?? []).filter(
    (one) => one.platform !== platform || (one.file !== file && one.script !== script),
  );
  const orderOf = (one: Baseline): string => `${one.platform} ${one.file}`;
  const baselines = [...others, baseline].sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
  return create(BaselinesSchema, { version, baselines });
}

async function read<Desc extends DescMessage>(path: string, schema: Desc): Promise<MessageShape<Desc> | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const text = new TextDecoder().decode(await readFile(path));
    if (/^(<{7}|>{7}) /m.test(text)) throw new Error('it has a merge conflict; keep either side');
    const json = JSON.parse(text);
    if (json?.version !== version) throw new Error(`its version is ${json?.version}; upgrade qa-agent`);
    return fromJson(schema, json);
  } catch (cause) {
    throw new Error(`${relative('.', path)} cannot be read: ${(cause as Error).message}. Mend it or delete it`, {
      cause,
    });
  }
}

async function update<Desc extends DescMessage>(
  path: string,
  schema: Desc,
  change: (current: MessageShape<Desc> | undefined) => MessageShape<Desc>,
): Promise<void> {
  const [{ lock }, { default: writeAtomically }] = await Promise.all([
    import('proper-lockfile'),
    import('write-file-atomic'),
  ]);
  await mkdir(dirname(path), { recursive: true });
  const unlock = await lock(path, { realpath: false, retries: { retries: 60, minTimeout: 20, maxTimeout: 250 } });
  try {
    await writeAtomically(path, `${toStoredJson(schema, change(await read(path, schema)), { prettySpaces: 2 })}\n`);
  } finally {
    await unlock();
  }
}

export function createFileBaselines(memoryFolder: string): FileBaselines {
  const acceptedPath = join(memoryFolder, 'accepted.flaws');
  const pathOf = ({ test, target, variant }: BaselineKey): string =>
    join(
      memoryFolder,
      fileNameOf(target),
      'views',
      `${fileNameOf(test)}${variant && `.${fileNameOf(variant)}`}${extension}`,
    );
  return {
    load: async (key) => (await read(pathOf(key), BaselinesSchema))?.baselines ?? [],
    save: (key, baseline) => update(pathOf(key), BaselinesSchema, (current) => withBaseline(current, baseline)),
    accepted: async () => new Set(Object.keys((await read(acceptedPath, AcceptedFlawsSchema))?.flaws ?? {})),
    accept: (id, title) =>
      update(acceptedPath, AcceptedFlawsSchema, (current) => {
        const flaws = Object.entries({ ...current?.flaws, [id]: title }).sort();
        return create(AcceptedFlawsSchema, { version, flaws: Object.fromEntries(flaws) });
      }),
    async forget(test, target): Promise<boolean> {
      const paths = existsSync(memoryFolder) ? await readdir(memoryFolder, { recursive: true }) : [];
      const own = paths.filter((path) => {
        const [folder, kind, name = ''] = path.split(/[\\/]/);
        const isOnTarget = !target || folder === fileNameOf(target);
        return isOnTarget && kind === 'views' && name.endsWith(extension) && name.startsWith(`${fileNameOf(test)}.`);
      });
      await Promise.all(own.map((path) => rm(join(memoryFolder, path))));
      return own.length > 0;
    },
  };
}
