// A model that goes wrong in a chosen way, as the planted cause of an agent error. It never sorts a failure.
import type { Reply, ScriptedRequest } from '@qa-agent/models/scripted-endpoint';

/** The planner's reply, from its prompt and the number of replies that it has given to this device. */
export type Planner = (prompt: string, turn: number) => object | string;

/** Acts on the first row of the table with `part` in it, after the row with `after`. */
export function tapping(prompt: string, part: string, after = '', kind = 'tap'): object {
  const rows = prompt.split('\n').filter((line) => /^ *\[\d+\]/.test(line));
  const row = rows.slice(rows.findIndex((line) => line.includes(after))).find((line) => line.includes(part));
  const actions = [{ instruction: `${kind} ${part}`, kind, element: Number(/\d+/.exec(row ?? '0')) }];
  return { reasoning: 'This leads to the goal.', status: 'act', actions };
}

export const claiming = (text: string): object => ({
  reasoning: 'The goal is met.',
  status: 'done',
  facts: [{ kind: 'shows', text }],
});

/** As a reasoner it calls every sentence false, and accepts every claim that a goal is met. */
export function erringReply({ system, text }: ScriptedRequest, planner: Planner, nextTurn: () => number): Reply {
  if (system.includes('TRIAGE')) return { status: 400 };
  if (system.includes('DEFECT')) return { json: { reasoning: 'Nothing is wrong.', defect: null } };
  if (system.includes('GOAL')) {
    const reply = planner(text, nextTurn());
    return typeof reply === 'string' ? reply : { json: reply };
  }
  if (system.includes('STATEMENT')) return { json: { reasoning: 'The screen does not show that.', holds: false } };
  const answers = [...text.matchAll(/^([A-D])\. (.*)$/gm)].map(([, letter, question = '']) => [
    letter,
    { why: 'So it seems.', yes: !question.includes('left the depot') && !question.startsWith('Is this true') },
  ]);
  return { json: Object.fromEntries(answers) };
}
