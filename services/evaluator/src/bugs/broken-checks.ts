// Checks that no redesign can fail, and that have passed before as they are written now.
import { BugKind, Source, type StepResult, type Suspect, Verdict } from '@qa-agent/proto';
import { type CaseFile, shortHash } from './case-file.ts';

const isBusinessCheck = ({ check }: StepResult): boolean => check?.source === Source.EXACT && check.facts.length === 0;

/** For a business check it covers the words on the screen too, so that only a change of numbers leaves it the same. */
export async function checkHash(file: CaseFile, step: StepResult): Promise<string[]> {
  if (step.events) return [shortHash(file.general(step.text))];
  const screen = isBusinessCheck(step) ? await file.tree(step.check?.screen) : undefined;
  if (!screen) return [];
  const words = screen.elements.map(({ text }) => file.general(text).replace(/-?\p{Nd}+([.,]\p{Nd}+)*/gu, '0'));
  return [shortHash(file.general(step.text), ...new Set(words))];
}

const titles: Record<string, string> = {
  missing: 'is not sent',
  different: 'has the wrong properties',
  'too-many': 'is sent too often',
  'too-few': 'is sent too seldom',
  'out-of-order': 'is sent out of order',
};

export async function brokenChecks(file: CaseFile): Promise<Suspect[]> {
  const { problem: step, lastPass } = file;
  const [hash] = step?.verdict === Verdict.FAILED ? await checkHash(file, step) : [];
  if (!step || !hash || !lastPass?.checks.includes(hash)) return [];
  const [cause, { observed, events }] = [file.actions.at(-1), step];
  if (!events) {
    const route = file.routeOf(step.screen?.url);
    const signature = `${route} ${file.general(step.text)}`;
    const title = `Wrong figures on ${route}: ${observed.split('\n')[0]?.slice(0, 120)}`;
    return [file.suspect(cause, { kind: BugKind.WRONG_RESULT, signature, title, observed })];
  }
  // If the test no longer takes the same actions, it may be the test that stopped causing the event.
  if (!file.actions.every((action) => file.usually(action).length > 0 || action.source !== Source.PLANNER)) return [];
  const title = `The event ${file.general(events.event)} ${titles[events.problem]}`;
  return [file.suspect(cause, { kind: BugKind.WRONG_TRACKING, signature: title, title, observed })];
}
