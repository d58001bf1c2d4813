// Shares a device's requests and errors out between its actions, and says which are worth waiting for.
import { readRequest } from '@qa-agent/bugs/analytics';
import { classify, isOpen, isThirdParty, type Sorted, type Terms } from '@qa-agent/bugs/traffic';
import type { DeviceLogs, NetworkCall, UncaughtError } from '@qa-agent/devices';
import { Noise, type Target } from '@qa-agent/proto';
import { siteOf } from '@qa-agent/screen';

/** From the start of one action to the start of the next. */
export interface Span extends Pick<Terms, 'named' | 'expected' | 'expectedError' | 'isOpening'> {
  /** Of the person who acted. */
  logs: DeviceLogs;
  firstCall: number;
  firstError: number;
  /** Unset while it is the latest. */
  end?: { call: number; error: number };
  pageUrl: string;
  /** The action's element is in a frame, whose site is then the app's too. */
  isInFrame?: boolean;
  /** Another program acted in it, at unknown times, so it does not show what a page sends by itself. */
  isForeign?: boolean;
  sorted?: { version: string; all: Sorted[] };
}

export const longestWriteMs = 30_000;
export const longestReadMs = 3000;
// With no earlier pass to go by, only time tells a slow list from a long poll.
export const firstReadMs = 10_000;
export const slowestReadMs = 15_000;
// A new page may open a long poll at once, and the next step waits for what it needs anyway.
const longestReadOnNewPageMs = 300;
const renderingMs = 500;

export const ageOf = ({ startedAtMs }: NetworkCall): number => Date.now() - startedAtMs;
export const isPageLoad = ({ kind, inFrame }: NetworkCall): boolean => kind === 'page' && !inFrame;

const openingSpan = (logs: DeviceLogs, from: Span['end']): Span => ({
  logs,
  firstCall: from?.call ?? 0,
  firstError: from?.error ?? 0,
  pageUrl: '',
  named: [],
  expected: [],
  isOpening: true,
});

export class RequestWatch {
  readonly #target: Target;
  readonly #redact: Terms['redact'];
  readonly #spans: Span[];
  readonly #unprompted = new Set<string>();
  /** Reads that are known to stay open. */
  readonly #longPolls = new Set<string>();
  /** Those that an action has been given up waiting for, which a check still does. */
  readonly #slowReads = new Set<string>();

  constructor(logs: DeviceLogs, target: Target, redact: Terms['redact']) {
    this.#target = target;
    this.#redact = redact;
    this.#spans = [openingSpan(logs, undefined)];
  }

  get current(): Span {
    return this.#spans.at(-1) as Span;
  }

