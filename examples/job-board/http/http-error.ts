export type ErrorStatus = 404 | 413 | 500;

/** Ends a request with the error page for its status. */
export class HttpError extends Error {
  constructor(readonly status: ErrorStatus) {
    super(`HTTP ${status}`);
  }
}
