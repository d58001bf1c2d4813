// Judges an action's writes, against its contract if it has one.

import {
  fitsPattern,
  hasFailed,
  isOutage,
  isSocket,
  mapWrite,
  maskIds,
  outcomeInWords,
  type Pairing,
  pairWrites,
} from '@qa-agent/bugs/traffic';
import { ActionKind, type ActionRecord, BugKind, SideEffect, type Write, WriteOutcome } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { ActionEvidence } from './evidence.ts';
import { mayBeNeedless, mayOmitUnchanged } from './excuses.ts';
import { acceptHint, type Finding, proof } from './finding.ts';

export interface Circumstances {
  accept: boolean;
  /** Until then, a write that is under way or unsent may yet come right. */
  isSettled: boolean;
  /** The actions that come after this one in its step, and all of the test's. */
  rest: ActionEvidence[];
  all: ActionEvidence[];
}

export const sentBy = ({ record }: ActionEvidence): Write[] =>
  record.effect?.sent.map((write) => mapWrite(write, display)) ?? [];
export const pairingOf = (action: ActionEvidence): Pairing =>
  pairWrites(action.usual?.contract.writes ?? [], sentBy(action));

const isUnderWay = ({ outcome }: Write): boolean => outcome === WriteOutcome.WRITE_OUTCOME_UNSPECIFIED;
const inWords = (write: Write): string =>
  `${write.operation}${write.unknownSite && ` at ${write.unknownSite}`} ${outcomeInWords(write)}`;
const withoutIds = (operation: string): string => operation.replace(/ \S+/, (path) => maskIds(path));

function doubt({ record }: ActionEvidence, text: string, topic: 'write' | 'refusal', operation: string): Finding {
  return { weight: 'doubt', text, about: { topic, action: record.ordinal, operation } };
}

function failure({ record }: ActionEvidence, write: Write, expected: string): Finding {
  const signature = inWords({ ...write, operation: withoutIds(write.operation) });
  const observed = `after ${record.description}, ${inWords(write)}`;
  const mayBeOutage = isOutage(write.status);
  return {
    weight: 'failure',
    text: observed,
    details: { expected, observed, screen: record.after },
    suspicion: {
      kind: BugKind.FAILED_REQUEST,
      signature,
      title: signature,
      expected,
      observed,
      mayBeOutage,
      actionId: record.id,
    },
  };
}

/** Once is too little to fail a test on, so it is a gap until a replay shows it again. */
function breach(action: ActionEvidence, usual: Write, what: string, isPlain: boolean, now = what): Finding {
  const { record } = action;
  const observed = `after ${record.description}, ${usual.operation} ${now}`;
  if (action.usual?.standing !== 'own' || usual.unknownSite) return doubt(action, observed, 'write', usual.operation);
  const signature = `${withoutIds(usual.operation)} ${what}`;
  const expected = `${record.description} sends ${usual.operation} as it did when the test last passed`;
  const suspicion = {
    kind: BugKind.WRONG_REQUEST,
    signature,
    title: signature,
    expected,
    observed,
    actionId: record.id,
  };
  return {
    weight: 'gap',
    goesOn: true,
    text: `${observed}. ${acceptHint}`,
    details: { expected, observed, screen: record.after },
    suspicion: isPlain ? suspicion : undefined,
  };
}

/** The entries since the last write, this action's included. */
function entriesBefore(action: ActionEvidence, all: ActionEvidence[]): ActionRecord[] {
  const records = all.slice(0, all.indexOf(action) + 1).map(({ record }) => record);
  const since = records.slice(records.slice(0, -1).findLastIndex(({ effect }) => effect?.sent.length) + 1);
  return since.filter(({ action }) => action?.kind === ActionKind.TYPE || action?.kind === ActionKind.SELECT);
}

const unchangedBefore = (action: ActionEvidence, all: ActionEvidence[]): string[] =>
  entriesBefore(action, all).flatMap(({ effect, action }) =>
    effect?.alreadyEntered ? display(action?.value ?? '') : [],
  );

