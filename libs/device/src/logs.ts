export interface NetworkCall {
  method: string;
  url: string;
  /** A page load, a call from script, or a fire-and-forget beacon. Images, styles and the like are not logged. */
  kind: 'page' | 'data' | 'beacon';
  startedAtMs: number;
  pending: boolean;
  status?: number;
  /** Why no reply came. Unset for a call that the page itself cancelled. */
  failure?: string;
}

/** Both lists only grow, so a length marks a moment. */
export interface DeviceLogs {
  /** Undefined where requests cannot be seen. */
  readonly calls: readonly NetworkCall[] | undefined;
  readonly uncaughtErrors: readonly string[];
}
