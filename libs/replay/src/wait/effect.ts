// Describes what an action caused.
import { create } from '@bufbuild/protobuf';
import { errorInWords, fitsPattern, mapWrite, type Sorted, writesOf } from '@qa-agent/bugs/traffic';
import {
  ActionKind,
  type Contract,
  type Effect,
  EffectSchema,
  Grouping,
  type Screen,
  SideEffect,
  Visibility,
} from '@qa-agent/proto';
import {
  type Change,
  compareScreens,
  contentTextsFirst,
  maskVarying,
  nearest,
  noticesOn,
  routePatternOf,
} from '@qa-agent/screen';
import { literal } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import type { PastAction } from '../lease/past-action.ts';

type Traffic = Pick<
  Effect,
  'requested' | 'writes' | 'errors' | 'sent' | 'requestsUnseen' | 'pageStatus' | 'metExpectedError'
>;

const textsKept = 3;
const longestText = 80;
const mostErrors = 10;
const mostWrites = 20;

const mayWrite = ({ call, role, purpose }: Sorted): boolean =>
  role === 'write' || (call.kind !== 'socket' && purpose === 'write');

export function trafficOf(lease: Lease, { span, expectedError, kind }: PastAction): Traffic {
  const { requests, redact, device } = lease;
  const all = requests.sorted(span).filter(({ name }) => name !== lease.language?.heldBack);
  const safe = (text: string): string => literal(redact(text));
  const errors = [
    ...all.flatMap((one) => errorInWords(one) ?? []),
    ...requests.ownErrors(span).map(({ message }) => `uncaught ${message}`),
  ];
  const writes = all.filter(mayWrite).map(({ call }) => `${call.method} ${routePatternOf(call.url)}`);
  return {
    requested: all.some(({ role }) => role !== 'other'),
    writes: device.logs.calls ? [...new Set(writes)].sort().map(safe) : ['requests that cannot be seen'],
    errors: [...new Set(errors)].slice(0, mostErrors).map((error) => safe(error).slice(0, 300)),
    sent:
      kind === ActionKind.WAIT
        ? []
        : writesOf(all, redact)
            .slice(0, mostWrites)
            .map((write) => mapWrite(write, literal)),
    requestsUnseen: !device.logs.calls,
    pageStatus: requests.pageStatus(span),
    metExpectedError: all.some(
      ({ role, call }) => role !== 'other' && expectedError !== undefined && call.status === expectedError,
    ),
  };
}

const maskNumbers = (text: string): string => text.replace(/\p{Nd}+/gu, '#');
/** More than a time of day does. */
const saysSomething = (text: string): boolean => /\p{L}/u.test(text.replace(/\d\s?[ap]m\b/gi, ''));

/** A clock's next second, or a counter's next number, is nothing by which to know an action. */
function tellingOf(appeared: string[], before: Screen): string[] {
  if (appeared.length === 0) return [];
  const earlier = new Set(before.elements.map(({ text }) => text.length <= longestText && maskNumbers(text)));
  return appeared.filter((text) => saysSomething(text) && !earlier.has(maskNumbers(text))).slice(0, textsKept);
}

function holdsOneOf(texts: string[], contract: Contract | undefined): boolean {
  const usual = contract?.texts.filter(saysSomething) ?? [];
  if (usual.length === 0 || texts.length === 0) return false;
  // Masking dates takes a calendar, which is slow to load and seldom needed.
  return [maskNumbers, maskVarying].some((mask) => {
    const masked = new Set(usual.map(mask).filter(saysSomething));
    return texts.some((text) => masked.has(mask(text)));
  });
}

export const bringsUsualText = ({ appeared }: Change, contract: Contract | undefined): boolean =>
  holdsOneOf(appeared, contract);

/** The texts that are part of the page, as a notice is not. */
export function lastingTexts(screen: Screen): string[] {
  return screen.elements
    .filter(({ text }, at) => text && text.length <= longestText && nearest(screen, at, Grouping.NOTICE) === undefined)
    .map(({ text }) => text);
}

export const isOnUsualRoute = (screen: Screen, contract: Contract | undefined): boolean =>
  !contract?.route || fitsPattern(contract.route, routePatternOf(screen.url));

// A checkbox takes the focus even if the tap does nothing.
const focusOf = ({ elements }: Screen): string | undefined =>
  elements.find(({ focused, role }) => focused && role.endsWith('box') && role !== 'checkbox')?.ref;
const dialogsOn = ({ elements, nativeDialog }: Screen): number =>
  elements.filter(({ grouping, visibility }) => grouping === Grouping.DIALOG && visibility === Visibility.IN_VIEW)
    .length + Number(nativeDialog !== '');

export function describeEffect(lease: Lease, past: PastAction, before: Screen, screen: Screen): Effect {
  const change = compareScreens(before, screen);
  const route = routePatternOf(screen.url);
  const hasNewNotice = [...noticesOn(screen).keys()].some((key) => !past.noticesBefore.has(key));
  const sideEffects = [
    lease.requests.sorted(past.span).some(({ call, role }) => call.kind === 'socket' && role === 'write') &&
      SideEffect.SOCKET_FRAME,
    screen.wroteStorage && SideEffect.STORAGE_WRITE,
    screen.refusedForm && SideEffect.FORM_VALIDATION,
    (lease.device.logs.downloads?.length ?? 0) > past.downloadsBefore && SideEffect.DOWNLOAD_BEGUN,
  ];
  return create(EffectSchema, {
    ...trafficOf(lease, past),
    changed: change.changed || (focusOf(screen) !== undefined && focusOf(screen) !== focusOf(before)),
    route: route === routePatternOf(before.url) ? '' : literal(route),
    appeared: contentTextsFirst(screen, change.appeared).slice(0, textsKept).map(literal),
    newTexts: tellingOf(change.appeared, before).map(literal),
    sideEffects: sideEffects.filter((one) => one !== false),
    openedDialog: dialogsOn(screen) > dialogsOn(before),
    alreadyEntered: past.entered !== '' && past.element?.value === past.entered,
    // With other data the page may have had the text already, which counts unless the app has something new to say.
    usualText:
      bringsUsualText(change, past.contract) || (!hasNewNotice && holdsOneOf(lastingTexts(screen), past.contract)),
  });
}
