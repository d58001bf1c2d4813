// What has not loaded is absent too, so a check of absence first asks whether the page has loaded.
import { create } from '@bufbuild/protobuf';
import { fitsPattern, hasFailed, outcomeInWords, outcomeOf, type Sorted } from '@qa-agent/bugs/traffic';
import {
  ActionKind,
  Grouping,
  Noise,
  type PageHealth,
  PageHealthSchema,
  type Screen,
  type Surroundings,
  WriteOutcome,
} from '@qa-agent/proto';
import {
  ancestorsOf,
  elementAt,
  isControl,
  labelOf,
  maskVarying,
  nearest,
  quote,
  routePatternOf,
} from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { ageOf, firstReadMs, isPageLoad, longestReadMs, slowestReadMs } from '../wait/request-watch.ts';

/** A sign that the page has not loaded. One with no `why` is waited for, and then put up with. */
export interface Delay {
  patienceMs: number;
  why?: string;
  hasFailed?: boolean;
}

const mostKept = 50;
// Data that the page usually asks for may be cached this time.
const unsentReadMs = 1000;
// The page needs a moment to act on a reply.
const renderingMs = 60;
const shortWithEllipsis = /^(\S+ ){0,2}\S*\p{L}\s?(…|\.{3})$/u;
const returnParameter = /[?&](next|continue|from|back|goto|destination|callback_?url|(redirect|return)\w*)=/i;

const headingsOn = ({ elements }: Screen): string[] =>
  elements.filter(({ role, text }) => role === 'heading' && text).map(({ text }) => text);
const sharesOne = (a: string[], b: string[]): boolean =>
  a.some((text) => b.includes(text)) || a.some((text) => b.map(maskVarying).includes(maskVarying(text)));
const rowsOn = (screen: Screen | undefined): number =>
  screen?.elements.filter(
    ({ grouping }, at) =>
      grouping === Grouping.ITEM &&
      !ancestorsOf(screen, at).some((outer) => elementAt(screen, outer).role === 'navigation'),
  ).length ?? 0;

/** "Good evening, Ada" heads the page that "Good morning, Ada" did. */
function isAlike(a: string, b: string): boolean {
  if (a === b) return true;
  const [own = [], other = []] = [a, b].map((text) => maskVarying(text).split(' '));
  return 2 * own.filter((word) => other.includes(word)).length >= Math.max(own.length, other.length);
}

export const isBlank = ({ elements }: Screen): boolean =>
  !elements.some((one) => labelOf(one) || one.value || one.picture);

export function busyMarkersOn(screen: Screen): string[] {
  const isMarker = (at: number): boolean => {
    const { busy, role, value, text, parent } = elementAt(screen, at);
    if (busy || (role === 'progressbar' && !value)) return true;
    if (role !== 'text' || !shortWithEllipsis.test(text) || isControl(elementAt(screen, parent))) return false;
    // A row's own text may be cut short in the same way.
    const item = nearest(screen, at, Grouping.ITEM);
    if (screen.elements[item ?? -1]?.isAside) return true;
    return (
      item === undefined || !screen.elements.some((one, other) => one.grouping === Grouping.ITEM && other !== item)
    );
  };
  return screen.elements.flatMap((one, at) => (isMarker(at) ? labelOf(one).slice(0, 60) || one.role : []));
}

function hasStayed(lease: Lease, screen: Screen): boolean {
  const { before, kind } = lease.history.at(-1) ?? {};
  const isLoad = kind === ActionKind.OPEN || kind === ActionKind.RELOAD;
  if (!before || isLoad || routePatternOf(before.url) !== routePatternOf(screen.url)) return false;
  return headingsOn(before).length === 0 || sharesOne(headingsOn(before), headingsOn(screen));
}

/** The latest of each operation since the action that led to this page. */
function readsFor(lease: Lease, screen: Screen): Sorted[] {
  const route = routePatternOf(screen.url);
  const arrival = lease.history.findLast(
    ({ before, span }) =>
      !before ||
      routePatternOf(before.url) !== route ||
      lease.requests.sorted(span).some(({ call }) => isPageLoad(call)),
  );
  const all = lease.requests.sortedSince(arrival?.span);
  const onPage = all.slice(all.findLastIndex(({ call }) => isPageLoad(call)) + 1);
  const reads = onPage.filter(({ role, call }) => role === 'read' && (call.kind === 'data' || call.kind === 'code'));
  return [...new Map(reads.map((read) => [read.name, read])).values()];
}

