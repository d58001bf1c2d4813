// In the test's own language: notes what each text that a step names is known by, for the other locales.
import type { Absence, FactResult, Landmark, Locator, Miss, Screen } from '@qa-agent/proto';
import { ancestorsOf, isInside } from '@qa-agent/screen';
import { distinctAmong, landmarkOf, type Saying, sayingsOn, Want, wholeOf } from '@qa-agent/screen/language';
import { isWorded, textsToClear } from './absences.ts';
import type { Language } from './language.ts';
import { type Sought, textsOf } from './sought.ts';

const mostForText = 2;
const mostForCount = 8;
const longestText = 400;
const mostCleared = 300;

/** Those in the smallest group around the element that has any. */
function closestTo(screen: Screen, index: number, sayings: Saying[]): Saying[] {
  const groups = ancestorsOf(screen, index).sort((a, b) => b - a);
  const group = groups.find((at) => sayings.some((one) => isInside(screen, one.index, at)));
  return group === undefined ? sayings : sayings.filter((one) => isInside(screen, one.index, group));
}

/** A heading repeats the texts inside it. */
function innermostOf(screen: Screen, sayings: Saying[]): Saying[] {
  const outer = new Set(sayings.flatMap(({ index }) => ancestorsOf(screen, index)));
  return sayings.filter(({ index }) => !outer.has(index));
}

export class Surveyor implements Language {
  sought: Sought = { batchId: '', main: [], beside: [] };
  readonly needsModel = false;
  readonly heldBack = undefined;
  readonly #data: () => string[];
  readonly #locale: string;
  readonly #landmarks = new Map<string, Landmark>();
  readonly #absences: Pick<Absence, 'text' | 'among'>[] = [];

  constructor(data: () => string[], locale: string) {
    this.#locale = locale;
    this.#data = data;
  }

  readonly look = (screen: Screen): Screen => screen;
  readonly read = this.look;
  readonly narrow = this.look;
  readonly explain = (miss: Miss): Miss => miss;
  readonly confirm = (): void => undefined;

  get notes(): Language['notes'] {
    return { learned: { landmarks: [...this.#landmarks.values()], absences: this.#absences } };
  }

  #note(screen: Screen, texts: string[], acted?: number): void {
    const data = this.#data();
    const sayings = sayingsOn(screen).filter((one) => !one.isPiece && wholeOf(one).length <= longestText);
    for (const text of texts.filter((one) => isWorded(one, data) && !this.sought.unwanted?.includes(one))) {
      const want = new Want(text);
      const fitting = sayings.filter((one) => want.isIn(wholeOf(one)));
      const whole = fitting.filter((one) => want.is(wholeOf(one)));
      const own = whole.filter(
        ({ index }) => acted !== undefined && (isInside(screen, index, acted) || isInside(screen, acted, index)),
      );
      const itself = own.filter(({ index }) => index === acted);
      const near = acted === undefined ? whole : closestTo(screen, acted, whole);
      const isCounted = this.sought.counted?.includes(text);
      const best =
        (isCounted ? [innermostOf(screen, fitting)] : [itself, own, near, fitting]).find(({ length }) => length > 0) ??
        [];
      const landmarks = (best === itself ? distinctAmong(best) : best.slice(0, mostForCount)).map((one) =>
        landmarkOf(screen, one, acted === undefined ? [] : texts),
      );
      for (const landmark of landmarks.sort((a, b) => a.twins - b.twins).slice(0, isCounted ? undefined : mostForText))
        this.#landmarks.set(JSON.stringify(landmark), landmark);
    }
  }

  async admit(screen: Screen, index: number): Promise<undefined> {
    this.#note(screen, this.sought.main, index);
  }

  noteSignature(screen: Screen, index: number, signed: Locator): void {
    this.#note(screen, textsOf(signed), index);
  }

  conclude(screen: Screen, results: FactResult[]): FactResult[] {
    if (results.every(({ holds }) => holds)) this.#note(screen, this.sought.main);
    for (const { text, within } of this.sought.absent ?? []) {
      if (!isWorded(text, this.#data())) continue;
      const want = new Want(text);
      const texts = textsToClear(screen, screen, { text, within, locale: this.#locale }, this.#data());
      const hashes = new Set(texts.flatMap(([hash, one]) => (want.isIn(wholeOf(one)) ? [] : hash)));
      this.#absences.push({ text, among: [...hashes].slice(0, mostCleared) });
    }
    return results;
  }
}
