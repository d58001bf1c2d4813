import { resolve } from 'node:path';
import type { ActionRecord, CheckRecord, RunResult, ScreenRef, StepResult, TestResult } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { groundsOf, type NamedGround, type OutcomeName, outcomeName } from './grounds.ts';
import { type JsonBug, toJsonBug } from './json-bug.ts';
import {
  isHealedStep,
  isHealedTest,
  type PhaseName,
  phaseName,
  type SourceName,
  type StepVerdict,
  sourceName,
  stepVerdict,
  type TestVerdict,
  testVerdict,
} from './outcome.ts';
import { artifactPath } from './run-folder.ts';
import { type Summary, summarize, type Usage, usageOf } from './summary.ts';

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
  healing: { miss: string; before: string[]; after: string[] } | undefined;
  warnings: string[];
  modelCalls: number;
  durationMs: number;
  screenshot: string | undefined;
  check: JsonCheck | undefined;
  actions: JsonAction[];
}

export interface JsonTest extends Usage {
  name: string;
  verdict: TestVerdict;
  reason: string;
  durationMs: number;
  file: string;
  target: string;
  variant: string;
  tags: string[];
  healed: boolean;
  memorySaved: boolean;
  warnings: string[];
  bugs: JsonBug[];
  suspicions: JsonBug[];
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
    healing: healing && { miss: healing.miss?.message ?? '', before: healing.before, after: healing.after },
    warnings: step.warnings,
    modelCalls: step.modelCalls.length,
    durationMs: Math.round(step.durationMs),
    screenshot: screenshotPath(step.screen, runFolder) ?? screenshotPath(check?.screen, runFolder),
    check: check && toJsonCheck(check),
    actions: step.actions.map((action) => toJsonAction(action, runFolder)),
  };
}

function toJsonTest(test: TestResult, runFolder: string): JsonTest {
  return {
    name: test.name,
    verdict: testVerdict(test),
    reason: test.reason,
    durationMs: Math.round(test.durationMs),
    file: test.location?.file ?? '',
    target: test.target,
    variant: test.variant,
    tags: test.tags,
    healed: isHealedTest(test),
    memorySaved: test.memorySaved,
    ...usageOf(test.steps.flatMap((step) => step.modelCalls)),
    warnings: test.warnings,
    bugs: test.bugs.map((bug) => toJsonBug(bug, runFolder)),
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
    report: resolve(reportPath),
    runFolder: resolve(runFolder),
    tests: run.tests.map((test) => toJsonTest(test, runFolder)),
  };
}
