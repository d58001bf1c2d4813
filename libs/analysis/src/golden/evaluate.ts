// Runs the unchanged agent on each golden task, and compares what it does with what was recorded.
import { create } from '@bufbuild/protobuf';
import { type Host, runAlone } from '@qa-agent/agent';
import type { Device, Gesture } from '@qa-agent/devices';
import {
  type Budget,
  BundleSchema,
  type GoldenCase,
  type GoldenTask,
  type Memory,
  TaskKind,
  Verdict,
} from '@qa-agent/proto';
import { type ArtifactStore, putMessage } from '@qa-agent/storage/artifacts';
import pLimit from 'p-limit';
import type { CaseSource } from './dataset.ts';
import { type CaseFilter, filterCases } from './filter.ts';
import { GoldenDevice, standInFor } from './golden-device.ts';
import { DatasetProblem } from './problem.ts';
import { type Scores, score, type TaskScore } from './scores.ts';
import { memoryOf, testOf } from './task-test.ts';

/** The services for one task. Without `usesModels`, none may be asked. */
export type Harness = (setting: {
  device: Device;
  secrets: Record<string, string>;
  memory: Memory | undefined;
  usesModels: boolean;
}) => { host: Host; artifacts: ArtifactStore };

export interface EvalOptions extends CaseFilter {
  dataset: CaseSource;
  harness: Harness;
  /** Whether sentences go to the models with no memory, or to replay with the recorded paths. */
  withModels: boolean;
  budget?: Budget;
  skipStale?: boolean;
  repeats?: number;
  workers?: number;
  /** Ends it with no scores. */
  signal?: AbortSignal;
}

function gestureInWords(gesture: Gesture): string {
  const { kind, ...details } = gesture;
  const at = 'at' in gesture ? ` at ${Math.round(gesture.at.x)},${Math.round(gesture.at.y)}` : '';
  return `${kind}${at} ${JSON.stringify({ ...details, at: undefined, ref: undefined, content: undefined }).replace('{}', '')}`.trim();
}

function isScorable(task: GoldenTask, withModels: boolean): boolean {
  if (task.label?.rejected || task.actions.some(({ label }) => label?.rejected)) return false;
  const usesModels = withModels && task.kind !== TaskKind.EXACT_STEP;
  // Replay can judge only by facts.
  return usesModels || task.facts.length > 0 || (task.actions.length > 0 && !task.shouldFail);
}

async function runTask(
  { dataset, harness, withModels, budget }: EvalOptions,
  golden: GoldenCase,
  task: GoldenTask,
): Promise<TaskScore> {
  const position = golden.tasks.indexOf(task);
  const usesModels = withModels && task.kind !== TaskKind.EXACT_STEP;
  const [device, test] = [new GoldenDevice(task, dataset.artifacts), testOf(task, budget)];
  const secrets = Object.fromEntries(test.secretNames.map((name) => [name, standInFor(name)]));
  const { host, artifacts } = harness({ device, secrets, usesModels, memory: usesModels ? undefined : memoryOf(task) });
  const emptyFile = await artifacts.put('', 'bin');
  const bundleKey = await putMessage(
    artifacts,
    BundleSchema,
    create(BundleSchema, { files: Object.fromEntries(test.files.map((name) => [name, emptyFile])) }),
  );
  const input = { runId: golden.id, attemptId: golden.id, unique: '', bundleKey, test, skills: {}, frozen: true };
  const [result] = await runAlone(
    input,
    host,
    golden.tasks.slice(0, position).map(({ text }) => text),
  );

  const verdict = Verdict[result?.verdict ?? Verdict.INCONCLUSIVE].toLowerCase();
  const unmatched = task.actions[device.matched];
  // With no model, facts that fail are as near to a failure as the agent can come.
  const refuses = verdict === 'failed' || (!usesModels && result?.check?.facts.some(({ holds }) => !holds) === true);
  const followed = !device.wrong && !unmatched && (task.shouldFail ? refuses : verdict === 'passed');
  // The path that led to a false alarm is not known to be right, so leaving it is no error.
  const right = followed || (task.falseAlarm && task.kind === TaskKind.GOAL && device.wrong !== undefined);
  const { screenshotKey: screenshot = '', width = 0, height = 0 } = device.frame ?? {};
  const point = device.wrong && 'at' in device.wrong ? { x: device.wrong.at.x, y: device.wrong.at.y } : undefined;
  const box = unmatched?.box && {
    x: unmatched.box.x,
    y: unmatched.box.y,
    width: unmatched.box.width,
    height: unmatched.box.height,
  };
  const actual = device.wrong ? gestureInWords(device.wrong) : [verdict, result?.reason].filter(Boolean).join(': ');
  const expected = unmatched?.description ?? (task.shouldFail ? 'failed' : 'passed');
  const calls = result?.modelCalls ?? [];
  return {
    case: golden.id,
    task: position + 1,
    text: task.text,
    decisions: task.actions.length + 1,
    rightDecisions: right ? task.actions.length + 1 : device.matched,
    right,
    shouldFail: task.shouldFail,
    falseAlarm: task.falseAlarm,
    verdict,
    difference: right ? undefined : { expected, actual, screenshot, size: { width, height }, box, point },
    path: `${device.matched} ${device.wrong ? actual : verdict}`,
    modelCalls: calls.length,
    tokens: calls.reduce((total, call) => total + call.inputTokens + call.outputTokens, 0),
  };
}

export async function evaluate(options: EvalOptions): Promise<Scores> {
  const { dataset, withModels, skipStale, repeats = 1, workers = 4, signal } = options;
  const cases = filterCases(await dataset.cases(), options);
  const tasks = cases.flatMap((golden) => golden.tasks.map((task) => ({ golden, task })));
  const scorable = tasks.filter(({ task }) => isScorable(task, withModels) && !(skipStale && task.stale));
  if (scorable.length === 0)
    throw new DatasetProblem('there is no task to score; add a run with `qa-agent golden add`, or widen the filter');
  const results: TaskScore[][] = [];
  while (results.length < repeats) {
    const repeat = pLimit(workers).map(scorable, ({ golden, task }) => {
      signal?.throwIfAborted();
      return runTask(options, golden, task);
    });
    results.push(await repeat.finally(() => signal?.throwIfAborted()));
  }
  return score(results, tasks.length - scorable.length);
}
