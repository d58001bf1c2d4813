import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { type ShadowTrial, ShadowTrialSchema } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import writeAtomically from 'write-file-atomic';
import type { TrialSink } from './shadowing.ts';

export interface FileTrials extends TrialSink {
  artifacts: ArtifactStore;
  /** Newest first. */
  list(): Promise<ShadowTrial[]>;
}

/** A file for each trial, so that runs at the same time need no lock. */
export function createFileTrials(folder: string): FileTrials {
  const trials = join(folder, 'trials');
  return {
    artifacts: createFileArtifacts(join(folder, 'artifacts')),
    async add(trial: ShadowTrial): Promise<void> {
      await mkdir(trials, { recursive: true });
      await writeAtomically(join(trials, `${trial.id}.json`), toJsonString(ShadowTrialSchema, trial));
    },
    async list(): Promise<ShadowTrial[]> {
      const found: ShadowTrial[] = [];
      for (const name of existsSync(trials) ? await readdir(trials) : []) {
        if (!name.endsWith('.json')) continue;
        try {
          found.push(
            fromJsonString(ShadowTrialSchema, await readFile(join(trials, name), 'utf8'), {
              ignoreUnknownFields: true,
            }),
          );
        } catch (cause) {
          throw new Error(`${join(trials, name)} cannot be read: ${(cause as Error).message}`, { cause });
        }
      }
      return found.sort((a, b) => b.atMs - a.atMs);
    },
  };
}
