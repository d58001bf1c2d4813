// Judges what an action did on screen, against its contract if it has one.

import { fitsPattern } from '@qa-agent/bugs/traffic';
import type { ActionRecord } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { ActionEvidence, StepEvidence } from './evidence.ts';
import { type Finding, proof } from './finding.ts';
import { type Circumstances, judgeWrites, sentBy } from './writes.ts';

export const withoutNumbers = (text: string): string => text.replace(/\d+/g, '0');

const didNothing = ({ idle, effect }: ActionRecord): boolean =>
  idle && !effect?.changed && !effect?.requested && !effect?.sideEffects.length;

/** A borrowed contract raises only doubts, so it has no part in this. */
export const hasLostEffect = ({ record, usual }: ActionEvidence): boolean =>
  usual?.standing !== 'borrowed' && usual?.contract.changed === true && didNothing(record);

export function newErrorsOf({ record, usual }: ActionEvidence): string[] {
  if (!usual || usual.standing === 'borrowed') return [];
  const known = usual.contract.errors.map(withoutNumbers);
  return record.effect?.errors.filter((error) => !known.includes(withoutNumbers(display(error)))) ?? [];
}

export function isOnUsualRoute({ record, usual }: ActionEvidence): boolean {
  const route = display(record.effect?.route ?? '');
  // An action that was taken on its usual destination need not move.
  const path = record.after?.url.replace(/^[a-z]+:\/\/[^/]*|\?[^#]*|#(?!!?\/).*/gi, '') ?? '';
  const isThere = route === '' && fitsPattern(usual?.contract.route ?? '', path);
  return !usual || fitsPattern(usual.contract.route, route) || isThere;
}

export const lacksUsualTexts = ({ record, usual }: ActionEvidence): boolean =>
  Boolean(usual?.contract.texts.length) && !record.effect?.usualText;

export function routeInWords({ record, usual }: ActionEvidence): string {
  const [now, before] = [display(record.effect?.route ?? ''), usual?.contract.route];
  if (!before) return `${record.description} led to ${now}, and used to stay on its page`;
  return `${record.description} ${now ? `led to ${now}, and not` : 'did not lead'} to ${before} as before`;
}

function judgePage({ record, usual, expectedError }: ActionEvidence, accept: boolean): Finding[] {
  const status = record.effect?.pageStatus ?? 0;
  const isWrite = record.effect?.sent.some((write) => write.status === status);
  if (!status || isWrite || status === expectedError || status === usual?.contract.pageStatus) return [];
  const observed = `${record.description} leads to a page with status ${status}`;
  const details = { expected: 'a page that loads', observed, screen: record.after };
  if (status >= 500) return [{ weight: 'failure', text: observed, details }];
  return accept ? [] : [{ weight: 'doubt', text: observed, details, about: { topic: 'page', action: record.ordinal } }];
}

function judgeScreen(action: ActionEvidence): Finding[] {
  const { record, usual } = action;
  const { description, ordinal, effect, after: screen } = record;
  const expected = `${description} ${usual ? 'does what it did when the test last passed' : 'works without an error'}`;
  const doubt = (topic: 'texts' | 'nothing' | 'route', observed: string): Finding => ({
    weight: 'doubt',
    text: observed,
    details: { expected, observed, screen },
    about: { topic, action: ordinal },
  });
  if (hasLostEffect(action))
    return [{ ...doubt('nothing', `${description} no longer has any effect on screen`), isGrave: true }];
  const thrown = effect?.errors.find((error) => error.startsWith('uncaught '));
  if (!usual)
    return thrown && didNothing(record)
      ? [doubt('texts', `${description} did nothing but throw: ${display(thrown)}`)]
      : [];
  // A hint may come from a test that went elsewhere, so only a goal that strays is asked about: see goal-step.ts.
  if (usual.standing === 'hint') return [];
  const { texts, route, changed } = usual.contract;
  // A form that is refused stays where it is, or comes back at the address that it was sent to.
  const isFormBack = sentBy(action).some(
    ({ operation }) => !effect?.route || operation.split(' ')[1] === display(effect.route),
  );
  const doubts = [
    !isOnUsualRoute(action) && { ...doubt('route', routeInWords(action)), isGrave: isFormBack },
    lacksUsualTexts(action) && doubt('texts', `${description} did not bring up ${JSON.stringify(texts[0])} as before`),
    !lacksUsualTexts(action) &&
      changed &&
      record.idle &&
      !effect?.changed &&
      doubt('texts', `${description} changed nothing on screen`),
  ].filter((found) => found !== false);
  if (doubts.length > 0) return doubts;
  const did = [route && `led to ${route}`, texts.length > 0 && 'brought up its usual text']
    .filter(Boolean)
    .join(' and ');
  return did ? [proof(`${description} ${did}, as when the test last passed`)] : [];
}

export function judgeAction(action: ActionEvidence, around: Circumstances): Finding[] {
  const { effect, description } = action.record;
  if (!effect) return [{ weight: 'gap', text: `nothing is known of what came of ${description}` }];
  const onScreen = judgeScreen(action);
  const done = onScreen.length > 0 ? [] : [proof(`${description} was carried out`)];
  return [...done, ...judgeWrites(action, around), ...judgePage(action, around.accept), ...onScreen];
}

/** For a step, or an action in a `via`, with `expect-error`. */
export function judgeExpectedError(actions: StepEvidence['actions'], status: number, isSettled: boolean): Finding[] {
  const last = actions.at(-1)?.record;
  const writes = actions.flatMap(sentBy);
  const meant = writes.find((write) => write.status === status);
  if (meant || actions.some(({ record }) => record.effect?.metExpectedError))
    return [proof(`${meant?.operation ?? 'a request'} answers ${status}, as the step expects`)];
  if (!isSettled || !last || last.effect?.requestsUnseen) return [];
  const observed = writes.map(({ operation, status }) => `${operation} answers ${status || 'nothing'}`).join(', ');
  const details = {
    expected: `a request that fails with ${status}`,
    observed: observed || 'none does',
    screen: last.after,
  };
  return [{ weight: 'failure', text: `expected ${details.expected}, but ${details.observed}`, details }];
}
