import type { Connection } from '@qa-agent/api';

export class ApiError extends Error {
  /** Zero when the gateway did not answer. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/(?<![.?!])$/, '.');

export const connection: Connection = {
  headers: { 'x-qa-console': '1' },
  failure: (status, reason = status ? `the gateway answered ${status}` : 'the gateway cannot be reached') =>
    new ApiError(status, asSentence(reason)),
};
