// Waits for what an action causes, on signals and not on fixed sleeps, and describes it.
import { create } from '@bufbuild/protobuf';
import { ActionKind, type Effect, EffectSchema, type Screen, Source } from '@qa-agent/proto';
import { type Change, compareScreens, fingerprintOf, normalize, routePatternOf } from '@qa-agent/screen';
import { display, literal } from '@qa-agent/template';
import type { Lease } from './lease.ts';
import { Poll } from './poll.ts';

export interface Expectation {
  kind: ActionKind;
  source: Source;
  /** What it caused when it was learned. */
  remembered: Effect | undefined;
  /** For an action on a canvas: whether its pixels have changed. */
  redrawn?: () => Promise<boolean>;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface Aftermath {
  screen: Screen;
  effect: Effect;
  confirmed: boolean;
}

const quietKinds = new Set([ActionKind.TYPE, ActionKind.SELECT, ActionKind.HOVER, ActionKind.SCROLL, ActionKind.OPEN]);
const longestWaitMs = 30_000;
// Long enough for a clock to tick three times and give itself away.
const clockWatchMs = 3300;
const textsKept = 3;

export function needsEffect(kind: ActionKind): boolean {
  return !quietKinds.has(kind) && kind !== ActionKind.WAIT;
}

function showsRemembered(change: Change, remembered: Effect | undefined): boolean {
  const appeared = new Set(change.appeared.map(normalize));
  return remembered?.appeared.some((text) => appeared.has(normalize(display(text)))) ?? false;
}

/** How long to go on waiting once the page is idle. */
function patienceMs(change: Change, screen: Screen, { kind, source, remembered, timeoutMs }: Expectation): number {
  if (kind === ActionKind.WAIT)
    return !change.changed && (source === Source.PLANNER || remembered?.changed) ? timeoutMs : 0;
  if (!needsEffect(kind)) return 0;
  if (change.onlyDigits && source !== Source.EXACT) return clockWatchMs;
  if (remembered) {
    if (!change.changed) return remembered.changed ? timeoutMs : 0;
    if (remembered.appeared.length === 0) return 0;
    return screen.pendingTimers > 0 ? timeoutMs : 700;
  }
  if (change.changed) return 0;
  if (screen.pendingTimers > 0) return timeoutMs;
  return source === Source.EXACT ? 400 : 2000;
}

/** Waits until the page has stopped changing, as a person does before reading it. */
export async function settle(lease: Lease, signal: AbortSignal): Promise<Screen> {
  const poll = new Poll(signal);
  let screen = await lease.look();
  for (;;) {
    await poll.pause(100);
    const next = await lease.look();
    const isBusy = next.loading || lease.requests.isBusy(next.url, true) || next.elements.some(({ moving }) => moving);
    const isChanging = fingerprintOf(next) !== fingerprintOf(screen) || next.pendingTimers > 0;
    if (next.nativeDialog || (!(isBusy && poll.elapsedMs < 5000) && !(isChanging && poll.elapsedMs < 2000)))
      return next;
    screen = next;
  }
}

export async function awaitEffect(lease: Lease, before: Screen, expectation: Expectation): Promise<Aftermath> {
  const poll = new Poll(expectation.signal);
  let screen: Screen;
  let confirmed: boolean;
  let isRedrawn = false;
  for (let wasBusy = false; ; ) {
    // Asked first, so that the screen is never older than the end of the requests.
    const hasRequests = lease.requests.isBusy(before.url);
    screen = await lease.look();
    const inTree = compareScreens(before, screen);
    isRedrawn ||= !inTree.changed && (await expectation.redrawn?.()) === true;
    const change = { ...inTree, changed: inTree.changed || isRedrawn };
    confirmed = screen.documentId !== before.documentId || showsRemembered(change, expectation.remembered);
    const isStillBusy = screen.loading || lease.requests.isBusy(before.url);
    const isBusy = hasRequests || isStillBusy;
    if (screen.nativeDialog || poll.elapsedMs > Math.max(longestWaitMs, expectation.timeoutMs)) break;
    if (!isBusy && !wasBusy && (confirmed || poll.elapsedMs >= patienceMs(change, screen, expectation))) break;
    // The page needs a moment to act on a reply.
    wasBusy = hasRequests && screen.documentId === before.documentId;
    const hasJustLoaded = hasRequests && !wasBusy && !isStillBusy;
    if (!hasJustLoaded) await poll.pause();
  }
  if (expectation.source === Source.PLANNER) screen = await settle(lease, expectation.signal);

  const { changed, appeared } = compareScreens(before, screen);
  const { requested, writes, errors } = lease.requests.summary(before.url);
  const safe = (text: string): string => literal(lease.redact(text));
  const route = routePatternOf(screen.url);
  const focusOf = ({ elements }: Screen): string | undefined =>
    elements.find(({ focused, role }) => focused && role.endsWith('box'))?.ref;
  const effect = create(EffectSchema, {
    changed: changed || isRedrawn || (focusOf(screen) !== undefined && focusOf(screen) !== focusOf(before)),
    route: route === routePatternOf(before.url) ? '' : literal(route),
    appeared: appeared.slice(0, textsKept).map(literal),
    requested,
    writes: writes.map(safe),
    errors: errors.map((error) => safe(error).slice(0, 300)),
  });
  return { screen, effect, confirmed };
}
