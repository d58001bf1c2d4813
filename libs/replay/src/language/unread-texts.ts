// Keeps what a model has to read before a check of absence, or a count, can hold in another language.
import { type Phrasebook, type Screen, type Translation, TranslationWay, type UnreadAbsence } from '@qa-agent/proto';
import { asDrawn, fold, hasLetters, type Saying, sayingsOn, type Want, wholeOf } from '@qa-agent/screen/language';
import type { Lease } from '../lease/lease.ts';
import { type Denied, lastingIn, messageTest, namesTime, textsToClear } from './absences.ts';
import type { Reader } from './reader.ts';

/** A text that a check counts, or wants to be absent. */
export interface Asked {
  screen: Screen;
  want: Want;
  within: string;
  batchId: string;
}

const mostSeen = 20_000;

export class UnreadTexts {
  readonly absences: Omit<UnreadAbsence, '$typeName'>[] = [];
  readonly #lease: Lease;
  readonly #reader: Reader;
  readonly #cleared: Phrasebook['absences'];
  readonly #data: () => string[];
  /** Every text that has been drawn, or that a step has found by the catalogue. */
  readonly #seen = new Set<string>();
  /** What a step has found as all of a text, by its folded translation. A part may come back beside another number, and not be read. */
  readonly #seenWhole = new Map<string, string>();
  /** Texts that a step has found just as the test wrote them. */
  readonly #asWritten = new Set<string>();

  constructor(lease: Lease, reader: Reader, cleared: Phrasebook['absences'], data: () => string[]) {
    this.#lease = lease;
    this.#reader = reader;
    this.#cleared = cleared;
    this.#data = data;
  }

  noteDrawn(drawn: Screen): void {
    if (this.#seen.size < mostSeen) for (const one of sayingsOn(drawn)) this.#seen.add(wholeOf(one));
  }

  noteFound(want: Want, used: Translation[]): void {
    if (used.some(({ way }) => way === TranslationWay.BY_CATALOGUE)) this.#seen.add(want.text);
    for (const { text, shown } of used) if (want.is(text)) this.#seenWhole.set(fold(shown).key, want.text);
  }

  noteAsWritten(found: Saying[]): void {
    for (const { text } of found) this.#asWritten.add(text);
  }

  /** `namesAllLabels`: the test speaks this locale by itself, and nothing has had to be translated. */
  noteAbsence(asked: Asked, namesAllLabels: boolean): void {
    const [{ screen, want }, { catalogue }] = [asked, this.#reader];
    const isKnown = catalogue?.translates(want.text) || catalogue?.lacksTranslationOf(want.text);
    const time = { matters: namesTime(this.#denied(asked)) };
    const isUnexplained = (one: Saying): boolean => !this.#reader.explains(one, time);
    const drawn = asDrawn(screen);
    const before = this.#lease.history.at(-1)?.before;
    const mayBeMessage = messageTest(drawn, {
      before: before && asDrawn(before),
      translations: catalogue?.keysFor(want.text) ?? [],
      // Data is the same at home, so what is not cleared from there is wording that the catalogue lacks too.
      isAnywhere: catalogue !== undefined && !isKnown && this.#clearedOf(want).size > 0,
    });
    const knowsWording = catalogue !== undefined || namesAllLabels;
    const isSuspect = (one: Saying): boolean =>
      mayBeMessage(one) &&
      !this.#asWritten.has(one.text) &&
      hasLetters(lastingIn(wholeOf(one).slice(0, 1000), drawn.locale, this.#data()));
    const keys = [...this.#seenWhole].flatMap(([key, text]) => (want.is(text) ? key : []));
    const wasMet = !isKnown && (keys.length > 0 || [...this.#seen].some((text) => want.isIn(text)));
    const isOpen = (one: Saying): boolean => {
      if (!wasMet) return !knowsWording || isSuspect(one);
      // Its translation is read where it is all of a text, but not inside another.
      if (keys.length > 0) return keys.some((key) => fold(wholeOf(one)).key.includes(key));
      // It was drawn untranslated, as data is. A message may still say the same word in the page's language.
      return !knowsWording && isSuspect(one);
    };
    this.#note(asked, (one) => isOpen(one) && isUnexplained(one));
  }

  /** A count is too low if a text that was left over says the same in other words. */
  noteUncounted(asked: Asked, leftOver: string[]): void {
    const left = new Set(leftOver);
    this.#note(asked, (one) => left.has(wholeOf(one)));
  }

  #denied({ want, within }: Asked): Denied {
    return { text: want.text, within, locale: this.#lease.target.sourceLocale };
  }

  #clearedOf(want: Want): Set<string> {
    return new Set(this.#cleared.flatMap(({ text, among }) => (want.is(text) ? among : [])));
  }

  /** Has a model say that none of these texts is the wanted one. */
  #note(asked: Asked, isUnread: (one: Saying) => boolean): void {
    const { screen, want, batchId } = asked;
    const cleared = this.#clearedOf(want);
    const texts = textsToClear(asDrawn(screen), screen, this.#denied(asked), this.#data());
    const unread = new Map(texts.filter(([hash, one]) => !cleared.has(hash) && isUnread(one)));
    if (unread.size === 0) return;
    const shown = [...unread.values()].map((one) => wholeOf(one).slice(0, 300));
    this.absences.push({ text: want.text, unread: shown, hashes: [...unread.keys()], batchId });
  }
}
