import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  GroundKind,
  type RunResult,
  RunResultSchema,
  Source,
  type StepResult,
  StepResultSchema,
  type TestResult,
  TestResultSchema,
  Verdict,
  WriteOutcome,
} from '@qa-agent/proto';

// Results for this library's tests.

type Fields<Init> = Exclude<Init, { $typeName: string }>;

/** Tries to become markup, to end a script or CDATA, and to drive a terminal. */
export const hostileText: string =
  '</script><img src=x onerror=alert(1)><!--<script> ]]> ]]> & "q" \u001b[2J\u001b]0;title\u0007\r\n\u0000\u009b\u202e\uffff end';

export function sampleStep(fields: Fields<MessageInitShape<typeof StepResultSchema>> = {}): StepResult {
  const location = { file: 'jobs.qa.yaml', line: 7 };
  return create(StepResultSchema, { text: 'do: Save the job', verdict: Verdict.PASSED, location, ...fields });
}

export function sampleTest(fields: Fields<MessageInitShape<typeof TestResultSchema>> = {}): TestResult {
  const location = { file: 'jobs.qa.yaml', line: 1 };
  return create(TestResultSchema, { name: 'Save a job', verdict: Verdict.PASSED, location, ...fields });
}

export function sampleRun(...tests: TestResult[]): RunResult {
  return create(RunResultSchema, { version: 1, id: 'run-1', tests, startedAtMs: 1.7e12, durationMs: 4200 });
}

export function failedTest(): TestResult {
  const check = sampleStep({
    text: 'see: 1 saved job',
    location: { file: 'jobs.qa.yaml', line: 9 },
    verdict: Verdict.FAILED,
    expected: '1 saved job',
    observed: 'No saved jobs',
    screen: { screenshotKey: 'failure.jpg', width: 800, height: 600 },
  });
  const skipped = sampleStep({ text: 'tap: Remove', verdict: Verdict.VERDICT_UNSPECIFIED });
  return sampleTest({ name: 'List saved jobs', verdict: Verdict.FAILED, reason: 'Not shown', steps: [check, skipped] });
}

/** The page said "Saved", and the server did not agree. */
export function refusedTest(): TestResult {
  const reason = 'the server refused POST /api/save with 409';
  const sent = [{ operation: 'POST /api/save', outcome: WriteOutcome.REFUSED, status: 409 }];
  const grounds = [
    { kind: GroundKind.EARNED, text: '"Saved" came up' },
    { kind: GroundKind.MISSING, text: reason },
    { kind: GroundKind.MISSING, text: 'POST /api/audit was not sent' },
  ];
  const actions = [{ description: 'tap button "Save"', effect: { appeared: ['Saved'], sent } }];
  const step = sampleStep({ text: 'tap: Save', verdict: Verdict.FAILED, reason, grounds, actions });
  return sampleTest({ verdict: Verdict.FAILED, reason, steps: [step] });
}

/** Has `hostileText` wherever a page, a user or a model can put text. */
export function hostileTest(verdict: Verdict = Verdict.FAILED): TestResult {
  const text = hostileText;
  const location = { file: text, line: 1 };
  const screen = { url: text, screenshotKey: 'a.jpg', treeKey: text };
  const effect = { route: text, appeared: [text], writes: [text], errors: [text], sent: [{ operation: text }] };
  const shared = { location, verdict, reason: text, warnings: [text] };
  const step = sampleStep({
    ...shared,
    text,
    skills: [text],
    expected: text,
    observed: text,
    screen,
    actions: [{ source: Source.PLANNER, description: text, instruction: text, reasoning: text, effect }],
    check: { reasoning: text, facts: [{ expected: text, observed: text }] },
    healing: { miss: { message: text }, before: [text], after: [text] },
    grounds: [GroundKind.EARNED, GroundKind.MISSING, GroundKind.ACCEPTED].map((kind) => ({ kind, text: `a ${text}` })),
    modelCalls: [{ model: text }],
  });
  return sampleTest({ ...shared, name: text, target: text, variant: text, owner: text, tags: [text], steps: [step] });
}
