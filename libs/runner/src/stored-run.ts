import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { create, fromJson, type JsonObject, toJsonString } from '@bufbuild/protobuf';
import { type RunResult, RunResultSchema } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import { BadInput } from './bad-input.ts';

const runFormat = 1;

/** Writes run.json, by which a folder is known to hold a finished run. */
export async function finishRun(
  folder: string,
  ran: Pick<RunResult, 'id' | 'bundleKey' | 'tests' | 'startedAtMs'>,
): Promise<RunResult> {
  const run = create(RunResultSchema, { ...ran, version: runFormat, durationMs: Date.now() - ran.startedAtMs });
  await writeFile(join(folder, 'run.json'), toJsonString(RunResultSchema, run));
  return run;
}

export async function readRun(folder: string): Promise<{ run: RunResult; artifacts: ArtifactStore }> {
  try {
    const json: JsonObject = JSON.parse(await readFile(join(folder, 'run.json'), 'utf8'));
    if (json.version !== runFormat)
      throw new Error(`it has format ${json.version}, and this qa-agent reads ${runFormat}`);
    return {
      run: fromJson(RunResultSchema, json, { ignoreUnknownFields: true }),
      artifacts: createFileArtifacts(join(folder, 'artifacts')),
    };
  } catch (error) {
    throw new BadInput(
      `${folder} is not a finished run's folder, such as those under .qa-agent/runs/: ${(error as Error).message}`,
    );
  }
}

/** The finished runs in a folder of runs, oldest first. */
export async function runsIn(runs: string): Promise<string[]> {
  const names = existsSync(runs) ? await readdir(runs) : [];
  return names
    .sort()
    .map((name) => join(runs, name))
    .filter((run) => existsSync(join(run, 'run.json')));
}

/** `run` is a run's folder, its id, or `latest`. */
export async function findRun(folder: string, run = 'latest'): Promise<string> {
  const runs = join(folder, '.qa-agent', 'runs');
  if (run === 'latest') {
    const latest = (await runsIn(runs)).at(-1);
    if (!latest) throw new BadInput('there is no finished run under .qa-agent/runs/');
    return latest;
  }
  const byId = join(runs, basename(run));
  return basename(run) === run && existsSync(join(byId, 'run.json')) ? byId : resolve(folder, run);
}
