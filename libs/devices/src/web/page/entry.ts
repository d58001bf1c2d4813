export type Entry =
  /** Its text is selected. */
  | { way: 'keys' }
  /** It takes no keys. */
  | { way: 'picker' }
  /** It has the focus, and keeps a selection of its own. */
  | { way: 'code'; selectAll: string }
  /** `limits` are the highest values of its sections. */
  | { way: 'sections'; limits: number[] };
