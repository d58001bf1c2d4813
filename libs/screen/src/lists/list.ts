import type { Part } from '../values/parts.ts';

export interface Row {
  at: number;
  parts: Part[];
}

export interface Header {
  at: number;
  text: string;
  /** It is a text in a first row, and says nothing of its column's width. */
  isUnmarked?: boolean;
}

export interface List {
  container: number;
  /** The index of its first header or row. */
  start: number;
  headers: Header[];
  /** Its rows and its lines of totals. */
  lines: Row[];
  /** By the likeliest reading. A relation must not rest on that alone. */
  rows: Row[];
  /** It leads to other places, and holds no data. */
  isMenu: boolean;
  /** Nothing marks its rows but that they are alike and stand under each other. */
  isLoose: boolean;
}
