import type { ConsoleLine, DeviceLogs, DownloadedFile, NetworkCall, Tunnel, UncaughtError } from '../device/index.ts';

export const largestBody = 512 * 1024;
const bodyBudget = 32 * 1024 * 1024;
const urlBudget = 32 * 1024 * 1024;
const mostCalls = 100_000;
const mostLines = 5000;
const longestLine = 4000;

// Cut between words, since half a secret would not be recognised and masked.
function shortened(text: string): string {
  if (text.length <= longestLine) return text;
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', longestLine)))} …`;
}

/** Only for files that a person would fetch as a picture, and that carry data: tracking pixels. */
export function isPixel(url: string): boolean {
  return url.includes('?');
}

export function idempotencyKeyIn(headers: Record<string, string>): string | undefined {
  return Object.entries(headers).find(([name]) => /^(x-)?idempotency-key$/i.test(name))?.[1];
}

/** What all of a device's tabs have logged, in bounded memory. */
export class BrowserLogs implements DeviceLogs {
  readonly calls: NetworkCall[] = [];
  readonly uncaughtErrors: UncaughtError[] = [];
  readonly console: ConsoleLine[] = [];
  readonly crashes: string[] = [];
  readonly blockedPages: string[] = [];
  downloads: DownloadedFile[] | undefined;
  /** Set once requests go unlogged, after which nothing can be said about what an action caused. */
  overflow: string | undefined;
  readonly #withBodies = new Set<NetworkCall>();
  #bodySize = 0;
  #urlSize = 0;
  readonly #tunnel: Tunnel | undefined;

  constructor(tunnel?: Tunnel) {
    this.#tunnel = tunnel;
  }

  /** What a browser with no tunnel before it would have reported. */
  causeOf(url: string | undefined, failure: string): string {
    if (!this.#tunnel || !url || /ABORTED|BLOCKED|UNSAFE_PORT/.test(failure)) return failure;
    return this.#tunnel.causeOf(url) ?? failure.replace('SOCKS_CONNECTION', 'CONNECTION');
  }

  /** The page may be where `url` was redirected to. */
  causeForPage(url: string, failure: string): string {
    const last = this.calls.findLast(({ kind, inFrame }) => kind === 'page' && !inFrame);
    return this.causeOf(last?.url, this.causeOf(url, failure));
  }

  addCall(method: string, url: string, kind: NetworkCall['kind']): NetworkCall {
    const call = { method, url, kind, startedAtMs: Date.now(), pending: true };
    this.#urlSize += url.length;
    if (this.calls.length < mostCalls && this.#urlSize < urlBudget) this.calls.push(call);
    else this.overflow = 'the page made more requests than can be logged (100,000, or 32 MB of addresses)';
    return call;
  }

  /** The oldest bodies make room for the newest. */
  setBody(call: NetworkCall, body: string, part: 'body' | 'reply' = 'body'): void {
    if (body.length >= largestBody || call[part] !== undefined) return;
    call[part] = body;
    this.#withBodies.add(call);
    this.#bodySize += body.length;
    for (const oldest of this.#withBodies) {
      if (this.#bodySize <= bodyBudget) return;
      this.#bodySize -= (oldest.body?.length ?? 0) + (oldest.reply?.length ?? 0);
      oldest.body = oldest.reply = undefined;
      this.#withBodies.delete(oldest);
    }
  }

  addLine(level: ConsoleLine['level'], text: string): void {
    // Errors have room of their own, so that chatter cannot crowd them out.
    const room = level === 'error' ? 2 * mostLines : mostLines;
    if (this.console.length < room) this.console.push({ level, text: shortened(text), atMs: Date.now() });
  }

  addUncaughtError(report: string, source?: string): void {
    if (this.uncaughtErrors.length < mostLines)
      this.uncaughtErrors.push({ message: shortened(report.split('\n', 1)[0] ?? ''), source });
    this.addLine('error', `Uncaught ${report}`);
  }

  addBlockedPage(url: string): void {
    const { origin } = new URL(url);
    if (this.blockedPages.length < mostLines) this.blockedPages.push(origin);
    this.addLine('warning', `QA Agent did not open ${origin}, which is not an allowed origin`);
  }
}
