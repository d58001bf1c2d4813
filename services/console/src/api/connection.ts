import type { Connection, FieldProblem } from '@qa-agent/api';

export class ApiError extends Error {
  /** Zero when the gateway did not answer. */
  readonly status: number;
  readonly fields: FieldProblem[];

  constructor(status: number, message: string, fields: FieldProblem[] = []) {
    super(message);
    this.status = status;
    this.fields = fields;
  }
}

export const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/(?<![.?!])$/, '.');

export const connection: Connection = {
  headers: { 'x-qa-console': '1' },
  failure: (
    status,
    reason = status ? `the gateway answered ${status}` : 'the gateway cannot be reached',
    fields = [],
  ) => new ApiError(status, asSentence(reason), fields),
};

/** For a form's own checks, whose problems are shown as the gateway's are. */
export const fieldError = (field: string, problem: string): ApiError =>
  new ApiError(400, asSentence(problem), [{ field, problem }]);

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;
