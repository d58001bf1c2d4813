// The sentences, each with a fault that makes it false and a harmless change that leaves it true.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const appNames = ['shop', 'tracker', 'todos', 'wiki'] as const;
export type AppName = (typeof appNames)[number];

export interface Change {
  what: string;
  /** Changes the test's own data before it starts: SQL for the shop, JavaScript for the todos and the wiki. */
  data?: string;
  /** Replaces the first text with the second in the pages and scripts that are served. */
  code?: [string, string];
  /** JavaScript with page-tools.ts, tried on each page until it has edited it. */
  page?: string;
}

export interface Sentence {
  /** The app and a name, such as shop-price-ascends. */
  id: string;
  app: AppName;
  kind: string;
  url: string;
  target?: 'german';
  /** Exact steps that lead to the check. */
  steps?: object[];
  expect: string;
  /** What the sentence means, as an expression with page-tools.ts. The agent never gets it. */
  truth: string;
  /** An expression whose first value `truth` gets as `before`. */
  before?: string;
  fault: Change;
  harmless: Change;
  /** Written without sight of the agent's code, and run only once that was finished. */
  heldOut?: boolean;
}

export function readSentences(): Sentence[] {
  return appNames.flatMap((app) => {
    const file = readFileSync(new URL(`sentences/${app}.yaml`, import.meta.url), 'utf8');
    const { sentences } = parse(file, { merge: true }) as { sentences: Record<string, Sentence> };
    return Object.entries(sentences).map(([name, sentence]) => ({ ...sentence, app, id: `${app}-${name}` }));
  });
}
