// Runs a failed test again up to its failing step, recorded. It files no bug and changes neither memory nor history.
import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { runTest } from '@qa-agent/agent';
import { problemOf } from '@qa-agent/analysis/triage';
import type { DeviceProvider } from '@qa-agent/devices';
import {
  BugSchema,
  type Bundle,
  BundleSchema,
  InvestigateResponseSchema,
  type Logs,
  Phase,
  ReportResponseSchema,
  type Step,
  type Test,
  type TestResult,
} from '@qa-agent/proto';
import { writeHtmlReport } from '@qa-agent/report';
import { type ArtifactStore, createFileArtifacts, putMessage } from '@qa-agent/storage/artifacts';
import type { Settings } from '@qa-agent/test-language';
import { createLocalBackends, type LocalBackends } from '../local-backends.ts';
import { createLocalHost } from '../local-host.ts';
import { finishRun } from '../stored-run.ts';

export interface RerunOptions {
  folder: string;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  devices: DeviceProvider;
  interruption: AbortSignal;
}

/** A failure inside a skill keeps the whole skill. */
export function upToFailure(test: Test, result: TestResult): Test {
  const problem = problemOf(result);
  if (!problem || problem.phase === Phase.TEARDOWN) return test;
  const unrun = result.steps.slice(result.steps.indexOf(problem) + 1).filter(({ skills }) => skills.length === 0);
  const ran = ({ location }: Step): boolean =>
    !unrun.some((one) => one.location?.line === location?.line && one.location?.column === location?.column);
  return { ...test, setup: test.setup.filter(ran), steps: test.steps.filter(ran) };
}

function logLines({ calls, console, crashes }: Logs): string {
  const lines = [
    ...calls.map(({ startedAtMs, method, url, status, failure, pending }) => ({
      atMs: startedAtMs,
      text: `${method} ${url} ${status || failure || (pending ? 'pending' : 'cancelled')}`,
    })),
    ...console.map(({ atMs, level, text }) => ({ atMs, text: `console.${level} ${text}` })),
  ];
  const timed = lines
    .sort((a, b) => a.atMs - b.atMs)
    .map(({ atMs, text }) => `${new Date(atMs).toISOString()} ${text}`);
  return [...timed, ...crashes, ''].join('\n');
}

function observing(backends: LocalBackends, into: string): LocalBackends {
  const { broker, artifacts, history, bugReporter, evaluator } = backends;
  return {
    ...backends,
    broker: {
      ...broker,
      acquire: (request, context) => broker.acquire({ ...request, recordVideo: true } as typeof request, context),
      async release(request, context): ReturnType<typeof broker.release> {
        // A lost device has no logs to give.
        const { logs, videoKey } = await broker
          .readLogs({ leaseId: request.leaseId, endVideo: true }, context)
          .catch(() => ({}) as Partial<Awaited<ReturnType<typeof broker.readLogs>>>);
        if (logs) await writeFile(join(into, 'device.log'), logLines(logs));
        if (videoKey)
          await writeFile(join(into, `video${videoKey.slice(videoKey.indexOf('.'))}`), await artifacts.get(videoKey));
        return broker.release(request, context);
      },
    },
    // The run itself has had the screen searched.
    evaluator: { ...evaluator, investigate: async () => create(InvestigateResponseSchema) },
    history: { ...history, update: async (key, change) => change(await history.get(key)) },
    bugReporter: {
      ...bugReporter,
      async report({ suspect, reproduction }): ReturnType<typeof bugReporter.report> {
        const { kind, title, expected, observed, byModel } = suspect ?? {};
        return create(ReportResponseSchema, {
          bug: create(BugSchema, { kind, title, expected, observed, byModel, reproduction }),
        });
      },
    },
  };
}

/** Leaves a run's folder at `into`, with the device's log and a video beside its report. */
export async function rerun(
  test: Test,
  from: { bundle: Bundle; artifacts: ArtifactStore },
  into: string,
  options: RerunOptions,
): Promise<void> {
  const { folder, settings, env, devices, interruption } = options;
  await mkdir(into, { recursive: true });
  const own = createFileArtifacts(join(into, 'artifacts'));
  const artifacts: ArtifactStore = { put: own.put, get: (key) => own.get(key).catch(() => from.artifacts.get(key)) };
  const { build = test.target?.build ?? '' } = settings.targets.get(test.target?.name ?? '') ?? {};
  const again = { ...test, noRerun: true, target: test.target && { ...test.target, build } };
  const bundleKey = await putMessage(artifacts, BundleSchema, { ...from.bundle, tests: [again] });

  const [id, startedAtMs] = [`rerun-${randomBytes(4).toString('hex')}`, Date.now()];
  const input = {
    runId: id,
    attemptId: id,
    unique: `u${randomBytes(4).toString('hex')}`,
    bundleKey,
    test: again,
    skills: from.bundle.skills,
    frozen: true,
  };
  const backends = observing(createLocalBackends({ folder, settings, artifacts, env, devices }), into);
  const result = await runTest(
    input,
    createLocalHost(backends, interruption, () => undefined),
  );
  interruption.throwIfAborted();
  const run = await finishRun(into, { id, bundleKey, tests: [result], startedAtMs });
  await writeHtmlReport(run, { folder: into, artifacts });
}
