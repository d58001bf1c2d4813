// A test from one sentence about a change.
import { createModel } from '@qa-agent/models';
import { listed } from '@qa-agent/models/prompts';
import { ModelRole } from '@qa-agent/proto';
import type { Settings } from '@qa-agent/test-language';
import { literal, references } from '@qa-agent/text/templates';
import * as z from 'zod';

export type DraftStep = { do: string } | { expect: string };

const reply = z.object({ goals: z.array(z.string().min(1)).max(8), check: z.string().min(1) });

const instructions = `You turn one SENTENCE about how an app should behave into a short UI test, without having seen the app.
"goals" are what a user does to bring the behaviour about, in order, each with one purpose, in the imperative. Give none if the first page shows it. Keep the sentence's names and values, and copy a \${secret.NAME} as it is. Add no step that it does not need.
"check" says what the screen must then show, and leaves out nothing that the sentence promises.

Reply with one JSON object: {"goals":["…"],"check":"…"}`;

/** As a template in which only the secrets that the sentence names stand for anything. */
function asTemplate(words: string, sentence: string): string {
  const secrets = references(sentence).secrets.map((name) => `\${secret.${name}}`);
  return secrets.reduce((template, secret) => template.split(literal(secret)).join(secret), literal(words));
}

/** With no model the sentence stays whole, for the coding agent to read as it plans. */
export async function draftSteps(sentence: string, { models }: Settings, signal: AbortSignal): Promise<DraftStep[]> {
  const whole = asTemplate(sentence, sentence);
  if (!models.planner)
    return [{ do: `Use the app as far as it takes to see whether this is true: ${whole}` }, { expect: whole }];
  const question = { instructions, parts: listed('SENTENCE', [sentence]), reply };
  const { reply: draft, fault } = await createModel(ModelRole.PLANNER_ROLE, models.planner).ask(question, signal);
  if (fault) throw new Error(fault.message);
  return [
    ...draft.goals.map((goal) => ({ do: asTemplate(goal, sentence) })),
    { expect: asTemplate(draft.check, sentence) },
  ];
}
