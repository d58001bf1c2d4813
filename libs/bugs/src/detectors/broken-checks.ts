// Checks that no redesign can fail, and that have passed before as they are written now.
import { BugKind, Source, type StepResult, type Suspect, Verdict } from '@qa-agent/proto';
import { type CaseFile, shortHash } from './case-file.ts';

const isBusinessCheck = ({ check }: StepResult): boolean => check?.source === Source.EXACT && check.facts.length === 0;

/**
 * Covers the actions before the step, since a test that takes others may be at fault itself. For a business check it
 * covers its code and the words on the screen too, so that only a change of numbers leaves it the same.
 */
export async function checkHash(file: CaseFile, step: StepResult): Promise<string[]> {
  if (!step.events && !isBusinessCheck(step)) return [];
  // A skill's actions are left out, as a shared state may stand in for them.
  const earlier = file.steps.slice(0, file.steps.indexOf(step)).filter(({ skills }) => skills.length === 0);
  const taken = earlier.flatMap(({ actions }) => actions).filter((action) => file.actions.includes(action));
  const way = [file.general(step.text), ...taken.map((action) => file.keyOf(action))];
  if (step.events) return [shortHash(...way)];
  const screen = await file.tree(step.check?.screen);
  if (!screen) return [];
  const words = screen.elements.map(({ text }) => file.general(text).replace(/-?\p{Nd}+([.,]\p{Nd}+)*/gu, '0'));
  return [shortHash(...way, file.checkCode, ...new Set(words))];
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
  const title = `The event ${file.general(events.event)} ${titles[events.problem]}`;
  return [file.suspect(cause, { kind: BugKind.WRONG_TRACKING, signature: title, title, observed })];
}
