// Turns a finished run into golden cases.

import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  type GoldenAction,
  GoldenActionSchema,
  type GoldenCase,
  GoldenCaseSchema,
  type GoldenTask,
  GoldenTaskSchema,
  type RunResult,
  ScreenSchema,
  Source,
  type StepResult,
  TaskKind,
  type TestResult,
  Verdict,
} from '@qa-agent/proto';
import { findBySignature } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { sha256 } from '@qa-agent/text/digest';
import { hostOf } from '../grounding/examples.ts';
import { unreviewed as label } from './filter.ts';
import { DatasetProblem } from './problem.ts';

export interface FreezeOptions {
  tags?: string[];
  /** Only the test at this position. */
  test?: number;
  /** By default the target's name, or else the host of the first page. */
  app?: string;
  /** The app was healthy, so a step that failed or was inconclusive is the agent's error. */
  falseAlarm?: boolean;
  /** Who or what says so. */
  by?: string;
}

const pointSize = 24;

// The frozen screens already show what waiting and scrolling into view brought.
function isGesture({ action }: ActionRecord): boolean {
  return action?.kind !== ActionKind.WAIT && !(action?.kind === ActionKind.SCROLL && !action.value);
}

async function freezeAction(
  { before, action, description, instruction, bounds }: ActionRecord,
  artifacts: ArtifactStore,
): Promise<GoldenAction> {
  const { offset } = action?.element ?? {};
  const around = bounds &&
    offset && {
      x: bounds.x + bounds.width * offset.x - pointSize / 2,
      y: bounds.y + bounds.height * offset.y - pointSize / 2,
      width: pointSize,
      height: pointSize,
    };
  const end = action?.destination?.signature;
  const screen = end && before && (await getMessage(artifacts, ScreenSchema, before.treeKey));
  const destination = screen && end ? screen.elements[findBySignature(screen, end).index ?? -1]?.bounds : undefined;
  return create(GoldenActionSchema, {
    screen: before,
    action,
    description,
    instruction,
    box: around ?? bounds,
    destination,
    label,
  });
}

async function freezeStep(
  step: StepResult,
  next: StepResult | undefined,
  options: FreezeOptions,
  artifacts: ArtifactStore,
): Promise<GoldenTask | undefined> {
  const { text, verdict, check } = step;
  const records = step.actions.filter(isGesture);
  // After an action only the tree is kept, but the next step begins with a look at the same screen.
  const following = next?.actions[0]?.before ?? next?.check?.screen ?? next?.screen;
  const end = check?.screen ?? step.screen ?? following ?? step.actions.at(-1)?.after;
  // The error that a model named in failing a step is not what the step was to show.
  const facts =
    verdict === Verdict.PASSED || check?.source !== Source.PLANNER
      ? check?.facts.flatMap(({ fact }) => (fact ? { ...fact, fresh: false } : []))
      : [];
  const kind = text.startsWith('do: ')
    ? TaskKind.GOAL
    : text.startsWith('expect: ')
      ? TaskKind.EXPECTATION
      : TaskKind.EXACT_STEP;
  const falseAlarm = options.falseAlarm === true && (verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);
  const isJudged = verdict === Verdict.PASSED || verdict === Verdict.FAILED || falseAlarm;
  const hasSubstance = kind !== TaskKind.EXACT_STEP || records.length > 0 || Boolean(facts?.length);
  if (!isJudged || !end || !hasSubstance || records.some(({ before }) => !before)) return undefined;
  const actions = await Promise.all(records.map((record) => freezeAction(record, artifacts)));
  return create(GoldenTaskSchema, {
    kind,
    text,
    actions,
    end,
    facts,
    falseAlarm,
    shouldFail: verdict === Verdict.FAILED && !falseAlarm,
    label: falseAlarm ? { by: options.by ?? 'whoever added it', atMs: Date.now() } : label,
  });
}

async function freezeTest(
  test: TestResult,
  position: number,
  { id: runId, startedAtMs }: RunResult,
  options: FreezeOptions,
  artifacts: ArtifactStore,
): Promise<GoldenCase> {
  const frozen = await Promise.all(
    test.steps.map((step, at) => freezeStep(step, test.steps[at + 1], options, artifacts)),
  );
  const tasks = frozen.filter((task) => task !== undefined);
  const targetName = test.target === 'default' ? '' : test.target;
  const slug = test.name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 50);
  const id = `${slug || 'case'}-${sha256(`${runId}/${position}`, 6)}`;
  return create(GoldenCaseSchema, {
    id,
    test: test.name,
    variant: test.variant,
    tags: [...new Set([...test.tags, ...(options.tags ?? [])])],
    runId,
    tasks,
    app: options.app || targetName || hostOf(tasks[0]?.end?.url ?? ''),
    recordedAtMs: startedAtMs,
  });
}

/** A test none of whose steps reached a verdict gives no case. */
export async function freezeRun(
  run: RunResult,
  artifacts: ArtifactStore,
  options: FreezeOptions = {},
): Promise<GoldenCase[]> {
  if (options.test !== undefined && !run.tests[options.test])
    throw new DatasetProblem(`there is no such test: the run has ${run.tests.length}`);
  const cases: GoldenCase[] = [];
  for (const [position, test] of run.tests.entries()) {
    if ((options.test ?? position) === position) cases.push(await freezeTest(test, position, run, options, artifacts));
  }
  return cases.filter(({ tasks }) => tasks.length > 0);
}
