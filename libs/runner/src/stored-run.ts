import { randomBytes } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { create, fromJson, type JsonObject } from '@bufbuild/protobuf';
import { type Bundle, BundleSchema, type RunResult, RunResultSchema, toStoredJson } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts, getMessage } from '@qa-agent/storage/artifacts';
import { BadInput } from './bad-input.ts';
import { runsFolder } from './folders.ts';

const runFormat = 1;

type Ran = Pick<RunResult, 'id' | 'bundleKey' | 'tests' | 'startedAtMs'> &
  Partial<Pick<RunResult, 'skipped' | 'leftOut' | 'shard' | 'durationMs'>>;

/** Sorts by time, and differs between two runs started in the same millisecond. */
export function newRunId(): string {
  const now = new Date();
  // Milliseconds lead the rest, so that the latest of two quick runs sorts last.
  const rest = now.getMilliseconds().toString(16).padStart(3, '0') + randomBytes(4).toString('hex');
  return `${now.toISOString().replace(/\..*|:/g, '')}-${rest}`;
}

function resultOf({ skipped = [], leftOut = 0, durationMs, ...ran }: Ran): RunResult {
  const fields = { ...ran, skipped, leftOut, durationMs: durationMs ?? Date.now() - ran.startedAtMs };
  return create(RunResultSchema, { ...fields, version: runFormat });
}

/** Writes run.json, by which a folder is known to hold a finished run. */
export async function finishRun(
  folder: string,
  ran: Ran,
  onFault?: (error: unknown) => Promise<unknown>,
): Promise<RunResult> {
  const [run, path] = [resultOf(ran), join(folder, 'run.json')];
  await mkdir(folder, { recursive: true })
    .then(() => writeFile(`${path}.part`, toStoredJson(RunResultSchema, run)))
    .then(() => rename(`${path}.part`, path))
    .catch(onFault);
  return run;
}

/** For a process that is exiting. */
export function finishRunNow(folder: string, ran: Ran): void {
  if (existsSync(folder)) writeFileSync(join(folder, 'run.json'), toStoredJson(RunResultSchema, resultOf(ran)));
}

/** The tests as they ran. Undefined if the folder has lost them. */
export function readBundle(folder: string, { bundleKey }: RunResult): Promise<Bundle | undefined> {
  return getMessage(createFileArtifacts(join(folder, 'artifacts')), BundleSchema, bundleKey).catch(() => undefined);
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
  const runs = runsFolder(folder);
  if (run === 'latest') {
    const latest = (await runsIn(runs)).at(-1);
    if (!latest) throw new BadInput('there is no finished run under .qa-agent/runs/');
    return latest;
  }
  const byId = join(runs, basename(run));
  return basename(run) === run && existsSync(join(byId, 'run.json')) ? byId : resolve(folder, run);
}
