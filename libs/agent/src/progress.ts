import type { ActionRecord, StepResult } from '@qa-agent/proto';

export type Progress =
  // `step` is the last of the attempt before.
  | { kind: 'retrying'; step: StepResult; retry: number; retries: number }
  | { kind: 'step-started'; step: StepResult }
  // A model is about to be asked.
  | { kind: 'asking'; step: StepResult }
  | { kind: 'acted'; step: StepResult; action: ActionRecord }
  | { kind: 'step-ended'; step: StepResult };
