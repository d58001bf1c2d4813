// Judges a check: whether its facts hold, and whether the page was fit to show that.

import { fitsPattern } from '@qa-agent/bugs/traffic';
import { BugKind, type Fact, FactKind, type FactResult, type PageHealth } from '@qa-agent/proto';
import { isAbsence } from '@qa-agent/screen/fact-texts';
import { display, wholeWordsFinder } from '@qa-agent/text/templates';
import { isOnUsualRoute, newErrorsOf } from './actions.ts';
import type { ActionEvidence, CheckEvidence, StepEvidence } from './evidence.ts';
import { acceptHint, detailsOfFacts, type Finding, proof, type Suspicion, unmetInWords } from './finding.ts';

export interface Setting {
  step: StepEvidence;
  accept: boolean;
  /** Those before the check, and its own step's. */
  actions: ActionEvidence[];
}

export function mentions(text: string, words: string): boolean {
  return words.trim() !== '' && wholeWordsFinder(words, 'any')(text).length > 0;
}

const wasEntered = ({ text }: Fact, actions: ActionEvidence[]): boolean =>
  text.length > 2 && actions.some(({ record }) => record.action?.element && record.action.value === text);

/** The sentence names a value, and the place for it is there with something else in it. */
function lacksNamedValue(
  { fact, placeFound, otherNumbers, lostTexts }: FactResult,
  sentence: string,
  actions: ActionEvidence[],
): boolean {
  if (!fact) return false;
  if (fact.relation) return placeFound && lostTexts.every((lost) => mentions(sentence, lost));
  const [text, value] = [display(fact.text), display(fact.value)];
  if (fact.kind === FactKind.LACKS) return mentions(sentence, text);
  if (fact.kind === FactKind.HAS_COUNT) return placeFound && mentions(sentence, text) && mentions(sentence, value);
  if (fact.kind !== FactKind.SHOWS) return placeFound && mentions(sentence, value);
  const numbers = text.match(/\d+(?:[.,]\d+)*/g) ?? [];
  if (otherNumbers) return numbers.every((number) => mentions(sentence, number));
  return mentions(sentence, text) && (placeFound || (!fact.within && wasEntered(fact, actions)));
}

/** Why no rewording or redesign can explain facts that do not hold, if that is so. */
function whyPlain(
  { facts, learned, screen, passedBefore, after }: CheckEvidence,
  { actions }: Setting,
): string | undefined {
  const unmet = facts.filter(({ holds, unclear }) => !holds && !unclear);
  const last = actions.findLast(({ record }) => record.ordinal <= after);
  // On another page, or after an action that went otherwise, the test may only be out of date.
  if (unmet.length === 0 || (last && last.usual?.standing !== 'hint' && !isOnUsualRoute(last))) return undefined;
  if (learned) {
    if (screen && screen.fingerprint === learned.baseline?.fingerprint && unmet.some(({ fact }) => fact?.fresh))
      return 'the screen is what it was before the step';
    const saysOtherwise = last?.record.effect?.openedDialog && !last.record.effect.usualText;
    const named = unmet.find((result) => lacksNamedValue(result, learned.sentence, actions));
    if (!named || saysOtherwise) return undefined;
    return named.fact?.relation ? 'all that the sentence is about is in its place' : 'the sentence names that value';
  }
  if (!passedBefore || last?.usual?.standing !== 'own') return undefined;
  const { effect, before } = last.record;
  if (last.usual.contract.changed && effect?.requested && screen?.fingerprint === before?.fingerprint)
    return 'the screen is what it was before the step';
  const wasSaved = actions.some((action) =>
    action.record.effect?.sent.some(({ values }) =>
      values.some(({ value }) => unmet.some(({ fact }) => fact?.kind === FactKind.SHOWS && fact.text === value)),
    ),
  );
  return wasSaved && effect?.usualText ? 'the test entered that value, and the server accepted it' : undefined;
}

