/** What an app has stored, flattened to one value for each thing, such as "user/ada/email". */
export type Stored = Record<string, string>;

/** An app's own server, on loopback. */
export interface Server {
  port: number;
  /** Puts the stored state back as it was at the start. */
  reset(): Promise<void>;
  /** Read from the app's files or database, never from its pages. `localStorage` is the browser's, where it was read. */
  stored(localStorage: Stored): Promise<Stored>;
  stop(): Promise<void>;
}

export interface RealApp {
  name: string;
  version: string;
  url: string;
  /** Each request since the last reset, as "POST /path?query". */
  requests: string[];
  /** Set where `stored` or `touched` needs the browser's local storage: opening this page hands it over. */
  storageUrl?: string;
  reset(): Promise<void>;
  stored(): Promise<Stored>;
  /** With the `witness` option: the markup of each element that was pressed or typed into. */
  touched(): string[];
  stop(): Promise<void>;
}

/** The things that differ, with null for those that are gone. */
export function changesBetween(before: Stored, after: Stored): Record<string, string | null> {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
  return Object.fromEntries(keys.filter((key) => before[key] !== after[key]).map((key) => [key, after[key] ?? null]));
}
