// How a step ends.
import { type FactResult, type Miss, MissReason, type ScreenRef, type StepResult, Verdict } from '@qa-agent/proto';

export interface Evidence extends Partial<Pick<StepResult, 'missReason' | 'modelFault' | 'plannerStopped'>> {
  expected?: string;
  observed?: string;
  screen?: ScreenRef;
}

export function pass(step: StepResult): void {
  step.verdict = Verdict.PASSED;
}

/** The app did not do what the test says. */
export function fail(step: StepResult, reason: string, evidence: Evidence = {}): void {
  Object.assign(step, evidence, { verdict: Verdict.FAILED, reason });
}

export function giveUp(step: StepResult, reason: string, evidence: Evidence = {}): void {
  Object.assign(step, evidence, { verdict: Verdict.INCONCLUSIVE, reason });
}

const appsFault = [MissReason.NOT_FOUND, MissReason.OBSTRUCTED, MissReason.DISABLED, MissReason.NOT_ACCEPTED];

export function evidenceOfMiss(step: StepResult, { reason, message, screen }: Miss): Evidence {
  return { expected: step.text, observed: message, screen, missReason: reason };
}

export function endOnExactMiss(step: StepResult, miss: Miss): void {
  (appsFault.includes(miss.reason) ? fail : giveUp)(step, miss.message, evidenceOfMiss(step, miss));
}

export function evidenceOfFacts(
  facts: FactResult[],
  screen: ScreenRef | undefined,
): Required<Pick<Evidence, 'expected' | 'observed'>> & Evidence {
  const unmet = facts.filter(({ holds }) => !holds);
  if (unmet.length === 0)
    return { expected: 'the same screen as when it last passed', observed: 'the screen differs', screen };
  return {
    expected: unmet.map(({ expected }) => expected).join('; '),
    observed: unmet.map(({ observed }) => observed).join('; '),
    screen,
  };
}

export function unmetInWords({ expected, observed }: Evidence): string {
  return `expected ${expected}, but ${observed}`;
}

export const healWasRejected = 'A person rejected the healing of this step, so no model was asked';
