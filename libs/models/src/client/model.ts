import type { ModelCall, ModelFault } from '@qa-agent/proto';
import type { z } from 'zod';

export interface Picture {
  jpeg: Uint8Array;
}

export interface Question<Reply> {
  /** Must describe the reply's format, because some endpoints ignore `response_format`. */
  instructions: string;
  parts: (string | Picture)[];
  /** A JSON reply is validated against this. */
  reply: z.ZodType<Reply>;
  /**
   * For a model that answers in a format of its own: turns its text, less any thinking, into the value that `reply`
   * validates, or undefined if it cannot be read. No `response_format` is sent.
   */
  parseText?: (text: string) => unknown;
}

export type Answer<Reply> =
  | { reply: Reply; fault?: undefined; calls: ModelCall[] }
  | { reply?: undefined; fault: ModelFault; calls: ModelCall[] };

/** One role's model. A model that gives no usable answer is a fault in the answer; only cancellation throws. */
export interface Model {
  ask<Reply>(question: Question<Reply>, signal: AbortSignal): Promise<Answer<Reply>>;
}
