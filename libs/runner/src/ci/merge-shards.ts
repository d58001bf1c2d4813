// Makes one run of the shards of a run.
import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Bundle, BundleSchema, type RunResult, type TestResult } from '@qa-agent/proto';
import { createTerminalReporter, printable } from '@qa-agent/report';
import { type ArtifactStore, createFileArtifacts, getMessage, putMessage } from '@qa-agent/storage/artifacts';
import { createFileBaselines, createFileMemory } from '@qa-agent/storage/memory';
import { loadSettings } from '@qa-agent/test-language';
import pLimit from 'p-limit';
import { glob } from 'tinyglobby';
import { BadInput } from '../bad-input.ts';
import { closeRun } from '../close-run.ts';
import { memoryFolder, runsFolder } from '../folders.ts';
import type { LocalRun, LocalRunOptions } from '../local-run.ts';
import { finishRun, newRunId, readRun } from '../stored-run.ts';
import { applyLearned, readLearned } from './learned.ts';
import { applyBaselines } from './shard-baselines.ts';

export type MergeOptions = Pick<LocalRunOptions, 'folder' | 'paths' | 'env' | 'stream' | 'interruption' | 'frozen'>;

interface Part {
  path: string;
  run: RunResult;
  artifacts: ArtifactStore;
}

async function runsUnder(folder: string, path: string): Promise<Part[]> {
  const cwd = resolve(folder, path);
  if (!existsSync(cwd)) throw new BadInput(`${path} does not exist`);
  const ignore = ['**/node_modules/**', '**/.git/**', '**/reruns/**'];
  const files = await glob('**/run.json', { cwd, dot: true, ignore });
  const parts: Part[] = [];
  for (const path of files.map((file) => dirname(join(cwd, file)))) {
    const stored = await readRun(path);
    if (stored.run.shard) parts.push({ path, ...stored });
  }
  if (parts.length === 0) throw new BadInput(`${path} holds no finished run that was started with --shard`);
  return parts;
}

/** One for each shard. A shard that was run again counts as its latest run. */
function wholeSet(found: Part[], folder: string): Part[] {
  const parts = found.toSorted((a, b) => a.run.startedAtMs - b.run.startedAtMs);
  const latest = parts.at(-1) as Part;
  const { total = 0, whole } = latest.run.shard ?? {};
  const stranger = parts.find(({ run }) => run.shard?.total !== total || run.shard.whole !== whole);
  if (stranger) {
    const both = [stranger, latest].map(({ path }) => relative(folder, path)).join(' and ');
    throw new BadInput(
      `${both} are not shards of one run: their tests, build or options differ. Name the folders of one run`,
    );
  }
  const byNumber = new Map(parts.map((part) => [part.run.shard?.number, part]));
  const numbers = Array.from({ length: total }, (_, at) => at + 1);
  const missing = numbers.filter((number) => !byNumber.has(number)).map((number) => `${number}/${total}`);
  if (missing.length > 0)
    throw new BadInput(`shard ${missing.join(', ')} is missing, and a report without its tests would mislead`);
  return numbers.flatMap((number) => byNumber.get(number) ?? []);
}

const compare = (a = '', b = ''): number => Number(a > b) - Number(a < b);
const inOrder = (a: TestResult, b: TestResult): number =>
  compare(a.location?.file, b.location?.file) ||
  compare(a.variant, b.variant) ||
  (a.row?.number ?? 0) - (b.row?.number ?? 0) ||
  a.repetition - b.repetition;

async function bundleOf({ path, run, artifacts }: Part): Promise<Bundle> {
  try {
    return run.tests.length > 0 ? await getMessage(artifacts, BundleSchema, run.bundleKey) : create(BundleSchema);
  } catch {
    throw new BadInput(`${path} has lost its artifacts folder; bring each shard's folder whole`);
  }
}

async function copyArtifacts(from: string, to: string): Promise<void> {
  const entries = existsSync(from) ? await readdir(from, { withFileTypes: true }) : [];
  const files = entries.filter((entry) => entry.isFile());
  await pLimit(8).map(files, ({ name }) => copyFile(join(from, name), join(to, name), constants.COPYFILE_FICLONE));
}

/** Leaves a new run folder as any run does, and puts what the shards learned into the project's memory. */
export async function mergeShards(options: MergeOptions): Promise<LocalRun> {
  const { folder, env, stream, frozen } = options;
  const paths = options.paths.length > 0 ? options.paths : [relative(folder, runsFolder(folder))];
  const parts = wholeSet((await Promise.all(paths.map((path) => runsUnder(folder, path)))).flat(), folder);
  const bundles = await Promise.all(parts.map(bundleOf));
  const learned = frozen ? [] : (await Promise.all(parts.map(({ path }) => readLearned(path)))).flat();
  for (const { path, run } of parts)
    stream.write(`Shard ${run.shard?.number}/${parts.length}: ${printable(relative(folder, path))}\n`);

  const id = newRunId();
  const runFolder = join(runsFolder(folder), id);
  await mkdir(join(runFolder, 'artifacts'), { recursive: true });
  for (const { path } of parts) await copyArtifacts(join(path, 'artifacts'), join(runFolder, 'artifacts'));
  // Triage and golden sets find a result's steps at its place in the bundle.
  const pairs = parts
    .flatMap(({ run }, part) => run.tests.map((result, at) => ({ result, test: bundles[part]?.tests[at] })))
    .sort((a, b) => inOrder(a.result, b.result));
  const bundle = create(BundleSchema, {
    tests: pairs.map(({ test }) => test ?? {}),
    skills: Object.assign({}, ...bundles.map(({ skills }) => skills)),
    files: Object.assign({}, ...bundles.map(({ files }) => files)),
  });
  const [tests, skipped] = [pairs.map(({ result }) => result), parts.flatMap(({ run }) => run.skipped).sort(inOrder)];
  const result = await finishRun(runFolder, {
    ...{ id, tests, skipped },
    bundleKey: await putMessage(createFileArtifacts(join(runFolder, 'artifacts')), BundleSchema, bundle),
    leftOut: tests.length + skipped.length === 0 ? parts[0]?.run.leftOut : 0,
    startedAtMs: Math.min(...parts.map(({ run }) => run.startedAtMs)),
    durationMs: Math.max(...parts.map(({ run }) => run.durationMs)),
  });

  for (const { path } of frozen ? [] : parts) await applyBaselines(path, createFileBaselines(memoryFolder(folder)));
  const changed = await applyLearned(learned, createFileMemory(memoryFolder(folder)));
  if (changed > 0) stream.write(`Memory: ${changed} file${changed === 1 ? '' : 's'} changed in .qa-agent/memory/\n`);
  // The job that merges needs none of the variables that the settings name. Without them, it removes no old run.
  const settings = await loadSettings({ folder, env }).catch(() => undefined);
  const reporter = createTerminalReporter({ stream, tests: tests.length, parallel: true });
  return closeRun(result, runFolder, { ...options, settings, reporter });
}
