import { join } from 'node:path';
import type { Debugger } from '@qa-agent/agent';
import type { DeviceProvider } from '@qa-agent/devices';
import { BundleSchema, type RunResult } from '@qa-agent/proto';
import { createTerminalReporter, type TerminalOptions } from '@qa-agent/report';
import { createFileArtifacts, putMessage } from '@qa-agent/storage/artifacts';
import { createFileBaselines } from '@qa-agent/storage/memory';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { noteLearning } from './ci/learned.ts';
import { type Choice, planRun, startingOrder } from './ci/plan-run.ts';
import { noteBaselines } from './ci/shard-baselines.ts';
import { withWebServers } from './ci/web-servers.ts';
import { closeRun, dropEvidence } from './close-run.ts';
import { memoryFolder, runsFolder } from './folders.ts';
import { addLastPasses } from './last-passes.ts';
import { createLocalBackends, type LocalBackends } from './local-backends.ts';
import { runEach, workersFor } from './local-tests.ts';
import { checkWritable } from './project/working-folder.ts';
import { finishRun, finishRunNow, newRunId } from './stored-run.ts';
import { createDrafts } from './writing/drafts.ts';

export interface LocalRunOptions extends Choice {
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
  /** Variables for every test, in place of its own. */
  vars?: Record<string, string>;
  frozen?: boolean;
  accept?: boolean;
  audit?: boolean;
  headed?: boolean;
  /** false where the caller keeps the settings' `web-server` running itself. */
  webServer?: boolean;
  devices?: DeviceProvider;
  debugger?: (backends: LocalBackends) => Debugger;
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

/** Runs tests in this process, and leaves their evidence and report in a new run folder. */
export async function runLocally(options: LocalRunOptions): Promise<LocalRun> {
  const { folder, paths, env, stream, interruption, target, url, vars, headed, devices, accept } = options;
  const { frozen = false, load = loadBundle, adapt = (own: LocalBackends): LocalBackends => own } = options;
  const [id, startedAtMs] = [newRunId(), Date.now()];
  const runFolder = join(runsFolder(folder), id);
  const artifacts = createFileArtifacts(join(runFolder, 'artifacts'));
  const settings = await loadSettings({ folder, env });
  checkWritable(folder);
  const filter = { tags: options.tag, name: options.name, variant: options.variant };
  const loaded = await load({ folder, paths, settings, artifacts, env, filter, target, url, vars });
  const { bundle, ...plan } = await planRun(loaded, options);
  for (const { target } of bundle.tests) if (target && options.audit) target.audit = true;

  const workers = workersFor(options, settings);
  const reporter = createTerminalReporter({ stream, tests: bundle.tests.length, parallel: workers > 1, accept });
  const result = await withWebServers(settings, bundle, options, async () => {
    const bundleKey = await putMessage(artifacts, BundleSchema, bundle);
    const ran = { ...plan, id, bundleKey, startedAtMs };
    const backends = adapt(createLocalBackends({ folder, settings, artifacts, env, headed, devices }));
    const attached = options.debugger?.(backends);
    const learning = plan.shard && noteLearning(backends.memory);
    const baselines = noteBaselines(createFileBaselines(memoryFolder(folder)));
    const tests = await runEach(bundle.tests, {
      shared: { runId: id, bundleKey, skills: bundle.skills, frozen, accept },
      backends: { ...backends, baselines, memory: learning ? learning.memory : backends.memory },
      ...{ workers, reporter, interruption },
      order: await startingOrder(bundle.tests, workers, folder),
      equip: (input) => ({ drafts: createDrafts(folder, input), debugger: attached }),
      onExit: (soFar) => finishRunNow(runFolder, { ...ran, tests: soFar }),
    }).finally(backends.close);
    await learning?.writeTo(runFolder);
    if (plan.shard) await baselines.writeTo(runFolder);
    await addLastPasses(tests, folder, artifacts);
    const finished = await finishRun(runFolder, { ...ran, tests }, (error) => dropEvidence(runFolder, error, stream));

    // Reports that a tracker could not take, now or in an earlier run.
    const delivery = interruption.aborted
      ? undefined
      : await backends.bugReporter.deliver({}, { signal: interruption });
    for (const line of delivery?.waiting ?? []) stream.write(`! ${line}\n`);
    return finished;
  });
  return closeRun(result, runFolder, { ...options, settings, reporter });
}