  get #logs(): DeviceLogs {
    return this.current.logs;
  }

  /** One for each person. */
  get allLogs(): DeviceLogs[] {
    return [...new Set(this.#spans.map(({ logs }) => logs))];
  }

  /** The action just marked turns to another person, and takes what their browser has done since their last turn. */
  turnTo(logs: DeviceLogs): void {
    const last = this.#spans.findLast((span) => span.logs === logs && span.end);
    Object.assign(this.current, openingSpan(logs, last?.end), { sorted: undefined });
  }

  /** What comes from now on is the doing of an action that is about to be sent. */
  mark(
    terms: Partial<
      Pick<Span, 'named' | 'expected' | 'expectedError' | 'isOpening' | 'pageUrl' | 'isInFrame' | 'isForeign'>
    > = {},
  ): Span {
    for (const { call, name } of this.sorted())
      if (call.pending && ageOf(call) > longestReadMs) this.#slowReads.add(name);
    this.current.end = { call: this.#logs.calls?.length ?? 0, error: this.#logs.uncaughtErrors.length };
    this.#spans.push({ ...openingSpan(this.#logs, this.current.end), ...terms });
    return this.current;
  }

  /** For an action that did not reach the app after all. */
  unmark(): void {
    this.#spans.pop();
    this.current.end = undefined;
  }

  noteLongPoll({ name, role, call }: Sorted): void {
    if (role === 'read' && call.kind === 'data') this.#longPolls.add(name);
  }

  /** Those of an earlier pass, which need not be waited for to be known. */
  expectLongPolls(names: string[]): void {
    for (const name of names) this.#longPolls.add(name);
  }

  /** Not those that were merely slow. */
  provenLongPolls(): string[] {
    const lasts = ({ startedAtMs, endedAtMs = Date.now() }: NetworkCall): boolean =>
      endedAtMs - startedAtMs >= firstReadMs;
    const reads = this.#longPolls.size > 0 ? this.sortedSince() : [];
    return [
      ...new Set(
        reads
          .filter(({ name, call }) => this.#longPolls.has(name) && !call.status && lasts(call))
          .map(({ name }) => name),
      ),
    ];
  }

  #callsIn({ logs, firstCall, end }: Span): readonly NetworkCall[] {
    return logs.calls?.slice(firstCall, end?.call) ?? [];
  }

  /** A phone shows only the calls to its own server. */
  #partiesIn(span: Span): Pick<Terms, 'ownSites' | 'siteOf'> {
    const own = this.#callsIn(span).filter((call) => isPageLoad(call) || this.#target.mobile);
    const frames = (span.isInFrame && span.logs.calls?.filter(({ inFrame }) => inFrame)) || [];
    return {
      ownSites: [this.#target.url, span.pageUrl, ...[...own, ...frames].map(({ url }) => url)].map(siteOf),
      siteOf,
    };
  }

  sorted(span: Span = this.current): Sorted[] {
    const calls = this.#callsIn(span);
    const progress = calls.map((call) => [call.pending, call.receiving, call.body !== undefined].map(Number).join(''));
    const version = `${this.#unprompted.size} ${progress}`;
    if (span.sorted?.version === version) return span.sorted.all;
    const all = this.#classify(calls, span);
    span.sorted = { version, all };
    return all;
  }

  /** What a request that has yet to leave would be to the latest action. */
  preview(call: NetworkCall): Sorted[] {
    const earlier = this.#callsIn(this.current).filter(({ url, pending }) => !(pending && url === call.url));
    return this.#classify([...earlier, call], this.current).filter((one) => one.call === call);
  }

  #classify(calls: readonly NetworkCall[], span: Span): Sorted[] {
    const formats = this.#target.events?.formats ?? [];
    return classify(calls, {
      ...span,
      ...this.#partiesIn(span),
      redact: this.#redact,
      unprompted: span.isForeign ? new Set() : this.#unprompted,
      isAnalytics: ({ url, body = '' }) => readRequest(url, body, formats).length > 0,
    });
  }

  /** Of every action from the one that `first` belongs to. */
  sortedSince(first: Span | undefined = this.#spans[0]): Sorted[] {
    return this.#spans.slice(this.#spans.lastIndexOf(first as Span)).flatMap((span) => this.sorted(span));
  }

  /** The values that the test had named when a request was sent. */
  namedFor(call: NetworkCall): string[] {
    return this.#spans.findLast((span) => this.#callsIn(span).includes(call))?.named ?? [];
  }

  ownErrors(span: Span = this.current): UncaughtError[] {
    const errors = span.logs.uncaughtErrors.slice(span.firstError, span.end?.error);
    const parties = errors.length > 0 ? this.#partiesIn(span) : undefined;
    return errors.filter(({ source }) => parties && !isThirdParty(source, parties));
  }

  allOwnErrors(): UncaughtError[] {
    return this.#spans.flatMap((span) => this.ownErrors(span));
  }

  /** The status that the page came with, if that is an error and no mock's. With `span`, only if it loaded in that. */
  pageStatus(span?: Span): number {
    const { status = 0, mocked } = (span ? this.#callsIn(span) : this.#logs.calls)?.findLast(isPageLoad) ?? {};
    return status >= 400 && !mocked ? status : 0;
  }

  /** Reads that have yet to end, but for long polls. */
  openReads(among: Sorted[] = this.sorted()): Sorted[] {
    const earlier = this.#logs.calls?.slice(0, this.current.firstCall).filter(({ pending }) => pending) ?? [];
    const isReopened = (call: NetworkCall): boolean => earlier.some((one) => one !== call && one.url === call.url);
    return among.filter(
      ({ role, name, call }) => role === 'read' && isOpen(call) && !this.#longPolls.has(name) && !isReopened(call),
    );
  }

  /** The app's own data for the last action is slow, so what is missing from the screen may be only late. */
  get isSlow(): boolean {
    const reads = this.sorted().filter(({ role, noise }) => role === 'read' && noise !== Noise.THIRD_PARTY);
    // The page needs a moment to act on a reply.
    const hasJustEnded = reads.some(({ call }) => Date.now() - (call.endedAtMs ?? 0) < renderingMs);
    return hasJustEnded || this.openReads(reads).some(({ call }) => ageOf(call) < slowestReadMs);
  }

  /** Whether a request is still worth waiting for. `thorough` is for those that unloaded content would mislead. */
  isBusy(thorough = false): boolean {
    const all = this.sorted();
    const startedAtMs = all[0]?.call.startedAtMs ?? 0;
    const load = all.findLastIndex(({ call }) => isPageLoad(call));
    const reads = new Set(this.openReads(all).filter(({ name }) => !this.#slowReads.has(name)));
    return all.some((one, position) => {
      const { call, role } = one;
      if (role === 'write' || isPageLoad(call))
        return call.kind !== 'socket' && isOpen(call) && ageOf(call) < (call.pending ? longestWriteMs : longestReadMs);
      if (!reads.has(one)) return false;
      if (load >= 0 && position > load) return ageOf(call) < (thorough ? longestReadMs : longestReadOnNewPageMs);
      return ageOf(call) < longestReadMs && call.startedAtMs - startedAtMs < longestReadMs;
    });
  }
}