function readDelays(lease: Lease, screen: Screen, usual: Surroundings | undefined, timeoutMs: number): Delay[] {
  const reads = readsFor(lease, screen);
  const patterns = usual?.reads.map(display) ?? [];
  const isUsual = ({ name }: Sorted): boolean => patterns.some((pattern) => fitsPattern(pattern, name));
  const isOneUnsent = patterns.some((pattern) => !reads.some(({ name }) => fitsPattern(pattern, name)));
  const isOwn = ({ noise, unknownSite }: Sorted): boolean => !unknownSite && noise !== Noise.STAGED;
  const isNeeded = (read: Sorted): boolean => isUsual(read) || (isOwn(read) && read.call.kind === 'code');

  const open = [...reads.filter((read) => isNeeded(read) && read.call.pending), ...lease.requests.openReads(reads)];
  const waiting = open.flatMap((read): Delay[] => {
    if (isNeeded(read))
      return [{ patienceMs: Math.max(timeoutMs, slowestReadMs), why: `${read.name} has no answer yet` }];
    const isUnknown = isOwn(read);
    if (ageOf(read.call) < (isUnknown ? Math.max(timeoutMs, firstReadMs) : longestReadMs))
      return [{ patienceMs: Math.max(timeoutMs, firstReadMs) }];
    const [marker] = isUnknown ? busyMarkersOn(screen) : [];
    if (marker) return [{ patienceMs: 0, why: `it shows ${quote(marker)}, and ${read.name} has no answer yet` }];
    lease.requests.noteLongPoll(read);
    return [];
  });

  // On a page that has stayed, what failed before the last action did not keep that action from its work.
  const recent = new Set((hasStayed(lease, screen) ? lease.requests.sorted() : reads).map(({ call }) => call));
  const failed = reads.filter((read) => {
    const [outcome, { status = 0 }] = [outcomeOf(read), read.call];
    if (!hasFailed(outcome)) return false;
    const meansNone = status >= 400 && status < 500 && ![401, 403, 408, 429].includes(status);
    return isUsual(read) || ((!usual || isOneUnsent) && isOwn(read) && recent.has(read.call) && !meansNone);
  });
  const failures = failed.map((read) => ({
    hasFailed: true,
    patienceMs: timeoutMs,
    why: `${read.name} ${outcomeInWords({ outcome: outcomeOf(read), status: read.call.status ?? 0 })}`,
  }));
  return [...failures, ...waiting, ...(isOneUnsent ? [{ patienceMs: unsentReadMs }] : [])];
}

function markerDelays(lease: Lease, screen: Screen, usual: Surroundings | undefined, timeoutMs: number): Delay[] {
  const before = hasStayed(lease, screen) ? lease.history.at(-1)?.before : undefined;
  const known = usual?.busyMarkers.map(display) ?? (before ? busyMarkersOn(before) : []);
  const saysBusy = screen.elements.some(({ busy }) => busy);
  return busyMarkersOn(screen)
    .filter((marker) => !sharesOne([marker], known))
    .map((marker) => ({
      patienceMs: timeoutMs,
      why: usual || saysBusy ? `it still shows ${quote(marker)}` : undefined,
    }));
}

export function delaysOn(
  lease: Lease,
  { screen, lookedAtMs }: { screen: Screen; lookedAtMs: number },
  usual: Surroundings | undefined,
  timeoutMs: number,
): Delay[] {
  const hasJustRead = readsFor(lease, screen).some(({ call }) => (call.endedAtMs ?? 0) > lookedAtMs - renderingMs);
  return [
    ...(hasJustRead ? [{ patienceMs: timeoutMs + slowestReadMs }] : []),
    ...(screen.loading ? [{ patienceMs: Math.max(timeoutMs, slowestReadMs), why: 'it is still loading' }] : []),
    ...(screen.pendingTimers > 0 || isBlank(screen) || lease.requests.isBusy(true) ? [{ patienceMs: timeoutMs }] : []),
    ...readDelays(lease, screen, usual, timeoutMs),
    ...markerDelays(lease, screen, usual, timeoutMs),
  ];
}

function wasBounced(lease: Lease, screen: Screen): boolean {
  const calls = lease.requests.sorted().map(({ call }) => call);
  const asked = calls.find(isPageLoad);
  const wasSentOn =
    lease.requests.current.isOpening && routePatternOf(asked?.url ?? screen.url) !== routePatternOf(screen.url);
  return wasSentOn || returnParameter.test(screen.url) || calls.some(({ status }) => status === 401);
}

export function healthOf(lease: Lease, screen: Screen, usual: Surroundings | undefined, delays: Delay[]): PageHealth {
  const asksForPassword = screen.elements.some(({ inputType }) => inputType === 'password');
  const loaded = readsFor(lease, screen).filter(
    (one) => one.call.kind === 'data' && !one.unknownSite && outcomeOf(one) === WriteOutcome.SUCCEEDED,
  );
  const kept = (texts: string[]): string[] => [...new Set(texts)].slice(0, mostKept).map(literal);
  const usualHeadings = usual?.headings.map(display) ?? [];
  return create(PageHealthSchema, {
    surroundings: {
      route: literal(routePatternOf(screen.url)),
      headings: kept(headingsOn(screen)).slice(0, 3),
      busyMarkers: kept(busyMarkersOn(screen)),
      reads: kept(loaded.map(({ name }) => name)).sort(),
      pageStatus: lease.requests.pageStatus(),
      asksForPassword,
      hasRows: rowsOn(screen) > 0,
    },
    blank: isBlank(screen),
    unloaded: delays.find(({ why }) => why)?.why,
    failedRead: delays.some((delay) => delay.hasFailed),
    emptied: rowsOn(screen) === 0 && rowsOn(lease.history.at(-1)?.before) > 1,
    stayed: hasStayed(lease, screen),
    lostHeadings:
      usualHeadings.length > 0 && !usualHeadings.some((usual) => headingsOn(screen).some((now) => isAlike(usual, now))),
    bounced: asksForPassword && wasBounced(lease, screen),
  });
}
