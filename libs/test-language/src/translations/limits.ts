import { megabyte } from '../files/limits.ts';

export const translationLimits = {
  fileBytes: 20 * megabyte,
  /** That one pattern matches, in all languages together. */
  files: 20_000,
  nesting: 32,
  /** A longer message is no label, and is left out. */
  messageCharacters: 5000,
  /** Of one message. Each plural or select in it multiplies them. */
  forms: 64,
} as const;
