import type { PassingReply, PassingRequest } from '@qa-agent/devices';

/** One input to the app, known in the same way in every replay. */
export interface Moment {
  id: string;
  /** Its step's place among the test's results. */
  step: number;
  atMs: number;
}

/** A request and its reply, with the latest input before it. They hold secrets, and never leave this process. */
export interface Exchange {
  moment: Moment | undefined;
  request: PassingRequest;
  reply: PassingReply;
}

/** Where a replay is when a fault is asked for its say. */
export interface Situation {
  /** The replay's own `${unique}`. */
  unique: string;
  /** The ids of its moments so far. */
  moments: string[];
}

/** How a fault acts in one replay. Whatever answers with something has put the fault in. */
export interface Mischief {
  swallows?(moment: string): boolean;
  onRequest?(request: PassingRequest, now: Situation): PassingReply | undefined;
  onReply?(request: PassingRequest, reply: PassingReply, now: Situation): string | undefined;
}

export type FaultKind = 'refused-write' | 'lost-write' | 'changed-value' | 'missing-row' | 'dead-control';

export interface Fault {
  kind: FaultKind;
  /** What goes wrong, in words. */
  text: string;
  /** The place, among the test's results, of the step that it is about. */
  step: number;
  /** The check that would notice it. A replay may sharpen it. */
  advice: string;
  /** What a check that it stops would name, with `${unique}` unfilled. */
  subjects: string[];
  /** For a fault in a reply: whether it came through to the screens, given the texts of each from its step on. */
  shows?(screens: string[][], unique: string): boolean;
  begin(): Mischief;
}

const mark = '${unique}';
export const general = (text: string, unique: string): string => text.replaceAll(unique, () => mark);
export const specific = (text: string, unique: string): string => text.replaceAll(mark, unique);
