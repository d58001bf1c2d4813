// Turns a finished run into golden cases.
import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type ArtifactStore, getMessage } from '@qa-agent/artifacts';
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
  type ScreenRef,
  ScreenSchema,
  Source,
  type StepResult,
  TaskKind,
  type TestResult,
  Verdict,
} from '@qa-agent/proto';
import { findBySignature } from '@qa-agent/screen';
import type { Dataset } from './dataset.ts';

const label = { by: "the run's verdict" };
const pointSize = 24;

// The frozen screens already show what waiting and scrolling into view brought.
function isGesture({ action }: ActionRecord): boolean {
  return action?.kind !== ActionKind.WAIT && !(action?.kind === ActionKind.SCROLL && !action.value);
}

async function freezeAction(
  { before, action, description, bounds }: ActionRecord,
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
  return create(GoldenActionSchema, { screen: before, action, description, box: around ?? bounds, destination, label });
}

async function freezeStep(
  step: StepResult,
  next: StepResult | undefined,
  artifacts: ArtifactStore,
): Promise<GoldenTask | undefined> {
  const { text, verdict, check } = step;
  const records = step.actions.filter(isGesture);
  const end = check?.screen ?? step.screen ?? next?.actions[0]?.before ?? step.actions.at(-1)?.after;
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
  const isJudged = verdict === Verdict.PASSED || verdict === Verdict.FAILED;
  const hasSubstance = kind !== TaskKind.EXACT_STEP || records.length > 0 || Boolean(facts?.length);
  if (!isJudged || !end || !hasSubstance || records.some(({ before }) => !before)) return undefined;
  const actions = await Promise.all(records.map((record) => freezeAction(record, artifacts)));
  return create(GoldenTaskSchema, { kind, text, actions, end, facts, shouldFail: verdict === Verdict.FAILED, label });
}

async function freezeTest(
  test: TestResult,
  position: number,
  runId: string,
  tags: string[],
  artifacts: ArtifactStore,
): Promise<GoldenCase> {
  const tasks = await Promise.all(test.steps.map((step, at) => freezeStep(step, test.steps[at + 1], artifacts)));
  const slug = test.name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 50);
  const id = `${slug || 'case'}-${createHash('sha256').update(`${runId}/${position}`).digest('hex').slice(0, 6)}`;
  return create(GoldenCaseSchema, {
    id,
    test: test.name,
    variant: test.variant,
    tags: [...new Set([...test.tags, ...tags])],
    runId,
    tasks: tasks.filter((task) => task !== undefined),
  });
}

const pathOf = ({ actions }: GoldenTask): string =>
  JSON.stringify(
    actions
      .filter(({ action }) => !action?.optional)
      .map(({ action }) => [action?.kind, action?.element?.signature?.role, action?.element?.signature?.name]),
  );

/** Answers whether it flagged anything. */
function flagStale(older: GoldenCase, newer: GoldenCase): boolean {
  if (older.test !== newer.test || older.variant !== newer.variant || older.runId >= newer.runId) return false;
  const outdated = older.tasks.filter((task) => {
    const namesakes = newer.tasks.filter(({ text, shouldFail }) => text === task.text && !shouldFail);
    return (
      !task.stale && !task.shouldFail && namesakes.length > 0 && namesakes.every((now) => pathOf(now) !== pathOf(task))
    );
  });
  for (const task of outdated) task.stale = true;
  return outdated.length > 0;
}

/** Returns the new cases. One that is there already is left as it is, with its labels. */
export async function freeze(
  run: RunResult,
  artifacts: ArtifactStore,
  dataset: Dataset,
  tags: string[] = [],
): Promise<GoldenCase[]> {
  const existing = await dataset.cases();
  const added: GoldenCase[] = [];
  for (const [position, test] of run.tests.entries()) {
    const golden = await freezeTest(test, position, run.id, tags, artifacts);
    if (golden.tasks.length === 0 || existing.some(({ id }) => id === golden.id)) continue;
    const screens = golden.tasks.flatMap(({ actions, end }): (ScreenRef | undefined)[] => [
      ...actions.map(({ screen }) => screen),
      end,
    ]);
    for (const key of new Set(screens.flatMap((screen) => [screen?.treeKey, screen?.screenshotKey]))) {
      if (key) await dataset.artifacts.put(await artifacts.get(key), extname(key).slice(1));
    }
    await dataset.save(golden);
    for (const older of existing) if (flagStale(older, golden)) await dataset.save(older);
    added.push(golden);
  }
  return added;
}
