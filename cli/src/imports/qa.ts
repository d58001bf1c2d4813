// The fixture as a spec sees it. It is shipped as declarations, so it imports nothing of ours.
import type { Page } from '@playwright/test';
import type { QaOptions, Values } from './options.ts';

export interface StepOptions extends Values {
  /** How many milliseconds to wait for an element or a remembered check. By default, `timeout` in `qa-agent.yaml`. */
  timeout?: number;
  /** Another page than the spec's `page`, such as a popup or a second user's. */
  page?: Page;
}

export interface GoalOptions extends StepOptions {
  /** Exact steps, as in a test file: the way to take while the step has no memory. It needs no model. */
  via?: (string | Record<string, unknown>)[];
  /** The status with which the step's request is meant to fail. */
  expectError?: number;
}

export interface Qa {
  /** Reaches a goal, given in plain language. */
  do(goal: string, options?: GoalOptions): Promise<void>;
  /** Checks a sentence against the page. */
  expect(sentence: string, options?: StepOptions): Promise<void>;
  /** The value of `${unique}`, which differs in every run of every spec. */
  readonly unique: string;
}

export interface QaFixtures {
  qa: Qa;
  qaOptions: QaOptions;
}
