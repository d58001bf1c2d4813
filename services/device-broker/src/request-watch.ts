// Tells the requests that an action caused from those that a page makes anyway.
import type { DeviceLogs, NetworkCall } from '@qa-agent/device';
import { routePatternOf } from '@qa-agent/screen';

export interface LogMark {
  calls: number;
  errors: number;
}

const safeMethods = new Set(['GET', 'HEAD', 'OPTIONS']);
const longestWriteMs = 20_000;
const longestReadMs = 3000;
// A new page may open a long poll at once, and the next step waits for what it needs anyway.
const longestReadOnNewPageMs = 300;

const nameOf = ({ method, url }: NetworkCall): string => `${method} ${routePatternOf(url)}`;
const mayWrite = ({ method, kind }: NetworkCall): boolean => kind !== 'beacon' && !safeMethods.has(method);
const sameHost = (a: string, b: string): boolean => URL.canParse(b) && new URL(a).hostname === new URL(b).hostname;

export class RequestWatch {
  readonly #logs: DeviceLogs;
  /** Requests known to stay open, such as long polls. */
  readonly #background = new Set<string>();
  #mark: LogMark = { calls: 0, errors: 0 };

  constructor(logs: DeviceLogs) {
    this.#logs = logs;
  }

  /** From now on, "caused" means after this moment. */
  mark(): void {
    for (const call of this.#caused()) {
      if (call.pending && call.kind === 'data' && Date.now() - call.startedAtMs > longestReadMs)
        this.#background.add(nameOf(call));
    }
    this.#mark = { calls: this.#logs.calls?.length ?? 0, errors: this.#logs.uncaughtErrors.length };
  }

  /** How many uncaught errors came after the latest action began. */
  get recentErrors(): number {
    return this.#logs.uncaughtErrors.length - this.#mark.errors;
  }

  #caused(): NetworkCall[] {
    const calls = this.#logs.calls ?? [];
    const stillOpen = new Set(
      calls
        .slice(0, this.#mark.calls)
        .filter(({ pending }) => pending)
        .map(({ method, url }) => method + url),
    );
    return calls
      .slice(this.#mark.calls)
      .filter((call) => !this.#background.has(nameOf(call)) && !stillOpen.has(call.method + call.url));
  }

  /** Whether a request is still worth waiting for. `thorough` is for checks that unloaded content would satisfy. */
  isBusy(pageUrl: string, thorough = false): boolean {
    const caused = this.#caused();
    const pageLoad = caused.findLastIndex(({ kind }) => kind === 'page');
    const startedAtMs = caused[0]?.startedAtMs ?? 0;
    return caused.some((call, position) => {
      if (!call.pending || call.kind === 'beacon') return false;
      const ageMs = Date.now() - call.startedAtMs;
      if (pageLoad >= 0 && position > pageLoad) return ageMs < (thorough ? longestReadMs : longestReadOnNewPageMs);
      if (call.kind === 'page' || (mayWrite(call) && sameHost(call.url, pageUrl))) return ageMs < longestWriteMs;
      return ageMs < longestReadMs && call.startedAtMs - startedAtMs < longestReadMs;
    });
  }

  summary(pageUrl: string): { requested: boolean; writes: string[]; errors: string[] } {
    const caused = this.#caused();
    const failed = caused
      .filter(({ kind }) => kind !== 'beacon')
      .filter(
        (call) =>
          (call.status ?? 0) >= 500 ||
          (sameHost(call.url, pageUrl) && (call.failure || (mayWrite(call) && (call.status ?? 0) >= 400))),
      );
    const errors = [
      ...failed.map((call) => `${nameOf(call)} gave ${call.status ?? call.failure}`),
      ...this.#logs.uncaughtErrors.slice(this.#mark.errors).map((error) => `uncaught ${error}`),
    ];
    const writes = this.#logs.calls ? caused.filter(mayWrite).map(nameOf) : ['requests that cannot be seen'];
    return {
      requested: caused.length > 0,
      writes: [...new Set(writes)].sort(),
      errors: [...new Set(errors)].slice(0, 10),
    };
  }
}
