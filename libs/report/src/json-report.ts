import { resolve } from 'node:path';
import type { ActionRecord, CheckRecord, RunResult, ScreenRef, StepResult, Test, TestResult } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { groundsOf, type NamedGround, type OutcomeName, outcomeName } from './grounds.ts';
import { type JsonBug, toJsonBug } from './json-bug.ts';
import {
  firstFailure,
  isHealedStep,
  isHealedTest,
  modelCallsOf,
  type PhaseName,
  phaseName,
  type SourceName,
  type StepVerdict,
  sourceName,
  stepVerdict,
  testVerdict,
} from './outcome.ts';
import { artifactPath } from './run-folder.ts';
import { type Summary, summarize, type Usage, usageOf } from './summary.ts';
import { testTitle } from './wording.ts';

export interface JsonAction {
  source: SourceName;
  description: string;
  instruction: string;
  reasoning: string;
  screenshot: string | undefined;
  durationMs: number;
  writes: { operation: string; outcome: OutcomeName; status: number | undefined; repeated: boolean }[];
}

export interface JsonCheck {
  source: SourceName;
  facts: { expected: string; holds: boolean; observed: string }[];
}

export interface JsonStep {
  text: string;
  file: string;
  line: number;
  phase: PhaseName;
  verdict: StepVerdict;
  reason: string;
  expected: string;
  observed: string;
  grounds: NamedGround[];
  learned: boolean;
  healed: boolean;
  healing: { miss: string; before: string[]; after: string[]; changedCheck?: true } | undefined;
  warnings: string[];
  modelCalls: number;
  durationMs: number;
  screenshot: string | undefined;
  check: JsonCheck | undefined;
  actions: JsonAction[];
}

/** What tells one result from another. */
export interface JsonIdentity {
  name: string;
  file: string;
  target: string;
  variant: string;
  /** Its row of `data`, from 1. */
  row: number | undefined;
  /** From 1, under `--repeat`. */
  repetition: number | undefined;
  /** The name with the three above. */
  title: string;
  tags: string[];
}

export interface JsonTest extends JsonIdentity, Usage {
  verdict: StepVerdict;
  reason: string;
  durationMs: number;
  /** It passed only on a retry. */
  flaky: boolean;
  /** Under `--retries`, oldest first. None of them passed. */
  otherAttempts: JsonTest[];
  healed: boolean;
  memorySaved: boolean;
  warnings: string[];
  bugs: JsonBug[];
  suspicions: JsonBug[];
  /** What is wrong with the app's words, in a locale other than the test's own. */
  findings: { rule: string; message: string; step: string }[];
  trackingChanges: { event: string; kind: string; before: string; now: string }[];
  steps: JsonStep[];
}

export interface JsonReport {
  version: 1;
  id: string;
  summary: Summary;
  report: string;
  runFolder: string;
  tests: JsonTest[];
}

function screenshotPath(screen: ScreenRef | undefined, runFolder: string): string | undefined {
  const path = artifactPath(screen?.screenshotKey);
  return path && resolve(runFolder, path);
}

function toJsonAction(action: ActionRecord, runFolder: string): JsonAction {
  return {
    source: sourceName(action.source),
    description: action.description,
    instruction: action.instruction,
    reasoning: action.reasoning,
    screenshot: screenshotPath(action.before, runFolder),
    durationMs: Math.round(action.durationMs),
    writes: (action.effect?.sent ?? []).map((write) => ({
      operation: display(write.operation),
      outcome: outcomeName(write),
      status: write.status || undefined,
      repeated: write.repeated,
    })),
  };
}

function toJsonCheck({ source, facts }: CheckRecord): JsonCheck {
  return {
    source: sourceName(source),
    facts: facts.map(({ expected, holds, observed }) => ({ expected, holds, observed })),
  };
}

export function toJsonStep(step: StepResult, runFolder: string): JsonStep {
  const { healing, check } = step;
  return {
    text: step.text,
    file: step.location?.file ?? '',
    line: step.location?.line ?? 0,
    phase: phaseName(step.phase),
    verdict: stepVerdict(step),
    reason: step.reason,
    expected: step.expected,
    observed: step.observed,
    grounds: groundsOf(step),
    learned: step.learned,
    healed: isHealedStep(step),
    healing: healing && {
      miss: healing.miss?.message ?? '',
      before: healing.before,
      after: healing.after,
      changedCheck: healing.changedCheck || undefined,
    },
    warnings: step.warnings,
    modelCalls: step.modelCalls.length,
    durationMs: Math.round(step.durationMs),
    screenshot: screenshotPath(step.screen, runFolder) ?? screenshotPath(check?.screen, runFolder),
    check: check && toJsonCheck(check),
    actions: step.actions.map((action) => toJsonAction(action, runFolder)),
  };
}

export function toJsonIdentity(test: Test | TestResult): JsonIdentity {
  return {
    name: test.name,
    file: test.location?.file ?? '',
    target: typeof test.target === 'string' ? test.target : (test.target?.name ?? ''),
    variant: test.variant,
    row: test.row?.number,
    repetition: test.repetition || undefined,
    title: testTitle(test),
    tags: test.tags,
  };
}

function toJsonTest(test: TestResult, runFolder: string): JsonTest {
  return {
    ...toJsonIdentity(test),
    verdict: testVerdict(test),
    reason: test.reason,
    durationMs: Math.round(test.durationMs),
    flaky: firstFailure(test) !== undefined,
    otherAttempts: test.otherAttempts.map((attempt) => toJsonTest(attempt, runFolder)),
    healed: isHealedTest(test),
    memorySaved: test.memorySaved,
    ...usageOf(modelCallsOf(test)),
    warnings: test.warnings,
    bugs: test.bugs.map((bug) => toJsonBug(bug, runFolder)),
    findings: test.findings.map(({ rule, message, place }) => ({ rule, message, step: place?.step ?? '' })),
    suspicions: test.suspicions.map((bug) => toJsonBug(bug, runFolder)),
    trackingChanges: test.trackingChanges.map(({ event, kind, before, now }) => ({ event, kind, before, now })),
    steps: test.steps.map((step) => toJsonStep(step, runFolder)),
  };
}

/** The document that `--json` prints. Paths to evidence are absolute. */
export function toJsonReport(
  run: RunResult,
  { reportPath, runFolder }: { reportPath: string; runFolder: string },
): JsonReport {
  return {
    version: 1,
    id: run.id,
    summary: summarize(run),
    report: reportPath && resolve(reportPath),
    runFolder: resolve(runFolder),
    tests: [
      ...run.tests.map((test) => toJsonTest(test, runFolder)),
      ...run.skipped.map((test): JsonTest => ({ ...toJsonTest(test, runFolder), verdict: 'skipped' })),
    ],
  };
}
