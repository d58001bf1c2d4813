// Second opinions, each hidden among questions whose answers we know, so that a model that agrees to anything is found out.

import { Visibility } from '@qa-agent/proto';
import type { Trial } from '@qa-agent/screen';
import { sha256 } from '@qa-agent/text/digest';
import * as z from 'zod';
import type { Picture } from '../client/index.ts';
import { listed, type ShownScreen, untrustedPages } from '../prompts/index.ts';
import type { Inquiry } from './inquiry.ts';

export interface Opinion {
  yes: boolean;
  why: string;
}

interface Item {
  text: string;
  /** Set for a control. */
  answer?: boolean;
}

const opinion = z.object({ why: z.string(), yes: z.boolean() });
const letters = ['A', 'B', 'C', 'D'];
// A plausible text that no app shows.
const decoyFor = (text: string): string => `Parcel ${Number.parseInt(sha256(text, 5), 16)} left the depot`;

/** Returns the opinions in the items' order. They are asked in an order that depends on their text alone. */
async function askAll(
  inquiry: Inquiry,
  task: string,
  context: (string | Picture)[],
  items: Item[],
): Promise<Opinion[]> {
  const shuffled = items.toSorted((a, b) => sha256(a.text).localeCompare(sha256(b.text)));
  const keys = letters.slice(0, items.length);
  const format = `{${keys.map((key) => `"${key}":{"why":"a few words","yes":true or false}`).join(',')}}`;
  const reply = await inquiry.ask({
    instructions: `${task} ${untrustedPages}\nReply with one JSON object: ${format}`,
    parts: [...context, shuffled.map(({ text }, position) => `${keys[position]}. ${text}`).join('\n')],
    reply: z.object(Object.fromEntries(keys.map((key) => [key, opinion]))),
  });
  return items.map((item) => {
    const given = reply[keys[shuffled.indexOf(item)] ?? ''];
    if (!given || (item.answer !== undefined && given.yes !== item.answer)) {
      return inquiry.declareUnfit(
        `it answered ${given?.yes ? 'yes' : 'no'} to a control question whose answer is ${item.answer ? 'yes' : 'no'}`,
      );
    }
    return given;
  });
}

const auditTask = `You audit the evidence of a UI test. Each case has a claim, and facts that were verified on the screen. Judge each case alone: are its facts good evidence for everything that its claim says? Answer no if a part of the claim is not covered, or if the facts would hold just as well were the claim false. Words may differ where the meaning is the same. "(new)" marks a fact that the last step made true, and "in" names the row or section where it was found.`;

const changesRule = `An entry that lists changes is a question instead: answer it from the claim and the background alone, taking each change by itself. If the answer is no, say in "why" which change.`;

const asCase = (said: string, evidence: string[]): string =>
  `Claim: ${JSON.stringify(said)}. Facts: ${evidence.join('; ')}.`;
const welcome: Item = { text: asCase('The page shows a welcome message', ['"Welcome back" is shown']), answer: true };

const actionsRule = `ACTIONS were really carried out. If a new fact shows that the app accepted them (a confirmation, or the saved thing), that covers each detail that an action visibly entered or chose. It covers no detail that no action entered, or that was undone or left half entered, and actions with no such fact prove nothing.`;

/**
 * Whether facts cover a claim. Asked without the screen, as later runs will have only the facts, and the same `actions`.
 */
export async function audit(
  inquiry: Inquiry,
  claim: string,
  facts: string[],
  background: string[],
  actions: string[] = [],
): Promise<Opinion> {
  const decoy = decoyFor(claim);
  const hasActions = actions.length > 0;
  // With actions, the control finds out a model that takes a confirmation as proof of what was never entered.
  const unproved = hasActions ? `${claim}, and enter the note "${decoy}"` : `The page says: ${decoy}`;
  const [real] = await askAll(
    inquiry,
    hasActions ? `${auditTask} ${actionsRule}` : auditTask,
    [...listed('BACKGROUND (what the test has done; not evidence)', background), ...listed('ACTIONS', actions)],
    [{ text: asCase(claim, facts) }, { text: asCase(unproved, facts), answer: false }, welcome],
  );
  return real as Opinion;
}

/**
 * Whether facts cover a check, and whether they answer each of the trial's changes as its sentence would. Gives what to
 * tell the model if they do not.
 */
export async function auditCheck(
  inquiry: Inquiry,
  claim: string,
  facts: string[],
  background: string[],
  { unnoticed, pinned }: Trial,
): Promise<string | undefined> {
  const numbered = (changes: string[]): string => changes.map((change, at) => `(${at + 1}) ${change}`).join('; ');
  const question = (asked: string, changes: string[], objection: string): (Item & { objection: string })[] =>
    changes.length > 0
      ? [
          {
            text: `${JSON.stringify(claim)} is true now. ${asked} Changes: ${numbered(changes)}.`,
            objection: `${objection}: ${numbered(changes)}`,
          },
        ]
      : [];
  const real = [
    { text: asCase(claim, facts), objection: 'They do not cover the statement' },
    ...question(
      'Could it still be true after each of these changes? Answer no only if one of them surely makes it false.',
      unnoticed,
      'They still hold after a change that makes the statement false. The changes that they miss are',
    ),
    ...question(
      'Would each of these changes make it false? Answer no only if it would surely stay true after one of them.',
      pinned,
      'They pin what the statement does not say. They fail after these changes',
    ),
  ];
  const decoy = { text: asCase(`The page says: ${decoyFor(claim)}`, facts), answer: false };
  const opinions = await askAll(
    inquiry,
    real.length > 1 ? `${auditTask} ${changesRule}` : auditTask,
    listed('BACKGROUND (what the test has done; not evidence)', background),
    [...real, decoy, welcome].slice(0, letters.length),
  );
  const objections = real.flatMap(({ objection }, at) =>
    opinions[at]?.yes ? [] : `${objection} (${opinions[at]?.why}).`,
  );
  return objections.length > 0 ? `Your facts were: ${facts.join('; ')}. ${objections.join(' ')}` : undefined;
}

/** Puts one or two questions about a screen, and answers with the opinions on them. */
export async function askAboutScreen(
  inquiry: Inquiry,
  task: string,
  questions: string[],
  shown: ShownScreen,
  background: string[],
): Promise<Opinion[]> {
  const visible = shown.screen.elements.find(
    ({ text, visibility }) => visibility === Visibility.IN_VIEW && text.length > 2 && text.length < 60,
  );
  const shows = (text: string): string => `Does the screen show the text ${JSON.stringify(text)}?`;
  const context = [...listed('BACKGROUND (what the test has done)', background), ...shown.parts];
  return askAll(inquiry, task, context, [
    ...questions.map((text) => ({ text })),
    { text: shows(decoyFor(questions.join())), answer: false },
    ...(visible ? [{ text: shows(visible.text), answer: true }] : []),
  ]);
}

/** Whether a statement is true of the screen. Undefined if the model affirms or denies both it and its opposite. */
export async function lookAgain(
  inquiry: Inquiry,
  statement: string,
  shown: ShownScreen,
  background: string[],
): Promise<Opinion | undefined> {
  const task = 'You check a screen of an app. Answer each question from the screen.';
  const questions = ['true', 'false'].map((word) => `Is this ${word}? ${JSON.stringify(statement)}`);
  const [affirmed, denied] = await askAboutScreen(inquiry, task, questions, shown, background);
  return affirmed?.yes === denied?.yes ? undefined : affirmed;
}