/** The form held all that the test entered, as it does where an earlier run's data is still there. */
export function hadNothingToSave(action: ActionEvidence, usual: Write, all: ActionEvidence[]): boolean {
  const unchanged = unchangedBefore(action, all);
  return (
    usual.values.some(({ value }) => unchanged.includes(value)) &&
    unchanged.length === entriesBefore(action, all).length
  );
}

function succeededBefore({ usual }: ActionEvidence, { operation }: Write): boolean {
  const fromContract = usual?.contract.writes.filter(({ outcome }) => !hasFailed(outcome)) ?? [];
  const patterns = [...fromContract.map((write) => write.operation), ...(usual?.accepted ?? [])];
  return patterns.some((pattern) => fitsPattern(pattern, operation));
}

/** For a write that no contract of the test's own says anything about. */
function judgeAlone(action: ActionEvidence, write: Write, { accept, isSettled, rest }: Circumstances): Finding[] {
  const { outcome, operation, status } = write;
  if (outcome === WriteOutcome.SUCCEEDED)
    return [proof(isSocket(write) ? 'the server answered over its socket' : `the server accepted ${operation}`)];
  const isAccepted = (other: Write): boolean => other.outcome === WriteOutcome.SUCCEEDED;
  // One that never ends, beside one that did, is a long poll.
  const hangs = isUnderWay(write) && isSettled && !isSocket(write) && !sentBy(action).some(isAccepted);
  if (!hasFailed(outcome) && !hangs) return [];
  if (rest.flatMap(sentBy).some((later) => later.operation === operation && isAccepted(later))) return [];
  if (write.unknownSite && !succeededBefore(action, write))
    return accept ? [] : [doubt(action, `after ${action.record.description}, ${inWords(write)}`, 'write', operation)];
  if (outcome !== WriteOutcome.REFUSED && !write.unknownSite) return [failure(action, write, `${operation} succeeds`)];
  if (accept) return [proof(`${inWords(write)}, which --accept takes as meant`)];
  const advice = `If that is meant, ${status >= 400 ? `add "expect-error: ${status}" to the step, or ` : ''}run with --accept`;
  const said = `after ${action.record.description}, ${inWords(write)}`;
  if (succeededBefore(action, write))
    return [{ weight: 'gap', goesOn: true, text: `${said}, which an earlier pass saw succeed. ${advice}` }];
  return [doubt(action, `${said}, and no check shows that refusal. ${advice}`, 'refusal', operation)];
}

function judgeSent(
  action: ActionEvidence,
  pair: Pairing['pairs'][number],
  sent: Write,
  around: Circumstances,
): Finding[] {
  const { usual, lostValue } = pair;
  const { operation, outcome } = sent;
  const isOwn = action.usual?.standing === 'own';
  if (hasFailed(usual.outcome)) {
    if (outcome === usual.outcome && sent.status === usual.status)
      return [proof(`${inWords(sent)}, as when the test last passed`)];
    if (outcome !== WriteOutcome.SUCCEEDED) return judgeAlone(action, sent, around);
    return [doubt(action, `${operation} was refused when the test last passed, and now succeeds`, 'write', operation)];
  }
  if (hasFailed(outcome) || (isUnderWay(sent) && around.isSettled)) {
    const expected = `${usual.operation} succeeds, as it did when the test last passed`;
    const mayBeMeant = sent.unknownSite || (outcome === WriteOutcome.REFUSED && action.usual?.hasOtherValues);
    return isOwn && !mayBeMeant ? [failure(action, sent, expected)] : judgeAlone(action, sent, around);
  }
  if (lostValue !== undefined && !unchangedBefore(action, around.all).includes(lostValue)) {
    const now = `is sent ${operation === usual.operation ? '' : `as ${operation}, `}without ${JSON.stringify(lostValue)}`;
    const isPlain = !mayOmitUnchanged(usual, sent, lostValue, entriesBefore(action, around.all));
    return [breach(action, usual, 'carries another value', isPlain, now)];
  }
  if (sent.repeated && !usual.repeated) return [breach(action, usual, 'is sent twice', true)];
  if (sent.redirected && !usual.redirected)
    return [breach(action, usual, 'is redirected, as when a session has ended', false)];
  if (outcome === WriteOutcome.ABANDONED && usual.outcome === WriteOutcome.SUCCEEDED && !action.record.effect?.route)
    return [doubt(action, `the page gave up ${operation} before its answer came`, 'write', operation)];
  return judgeAlone(action, sent, around).map((found) =>
    isOwn ? proof(`${found.text}, as when the test last passed`) : found,
  );
}

