// What a lease keeps of each action, for the checks after it and for its own late effects.
import type { ActionKind, Contract, Effect, Element, Screen } from '@qa-agent/proto';
import type { Span } from '../wait/request-watch.ts';

/** What an action is expected to do. */
export interface Expectation {
  /** In the form that is shown, with no templates. */
  contract?: Contract;
  expectedError?: number;
  timeoutMs: number;
}

export interface PastAction extends Expectation {
  kind: ActionKind;
  /** Equal for two presses of equal controls. */
  control: string;
  ref: string | undefined;
  /** What it typed or chose. */
  entered: string;
  /** Dropped once the action is no longer among the latest. */
  before: Screen | undefined;
  /** As it was while the action's write had no answer yet. */
  unanswered?: Screen;
  element: Element | undefined;
  noticesBefore: ReadonlySet<string>;
  downloadsBefore: number;
  span: Span;
  effect: Effect;
  /** The effect as the agent was told it. */
  reported?: Effect;
  /** What it was expected to cause has been seen. */
  confirmed: boolean;
  isSettled: boolean;
  startedAtMs: number;
  endedAtMs: number;
}
