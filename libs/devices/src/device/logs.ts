export interface NetworkCall {
  method: string;
  url: string;
  /**
   * A page load, a call from script, a script's own download, a frame sent over a socket, or a fire-and-forget beacon.
   * An image with a query is a beacon.
   */
  kind: 'page' | 'data' | 'code' | 'socket' | 'beacon';
  startedAtMs: number;
  /** When the head of the reply came, if that was before the end. */
  answeredAtMs?: number;
  endedAtMs?: number;
  /** Until the head of the reply comes, or for a socket, any frame. */
  pending: boolean;
  /** From then until the body has come too. */
  receiving?: boolean;
  /** What was sent, as text, if it is under 512 KB. Analytics events are read from it. */
  body?: string;
  /** Tells the server to apply two sendings only once. */
  idempotencyKey?: string;
  status?: number;
  /** The body of the reply to a call that may write, or of an error page, under the same limit. */
  reply?: string;
  /** Asks for the reply to a read, which the browser has for as long as its page is open. */
  readReply?(): Promise<string | undefined>;
  /** Why no reply came. Unset for a call that the page itself cancelled. */
  failure?: string;
  mocked?: boolean;
  /** A page load inside a frame. */
  inFrame?: boolean;
  /** The addresses of the scripts that made it, or else of its document. */
  sources?: string[];
  /** A timer sent it that was set before the latest input, or that repeats. */
  unprompted?: boolean;
}

export interface UncaughtError {
  message: string;
  /** The address of the script that threw it. */
  source?: string;
}

export interface ConsoleLine {
  level: 'debug' | 'info' | 'warning' | 'error';
  text: string;
  atMs: number;
}

export interface DownloadedFile {
  name: string;
  state: 'pending' | 'complete' | 'failed';
  read(): Promise<Uint8Array>;
}

/** The lists only grow, so a length marks a moment. */
export interface DeviceLogs {
  /** Undefined where requests cannot be seen. */
  readonly calls: readonly NetworkCall[] | undefined;
  readonly uncaughtErrors: readonly UncaughtError[];
  /** The browser's console, or the app's part of the phone's log. */
  readonly console?: readonly ConsoleLine[];
  /** The app's own crashes and freezes, each with its report. A lost device is not one. */
  readonly crashes?: readonly string[];
  /** The origins of pages that were kept from loading because the target does not allow them. */
  readonly blockedPages?: readonly string[];
  /** Undefined where downloads cannot be seen. */
  readonly downloads?: readonly DownloadedFile[];
}
