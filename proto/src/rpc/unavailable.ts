/** A service or server that cannot be reached now. The same call may work later. */
export class Unavailable extends Error {
  override name = 'Unavailable';

  constructor(what: string, cause?: unknown) {
    super(cause instanceof Error && cause.message ? `${what}: ${cause.message}` : what, { cause });
  }
}
