// The baselines that a shard saved travel in its run's folder, as what it learned does.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fromJson, type JsonValue, toJson } from '@bufbuild/protobuf';
import { BaselineSchema } from '@qa-agent/proto';
import type { BaselineKey, BaselineStore } from '@qa-agent/storage/memory';
import { BadInput } from '../bad-input.ts';

interface Seen {
  saved: { key: BaselineKey; baseline: JsonValue }[];
  accepted: Record<string, string>;
}

const seenFile = 'baselines.json';

export function noteBaselines(store: BaselineStore): BaselineStore & { writeTo(runFolder: string): Promise<void> } {
  const seen: Seen = { saved: [], accepted: {} };
  return {
    ...store,
    async save(key, baseline): Promise<void> {
      await store.save(key, baseline);
      seen.saved.push({ key, baseline: toJson(BaselineSchema, baseline) });
    },
    async accept(id, title): Promise<void> {
      await store.accept(id, title);
      seen.accepted[id] = title;
    },
    async writeTo(runFolder): Promise<void> {
      if (seen.saved.length + Object.keys(seen.accepted).length > 0)
        await writeFile(join(runFolder, seenFile), JSON.stringify(seen));
    },
  };
}

export async function applyBaselines(runFolder: string, store: BaselineStore): Promise<void> {
  const path = join(runFolder, seenFile);
  if (!existsSync(path)) return;
  try {
    const { saved, accepted }: Seen = JSON.parse(await readFile(path, 'utf8'));
    for (const { key, baseline } of saved) await store.save(key, fromJson(BaselineSchema, baseline));
    for (const [id, title] of Object.entries(accepted)) await store.accept(id, title);
  } catch (error) {
    throw new BadInput(`${path} cannot be merged: ${(error as Error).message}`);
  }
}
