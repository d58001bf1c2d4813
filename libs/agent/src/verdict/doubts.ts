// Clears a doubt by what came after it, or else leaves it as a question.
import { type ActionRecord, FactKind, type FactResult } from '@qa-agent/proto';
import { isAbsence } from '@qa-agent/screen/fact-texts';
import type { Evidence } from './evidence.ts';
import type { Finding } from './finding.ts';

/** A fact of a check that stands, with the step that it is in. */
export interface Witness {
  step: number;
  result: FactResult;
}

export interface Question {
  id: string;
  /** The step that the doubt is about, and the ordinal of its action. */
  step: number;
  action: number;
  /** Set if it asks whether the text of one of these checks is the app's way of showing that this write was refused. */
  refusal?: { operation: string; witnesses: Witness[] };
}

export interface Court {
  answers: Evidence['answers'];
  witnesses: Witness[];
  /** The actions with a doubt about more than their texts. */
  strayed: Set<number>;
  actions: ActionRecord[];
}

type Doubt = Finding & Required<Pick<Finding, 'about'>>;

/** Whether the test was still on the action's page when the fact turned true, or the fact shows what the test entered. */
function bearsOn(action: number, { fact, turnedTrueAfter }: FactResult, actions: ActionRecord[]): boolean {
  const hasLeft = actions.some(
    ({ ordinal, effect }) => ordinal > action && ordinal <= turnedTrueAfter && effect?.route,
  );
  const entered = actions.flatMap((one) => (one.ordinal <= action && one.action?.element ? one.action.value : []));
  return !hasLeft || entered.some((value) => value.length > 2 && fact?.text.includes(value));
}

function witnessesFor({ about: { topic, action } }: Doubt, { witnesses, strayed }: Court): Witness[] {
  return witnesses.filter(({ result: { fact, turnedTrueAfter, heldBeforeReply } }) => {
    if (!fact || turnedTrueAfter < action || turnedTrueAfter === 0) return false;
    if (topic === 'refusal') return fact.kind === FactKind.SHOWS && turnedTrueAfter === action && !heldBeforeReply;
    return !isAbsence(fact) || (topic !== 'page' && topic !== 'label' && !strayed.has(turnedTrueAfter));
  });
}

export function weigh(doubt: Doubt, step: number, court: Court): { finding: Finding; question?: Question } {
  const { topic, action, operation = '' } = doubt.about;
  const id = `${action} ${topic === 'refusal' ? operation : 'outcome'}`;
  const [later, answer] = [witnessesFor(doubt, court), court.answers[id]];
  const witnesses = later.filter(({ result }) => !doubt.isGrave || bearsOn(action, result, court.actions));
  const [witness] = witnesses;
  const open: Finding = { ...doubt, weight: 'gap', goesOn: true };

  if (topic === 'refusal') {
    const shown = (expected: string | undefined, how: string): Finding => ({
      weight: 'proof',
      text: `${operation} is refused, and a check shows that: ${expected}, ${how}`,
    });
    const quoting = witnesses.find(({ result }) => result.inRefusal);
    if (!witness) return { finding: open };
    if (quoting) return { finding: shown(quoting.result.expected, 'as in the reply') };
    if (answer) return { finding: answer.yes ? shown(answer.shownBy, answer.why) : open };
    return { finding: open, question: { id, step, action, refusal: { operation, witnesses } } };
  }
  if (witness)
    return { finding: { weight: 'cleared', text: `${doubt.text}, but afterwards ${witness.result.expected}` } };
  if (topic === 'nothing' && later.length === 0)
    return { finding: { ...doubt, weight: 'failure', text: `suspected bug: ${doubt.text}` } };
  if (answer?.yes) return { finding: { weight: 'cleared', text: `${doubt.text}, but ${answer.why}` } };
  if (answer) return { finding: { ...doubt, weight: 'failure', text: `${doubt.text}, and ${answer.why}` } };
  const advice = 'If that is meant, add a check of what it now does, or run with --accept';
  const text = `${doubt.text}, and no later check shows that all is well. ${advice}`;
  return { finding: { ...open, text }, question: { id, step, action } };
}
