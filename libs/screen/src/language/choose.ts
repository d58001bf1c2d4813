// Of a text's readings, picks the one that a step is looking for. What no step looks for stays as it is drawn.
import { bareLabel, normalize, unquoted, wordLocator } from '../text.ts';
import { gistOf } from './fold.ts';

export class Want {
  readonly text: string;
  readonly gist: string;
  readonly #bare: string;
  readonly #locate: (normalized: string) => number;

  constructor(text: string) {
    this.text = text;
    this.gist = gistOf(text);
    this.#bare = bareLabel(text);
    this.#locate = wordLocator(bareLabel(unquoted(text)));
  }

  is(text: string): boolean {
    return bareLabel(text) === this.#bare;
  }

  isIn(text: string): boolean {
    return this.#locate(normalize(text)) >= 0;
  }

  /** But for its numbers. */
  isNearlyIn(text: string): boolean {
    return this.gist.includes('#') && /\p{L}/u.test(this.gist) && gistOf(text).includes(this.gist);
  }
}

export interface Wants {
  /** What the step names. */
  main: Want[];
  /** The gists of what it would like to find whole: its contract's texts, and the words around an earlier match. */
  beside: ReadonlySet<string>;
}

function fitOf(text: string, { main, beside }: Wants): number {
  const fits = main.map((want) => (want.is(text) ? 8 : want.isIn(text) ? 3 : Number(want.isNearlyIn(text))));
  return fits.reduce((sum, fit) => sum + fit, beside.has(gistOf(text)) ? 2 : 0);
}

/** Undefined if the text fits as well as it is, as data and a missing translation do. */
export function choose(drawn: string, readings: string[], wants: Wants): { text: string; at: number } | undefined {
  let best = { text: drawn, at: -1, fit: fitOf(drawn, wants) };
  for (const [at, text] of readings.entries()) {
    const fit = fitOf(text, wants);
    if (fit > best.fit) best = { text, at, fit };
  }
  if (best.at < 0) return undefined;
  return { text: wants.main.find((want) => want.is(best.text))?.text ?? best.text, at: best.at };
}
