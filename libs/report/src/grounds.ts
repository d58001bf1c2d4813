// Why a step got its verdict, and what its actions wrote, for every kind of report.
import { GroundKind, type StepResult, type TestResult, type Write, WriteOutcome } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';

export type GroundName = 'earned' | 'missing' | 'cleared' | 'accepted';
export type OutcomeName = 'succeeded' | 'refused' | 'errored' | 'no-answer' | 'abandoned' | 'mocked' | 'unknown';

export interface NamedGround {
  kind: GroundName;
  text: string;
}

const groundNames: Partial<Record<GroundKind, GroundName>> = {
  [GroundKind.EARNED]: 'earned',
  [GroundKind.MISSING]: 'missing',
  [GroundKind.CLEARED]: 'cleared',
  [GroundKind.ACCEPTED]: 'accepted',
};

const outcomeNames: Partial<Record<WriteOutcome, OutcomeName>> = {
  [WriteOutcome.SUCCEEDED]: 'succeeded',
  [WriteOutcome.REFUSED]: 'refused',
  [WriteOutcome.ERRORED]: 'errored',
  [WriteOutcome.NO_ANSWER]: 'no-answer',
  [WriteOutcome.ABANDONED]: 'abandoned',
  [WriteOutcome.MOCKED]: 'mocked',
};

const outcomeWords: Record<OutcomeName, string> = {
  succeeded: 'accepted by the server',
  refused: 'refused by the server',
  errored: 'failed on the server',
  'no-answer': 'got no answer',
  abandoned: 'the page did not wait for an answer',
  mocked: 'answered by a mock',
  unknown: 'sent',
};

export function groundsOf({ grounds }: StepResult): NamedGround[] {
  return grounds.flatMap(({ kind, text }) => (groundNames[kind] ? [{ kind: groundNames[kind], text }] : []));
}

export function textsOf(step: StepResult, wanted: GroundName): string[] {
  return [...new Set(groundsOf(step).flatMap(({ kind, text }) => (kind === wanted ? text : [])))];
}

/** What was missing, but for what `said` has told already. */
export function alsoMissing(step: StepResult, said: string): string[] {
  return textsOf(step, 'missing').filter((text) => !said.toLowerCase().includes(text.toLowerCase()));
}

/** A reason without the part that stands beside it as Expected and Observed, which can be a whole page's text. */
export function besideComparison(
  reason: string,
  { expected, observed }: { expected: string; observed: string },
): string {
  const rest = reason.replace(`expected ${expected}, but ${observed}`, '');
  return rest === reason ? reason : rest.replace(/^[\s:;,]+|[\s:;,]+$/g, '');
}

/** What `--accept` found different. It is kept only if the test's memory was then saved. */
export function changesIn({ steps }: TestResult): string[] {
  return steps.flatMap((step) =>
    textsOf(step, 'accepted').map((text) => `${[...step.skills, step.text].join(' › ')} — ${text}`),
  );
}

export const outcomeName = ({ outcome }: Write): OutcomeName => outcomeNames[outcome] ?? 'unknown';

export function describeWrite(write: Write): string {
  const { operation, status, repeated } = write;
  return `${display(operation)}: ${outcomeWords[outcomeName(write)]}${status ? ` (${status})` : ''}${repeated ? ', more than once' : ''}`;
}
