import { createHash } from 'node:crypto';

/** In hexadecimal, cut to `length` digits. */
export const sha256 = (content: string | Uint8Array, length?: number): string =>
  createHash('sha256').update(content).digest('hex').slice(0, length);

/** Many of these are stored as ids, so what goes into one must not change. */
export const hashOfJson = (value: unknown, length?: number): string => sha256(JSON.stringify(value), length);