function judgeUnmet(check: CheckEvidence, setting: Setting): Finding {
  const { facts, learned, screen, after } = check;
  const details = detailsOfFacts(facts, screen);
  const { expected, observed } = details;
  const text = unmetInWords(details);
  const why = whyPlain(check, setting);
  const suspicion: Suspicion | undefined = why
    ? {
        kind: BugKind.WRONG_RESULT,
        signature: setting.step.text,
        title: `Wrong result: expected ${expected}`,
        expected,
        observed: `${observed}; ${why}`,
        actionId: setting.actions.findLast(({ record }) => record.ordinal <= after)?.record.id,
      }
    : undefined;
  if (suspicion) return { weight: 'failure', text, details, suspicion };
  if (!learned) {
    const isUnclear = facts.some(({ holds, unclear }) => !holds && unclear);
    const isReworded = facts.some(({ holds }) => !holds) && isUnclear && check.passedBefore;
    return { weight: isUnclear ? 'gap' : 'failure', text: isReworded ? `${text}. ${acceptHint}` : text, details };
  }
  if (!learned.isGoal)
    return { weight: 'gap', text: `${text}. ${learned.note ?? 'The sentence may no longer hold'}`, details };
  // Whatever the goal did after its write, such as closing a dialog, a later check need not depend on.
  const writer = setting.step.actions.findLast(({ record }) => record.effect?.sent.length);
  return {
    weight: 'doubt',
    text: `every action replayed, but the usual outcome did not follow: ${text}`,
    details,
    about: { topic: 'route', action: writer?.record.ordinal ?? after },
  };
}

function judgeHealth(check: CheckEvidence, health: PageHealth, { accept, actions }: Setting): Finding[] {
  const { usual, screen, after, facts } = check;
  const { route = '', asksForPassword, pageStatus = 0 } = health.surroundings ?? {};
  const expected = facts.map((fact) => fact.expected).join('; ');
  const about = (observed: string): Pick<Finding, 'text' | 'details'> => ({
    text: `${expected}, but that proves nothing: ${observed}`,
    details: { expected, observed, screen },
  });
  if (health.blank) return [{ weight: 'gap', ...about('the page is blank') }];
  if (health.unloaded && (!accept || health.failedRead))
    return [{ weight: 'gap', ...about(`the page has not loaded, as ${health.unloaded}`) }];
  if (accept) return [];
  const last = actions.find(({ record }) => record.ordinal === after);
  const thrown = last && newErrorsOf(last).find((error) => error.startsWith('uncaught '));
  // A page that has stayed was reached by an earlier action, which has its own contract and its own doubts.
  const isNew = !health.stayed;
  const strangeness = [
    thrown &&
      last.record.effect?.newTexts.length &&
      !last.record.effect.usualText &&
      `the page threw ${display(thrown)}`,
    health.emptied && usual?.hasRows && 'all of its rows are gone',
    isNew && pageStatus > 0 && pageStatus !== usual?.pageStatus && `the page came with status ${pageStatus}`,
    isNew && (usual ? asksForPassword && !usual.asksForPassword : health.bounced) && 'the page asks to sign in',
    isNew &&
      usual &&
      !fitsPattern(display(usual.route), display(route)) &&
      `this is ${display(route)}, and not ${display(usual.route)} as before`,
    isNew &&
      health.lostHeadings &&
      `the page has lost its heading ${JSON.stringify(display(usual?.headings[0] ?? ''))}`,
  ].find((reason) => typeof reason === 'string' && reason !== '');
  return typeof strangeness === 'string'
    ? [{ weight: 'doubt', ...about(strangeness), about: { topic: 'page', action: after } }]
    : [];
}

export function judgeCheck(check: CheckEvidence, setting: Setting): Finding[] {
  const { holds, facts, reversal, health, pageStatus, screen } = check;
  if (facts.length === 0 && !check.isJudged) return [{ weight: 'gap', text: 'the check has no result' }];
  if (!holds) return [judgeUnmet(check, setting)];
  if (reversal) {
    const details = detailsOfFacts(reversal.facts, reversal.screen);
    const text = `${details.expected} at first, but once the app's requests and timers had ended, ${details.observed}`;
    return [{ weight: reversal.facts.some(({ unclear }) => unclear) ? 'gap' : 'failure', text, details }];
  }
  const isMeant = setting.actions.some(({ expectedError }) => expectedError === pageStatus);
  if (pageStatus >= 500 && !isMeant) {
    const observed = `the page came with status ${pageStatus}`;
    return [
      {
        weight: 'gap',
        text: `${observed}, so no check counts on it`,
        details: { expected: 'a page that loads', observed, screen },
      },
    ];
  }
  const needsHealth = !check.isJudged && facts.some(({ fact }) => fact && isAbsence(fact));
  if (needsHealth && !health) return [{ weight: 'gap', text: 'nothing shows that the page had loaded' }];
  const objections = health && !(isMeant && pageStatus > 0) ? judgeHealth(check, health, setting) : [];
  if (objections.length > 0) return objections;
  const held = facts.map(({ expected, fact, turnedTrueAfter }) => {
    if (fact && isAbsence(fact) && health) return `${expected}, on a page that has loaded`;
    return turnedTrueAfter === check.after && check.after > 1
      ? `${expected}, which was not so before the last action`
      : expected;
  });
  return [proof(`${check.isJudged ? 'a model found it true, and the screen bears that out: ' : ''}${held.join('; ')}`)];
}
