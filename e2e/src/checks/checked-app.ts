import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';

/** The data that one test starts with. */
export interface OwnData {
  /** Whether the change made it differ from the samples. */
  changed: boolean;
  /** For an app that keeps its data in the browser: runs first in every page. */
  script?: string;
}

export interface CheckedApp {
  url: string;
  /** Gives the visitor who asks for `host` a copy of the samples, after `change`. Absent if the app is only read. */
  ownData?(host: string, change?: string): Promise<OwnData>;
  stop(): Promise<void>;
}

/** `change` is JavaScript, in which each key of `samples` is a variable. */
export function inBrowser<Data extends object>(
  samples: Data,
  scriptOf: (data: Data) => string,
): NonNullable<CheckedApp['ownData']> {
  return async (_host, change = '') => {
    const scope = structuredClone(samples);
    runInNewContext(change, scope);
    const data = JSON.parse(JSON.stringify(scope)) as Data;
    return { changed: !isDeepStrictEqual(data, samples), script: scriptOf(data) };
  };
}
