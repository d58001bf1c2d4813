import type { Step, StepResult } from '@qa-agent/proto';

export interface Stop {
  /** `end` is for a test whose steps all ran, and that has not passed. */
  at: 'before' | 'after' | 'end';
  step: StepResult;
  leaseId: string;
  /** The names of those that are set. */
  variables(): string[];
  /** It acts on the page, and leaves no trace in the test's result. */
  attempt(step: Step): Promise<StepResult>;
}

/** `retry` is for a step that has not passed. */
export type Resumption = 'go' | 'retry' | 'quit';

export interface Debugger {
  stopsBefore(step: Step): boolean;
  stop(stop: Stop): Promise<Resumption>;
}
