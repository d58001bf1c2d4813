export const megabyte = 1024 * 1024;

export const limits = {
  fileBytes: megabyte,
  nesting: 32,
  /** How much text the aliases of one file may repeat. */
  aliasedCharacters: megabyte,
  /** In one test, counting each use of a skill. */
  steps: 2000,
  skillDepth: 10,
  people: 10,
  /** Combinations of one test's matrix and rows. */
  variants: 1000,
  rows: 1000,
  uploadBytes: 50 * megabyte,
} as const;
