import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { findJsonObjects } from './json-objects.ts';
import type { Question } from './model.ts';

/** A problem is worded for both the model, which is asked again, and the user. */
export type Reading<Reply> = { reply: Reply; problem?: undefined } | { problem: string };

const LEADING_THOUGHT = /^\s*<(think|thinking|thought|grounding_think)>(?:.*?<\/\1>|.*)/s;
// Some chat templates open the block themselves. The line break shows that the tag is not inside a JSON string.
const UNOPENED_THOUGHT = /^.*?(?:\n<\/think>|<\/think>\r?\n)/s;
const ISSUES_SHOWN = 5;

export function withoutThought(text: string): string {
  return text.replace(LEADING_THOUGHT.test(text) ? LEADING_THOUGHT : UNOPENED_THOUGHT, '').trim();
}

/** Reads a model's text as the reply to a question, without repairing it. */
export function readReply<Reply>(text: string, question: Pick<Question<Reply>, 'reply' | 'parseText'>): Reading<Reply> {
  const answer = withoutThought(text);
  if (!answer) return { problem: 'it held no answer' };

  if (question.parseText) {
    const value = question.parseText(answer);
    if (value === undefined) return { problem: 'it did not hold exactly one answer in the format asked for' };
    return chooseValid([value], question.reply);
  }
  const objects = findJsonObjects(answer);
  if (!objects) return { problem: 'its JSON was broken' };
  if (objects.length === 0) return { problem: 'it held no JSON object' };
  return chooseValid(objects, question.reply);
}

function chooseValid<Reply>(values: unknown[], schema: z.ZodType<Reply>): Reading<Reply> {
  const results = values.map((value) => schema.safeParse(value));
  const [first, ...others] = results.filter((result) => result.success);
  if (!first) {
    const issues = results.at(-1)?.error?.issues.slice(0, ISSUES_SHOWN) ?? [];
    return { problem: `it was not valid (${issues.map(describeIssue).join('; ')})` };
  }
  if (others.some(({ data }) => !isDeepStrictEqual(data, first.data))) {
    return { problem: 'it held several different answers' };
  }
  return { reply: first.data };
}

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}
