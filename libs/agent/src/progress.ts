import type { ActionRecord, StepResult } from '@qa-agent/proto';

export type Progress =
  | { kind: 'step-started'; step: StepResult }
  | { kind: 'acted'; step: StepResult; action: ActionRecord }
  | { kind: 'step-ended'; step: StepResult };