/** As making a cart does: it makes an empty thing, and the later write goes into that or carries what the test entered. */
const preparesFor = ({ operation, values }: Write, later: Write): boolean =>
  operation.startsWith('POST ') &&
  values.length === 0 &&
  (later.values.length > 0 || later.operation.includes(` ${operation.slice('POST '.length).replace(/\/?$/, '/')}`));

function judgeUnsent(action: ActionEvidence, usual: Write, others: Write[], around: Circumstances): Finding[] {
  if (!around.isSettled) return [];
  const { operation } = usual;
  if (hadNothingToSave(action, usual, around.all))
    return [{ weight: 'cleared', text: `${operation} was not sent, but the form already held what the test entered` }];
  const { pairs } = pairingOf(action);
  const later = pairs.slice(pairs.findIndex((pair) => pair.usual === usual) + 1);
  if (later.some(({ sent }) => sent?.outcome === WriteOutcome.SUCCEEDED && preparesFor(usual, sent)))
    return [doubt(action, `${operation} was not sent, though the write after it succeeded`, 'write', operation)];
  const [instead] = others;
  if (instead) {
    const carried = others.flatMap(({ values }) => values.map(({ value }) => value));
    const keepsValues = usual.values.every(({ value }) => carried.includes(value)) || instead.bodyUnseen;
    const now = `has given way to ${instead.operation}`;
    return keepsValues
      ? [doubt(action, `${operation} ${now}`, 'write', operation)]
      : [breach(action, usual, `${now}, which does not carry the same values`, false)];
  }
  const heir = around.all.find((other) => pairingOf(other).others.some((one) => fitsPattern(operation, one.operation)));
  if (heir) {
    const moved = pairingOf(heir).others.find((one) => fitsPattern(operation, one.operation));
    if (moved && !hasFailed(moved.outcome))
      return [doubt(heir, `${operation} is now sent by ${heir.record.description}`, 'write', operation)];
  }
  // An app that now asks first, or refuses the form, may have been changed on purpose.
  const { effect } = action.record;
  const saysOtherwise = !effect?.usualText && Boolean(effect?.newTexts.length || effect?.openedDialog);
  const isPlain =
    !saysOtherwise && !effect?.sideEffects.includes(SideEffect.FORM_VALIDATION) && !mayBeNeedless(action, usual);
  return [breach(action, usual, 'is not sent', isPlain && (!isSocket(usual) || usual.values.length > 0))];
}

export function judgeWrites(action: ActionEvidence, around: Circumstances): Finding[] {
  if (action.record.effect?.requestsUnseen) return [];
  const isMeant = ({ status }: Write): boolean => status > 0 && status === action.expectedError;
  const { pairs, others } = pairingOf(action);
  // Beside a contract that is met, a write that it lacks is the action's only if it carries what the test entered.
  const isComplete = action.usual?.standing === 'own' && pairs.every(({ sent }) => sent);
  const own = others.filter((write) => !isMeant(write) && (!isComplete || write.values.length > 0));
  return [
    ...pairs.flatMap((pair) => {
      if (!pair.sent) return judgeUnsent(action, pair.usual, others, around);
      return isMeant(pair.sent) ? [] : judgeSent(action, pair, pair.sent, around);
    }),
    ...own.flatMap((write) => judgeAlone(action, write, around)),
  ];
}
