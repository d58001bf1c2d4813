import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runTest, undecided } from '@qa-agent/agent';
import type { DeviceProvider } from '@qa-agent/devices';
import { BundleSchema, type RunResult, type Test, type TestResult } from '@qa-agent/proto';
import { createTerminalReporter, type TerminalOptions, writeHtmlReport } from '@qa-agent/report';
import { createFileArtifacts, putMessage } from '@qa-agent/storage/artifacts';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import pLimit from 'p-limit';
import { createLocalBackends, type LocalBackends } from './local-backends.ts';
import { createLocalHost } from './local-host.ts';
import { finishRun } from './stored-run.ts';

export interface LocalRunOptions {
  folder: string;
  paths: string[];
  env: Record<string, string | undefined>;
  /** Where progress is written. */
  stream: TerminalOptions['stream'];
  interruption: AbortSignal;
  workers?: number;
  tag?: string[];
  name?: string;
  variant?: string[];
  target?: string;
  url?: string;
  frozen?: boolean;
  accept?: boolean;
  audit?: boolean;
  headed?: boolean;
  devices?: DeviceProvider;
  /** In place of reading the tests from `paths`. */
  load?: typeof loadBundle;
  /** Replaces some of the services. */
  adapt?: (backends: LocalBackends) => LocalBackends;
}

export interface LocalRun {
  result: RunResult;
  runFolder: string;
  reportPath: string;
}

/** Sorts by time, and differs between two runs started in the same second. */
function newRunId(): string {
  return `${new Date().toISOString().replace(/\..*|:/g, '')}-${randomBytes(2).toString('hex')}`;
}

/** Runs tests in this process, and leaves their evidence and report in a new run folder. */
export async function runLocally(options: LocalRunOptions): Promise<LocalRun> {
  const { folder, paths, env, stream, interruption, target, url, headed, devices, accept, frozen = false } = options;
  const [id, startedAtMs] = [newRunId(), Date.now()];
  const runFolder = join(folder, '.qa-agent', 'runs', id);
  const artifacts = createFileArtifacts(join(runFolder, 'artifacts'));
  const settings = await loadSettings({ folder, env });
  const filter = { tags: options.tag, name: options.name, variant: options.variant };
  const { load = loadBundle, adapt = (own: LocalBackends): LocalBackends => own } = options;
  const bundle = await load({ folder, paths, settings, artifacts, env, filter, target, url });
  for (const { target } of bundle.tests) if (target && options.audit) target.audit = true;
  const bundleKey = await putMessage(artifacts, BundleSchema, bundle);
  const shared = { runId: id, bundleKey, skills: bundle.skills, frozen, accept };

  const workers =
    options.workers ?? settings.workers ?? (headed ? 1 : Math.min(4, Math.ceil(availableParallelism() / 2)));
  const reporter = createTerminalReporter({ stream, tests: bundle.tests.length, parallel: workers > 1, accept });
  const backends = adapt(createLocalBackends({ folder, settings, artifacts, env, headed, devices }));
  setMaxListeners(0, interruption);

  async function runOne(test: Test, position: number): Promise<TestResult> {
    if (interruption.aborted) return undecided(test, 'the run was interrupted before this test started');
    reporter.testStarted(position, test.variant ? `${test.name} [${test.variant}]` : test.name);
    const input = { ...shared, test, attemptId: `${id}/${position}`, unique: `u${randomBytes(4).toString('hex')}` };
    const host = createLocalHost(backends, interruption, (event) => reporter.progress(position, event));
    const result = await runTest(input, host);
    reporter.testEnded(position, result);
    return result;
  }
  const tests = await pLimit(workers).map(bundle.tests, runOne).finally(backends.close);

  // Reports that a tracker could not take, now or in an earlier run.
  const delivery = interruption.aborted ? undefined : await backends.bugReporter.deliver({}, { signal: interruption });
  for (const line of delivery?.waiting ?? []) stream.write(`! ${line}\n`);

  const result = await finishRun(runFolder, { id, bundleKey, tests, startedAtMs });
  const reportPath = await writeHtmlReport(result, { folder: runFolder, artifacts });
  reporter.runEnded(result, reportPath);
  return { result, runFolder, reportPath };
}
