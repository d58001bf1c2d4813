import { Phase } from '@qa-agent/proto';
import type { Evidence, StepNature } from './evidence.ts';

/** Why a test has earned nothing, if its conditions passed over all that could have earned it a pass. */
export function whyAllSkipped({ steps, skipped = [] }: Evidence): string | undefined {
  const ran = steps.filter(({ phase, ending }) => phase === Phase.MAIN && ending).map(({ nature }) => nature);
  const isLost = (...natures: StepNature[]): boolean =>
    skipped.some((one) => natures.includes(one)) && !ran.some((one) => one && natures.includes(one));
  if (isLost('check')) return 'every check was skipped by an "if", so nothing was tested';
  return isLost('check', 'other') ? 'every step was skipped by an "if", so nothing was tested' : undefined;
}
