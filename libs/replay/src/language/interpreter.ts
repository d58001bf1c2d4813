// In another language than the test's: reads each screen back, by catalogue or by alignment, and guards what is only aligned.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Catalogue,
  type FactResult,
  type Miss,
  MissReason,
  type Phrasebook,
  type Screen,
  type Translation,
  TranslationSchema,
  TranslationWay,
  type UnreadAbsence,
} from '@qa-agent/proto';
import { elementAt, type Found, isInside, quote } from '@qa-agent/screen';
import { asDrawn, hasLetters, languageOf, type Saying, sayingsOn, type Want, wholeOf } from '@qa-agent/screen/language';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { type Denied, isWorded, lastingIn, messageTest, namesTime, textsToClear } from './absences.ts';
import { type Alignment, align, landmarksFor, type Terms, type Use } from './align.ts';
import type { Language } from './language.ts';
import { Reader, type Reading } from './reader.ts';
import { hasOwnId, isTheOnlyOne, type Label, mislabelling, namesakeTest } from './same-element.ts';
import type { Sought } from './sought.ts';
import { WriteGuard } from './write-guard.ts';

// A check does not line itself up with a text that may be about to change.
const staleTextMs = 1500;
const mostSeen = 20_000;
const harmless = [ActionKind.TYPE, ActionKind.HOVER, ActionKind.SCROLL];
const rightToLeft = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm'];

const scriptOf = (locale: string): string => new Intl.Locale(locale).maximize().script ?? '';
const isAligned = ({ way }: Translation): boolean => way === TranslationWay.BY_ALIGNMENT;

export class Interpreter implements Language {
  readonly #lease: Lease;
  /** What the test has typed or made up, which is never translated. */
  readonly #data: () => string[];
  /** Those of the locale's `vars`. */
  readonly #localeValues: string[];
  readonly #phrasebook: Pick<Phrasebook, 'landmarks' | 'absences'>;
  readonly #reader: Reader;
  readonly #guard: WriteGuard;
  readonly #isMirrored: boolean;
  readonly #isSameLanguage: boolean;
  readonly #translations: Translation[] = [];
  readonly #absences: Omit<UnreadAbsence, '$typeName'>[] = [];
  /** Alignments that a step has rested on, by the text that is drawn. */
  readonly #aligned = new Map<string, Translation>();
  /** Every text that has been drawn, or that a step has found by the catalogue. */
  readonly #seen = new Set<string>();
  /** What a step has found as all of a text. A part may come back beside another number or time, and not be read. */
  readonly #seenWhole = new Set<string>();
  readonly #asWritten = new Set<string>();
  /** The test speaks this locale by itself: through the locale's `vars`, or by being written in it. */
  #namesOwnLabels = false;
  #sought: Sought = { batchId: '', main: [], beside: [] };
  #soughtAtMs = 0;
  /** The latest whose element has been found, after which nothing more is lined up for it. */
  #admitted: Sought | undefined;
  #alignments: Alignment[] = [];
  #offered: Translation[] = [];
  #readings = new WeakMap<Screen, Reading>();
  /** How each screen that has been handed out was read, which later looks must not change. */
  readonly #handedOut = new WeakMap<Screen, Reading & { pairs: Map<string, Translation> }>();
  #latest: { drawn: Screen; isLate: boolean; isQuiet: boolean } | undefined;
  #unconfirmed: Translation[] = [];

  constructor(
    lease: Lease,
    data: () => string[],
    catalogue: Catalogue | undefined,
    phrasebook: Phrasebook,
    localeValues: string[],
  ) {
    const { sourceLocale, locale } = lease.target;
    this.#lease = lease;
    this.#data = data;
    this.#localeValues = localeValues;
    this.#phrasebook = phrasebook;
    this.#reader = new Reader({ sourceLocale, locale }, catalogue, phrasebook.wordings);
    this.#guard = new WriteGuard(lease);
    this.#isMirrored = rightToLeft.includes(scriptOf(sourceLocale)) !== rightToLeft.includes(scriptOf(locale));
    this.#isSameLanguage =
      languageOf(sourceLocale) === languageOf(locale) && scriptOf(sourceLocale) === scriptOf(locale);
  }

  get sought(): Sought {
    return this.#sought;
  }

  set sought(sought: Sought) {
    const { history, typed } = this.#lease;
    // The last action's texts may yet come up.
    const late = sought.action ? [] : (history.at(-1)?.contract?.texts ?? []);
    this.#reader.seek({ ...sought, beside: [...sought.beside, ...late] }, this.#data(), typed);
    if (sought.action && sought.action.kind !== ActionKind.WAIT) this.#guard.lower();
    [this.#sought, this.#soughtAtMs] = [sought, Date.now()];
    [this.#alignments, this.#offered, this.#unconfirmed, this.#latest] = [[], [], [], undefined];
    this.#readings = new WeakMap();
  }

  get heldBack(): string | undefined {
    return this.#guard.held;
  }

  get notes(): Language['notes'] {
    return { translations: this.#translations, absences: this.#absences };
  }

  get #pairs(): Map<string, Translation> {
    return new Map([...this.#aligned, ...this.#offered.map((one) => [one.shown, one] as const)]);
  }

  #readingOf(screen: Screen): Reading {
    const drawn = asDrawn(screen);
    const reading = this.#readings.get(drawn) ?? this.#reader.read(drawn, this.#pairs);
    this.#readings.set(drawn, reading);
    return reading;
  }

  read(screen: Screen): Screen {
    const reading = this.#readingOf(screen);
    if (reading.changes.size > 0 && !this.#handedOut.has(reading.screen))
      this.#handedOut.set(reading.screen, { ...reading, pairs: this.#pairs });
    return reading.screen;
  }

  #isLabel(want: Want): boolean {
    return this.#sought.action?.labels.includes(want.text) ?? false;
  }

  #useOf(want: Want): Use {
    if (this.#sought.action) return this.#isLabel(want) ? 'label' : 'place';
    return this.#sought.counted?.includes(want.text) ? 'count' : 'check';
  }

  #align(drawn: Screen): Alignment[] {
    const { catalogue, wants } = this.#reader;
    const data = this.#data();
    const open = wants.main.filter(
      ({ text }) => isWorded(text, data) && !this.#sought.unwanted?.includes(text) && !catalogue?.translates(text),
    );
    if (open.length === 0 || this.#phrasebook.landmarks.length === 0 || drawn.loading) return [];
    const isTaken = (one: Saying): boolean =>
      this.#reader.readingsOf(wholeOf(one), one.links).some(({ way }) => way === TranslationWay.BY_CATALOGUE);
    const { sourceLocale, locale } = this.#lease.target;
    const { landmarks } = this.#phrasebook;
    const terms: Terms = { sourceLocale, locale, landmarks, data, isMirrored: this.#isMirrored, isTaken };
    const reading = this.#reader.read(drawn, this.#aligned);
    const all = open.map((want) => align(drawn, reading, want, this.#useOf(want), terms));
    // What a catalogue does not have is data, more often than not.
    return catalogue ? all.map((one) => ({ ...one, rivals: [], guesses: [], likes: [], isInRows: false })) : all;
  }

  /** A row is never chosen by its place, but what merely stands around a page's own control chooses nothing. */
  #mayGuess(drawn: Screen, { want, isInRows }: Alignment): boolean {
    const { action } = this.#sought;
    if (!isInRows || !action?.incidental.includes(want.text)) return !isInRows;
    return harmless.includes(action.kind) || this.#labelsOn(drawn).every(hasOwnId);
  }

  look(drawn: Screen): Screen {
    const isLate = Date.now() - this.#soughtAtMs > staleTextMs;
    const isQuiet = drawn.pendingTimers === 0 && !this.#lease.requests.isBusy();
    const latest = this.#latest;
    this.#latest = { drawn, isLate, isQuiet };
    const isOver = this.#sought.isRepeated || (this.#sought.action && this.#isAdmitted);
    if (latest?.drawn !== drawn && this.#seen.size < mostSeen)
      for (const one of sayingsOn(drawn)) this.#seen.add(wholeOf(one));
    if (isOver || (latest?.drawn === drawn && latest.isLate === isLate && latest.isQuiet === isQuiet))
      return this.read(drawn);

    this.#alignments = this.#align(drawn);
    const before = this.#lease.history.at(-1)?.before;
    const isNew = ({ shown }: Translation): boolean =>
      !before || !sayingsOn(asDrawn(before)).some((one) => wholeOf(one) === shown);
    const offered = this.#alignments.flatMap((one) => {
      const all = [...one.guesses, ...one.sure];
      if (this.#sought.action) return this.#mayGuess(drawn, one) ? all : one.sure;
      return isLate || (isQuiet && all.some(isNew)) ? all : [];
    });
    if (JSON.stringify(offered) !== JSON.stringify(this.#offered)) {
      [this.#offered, this.#readings] = [offered, new WeakMap()];
      this.#lease.rereadHistory();
    }
    return this.read(drawn);
  }

  get #isAdmitted(): boolean {
    return this.#admitted === this.#sought;
  }

  /** Each label of the action, with the elements that had it on this page in the test's own language. */
  #labelsOn(drawn: Screen): Label[] {
    return this.#reader.wants.main
      .filter((want) => this.#isLabel(want))
      .map((want) => ({
        want,
        landmarks: landmarksFor(drawn, want, this.#phrasebook.landmarks),
        isMirrored: this.#isMirrored,
      }));
  }

  narrow(screen: Screen): Screen {
    const drawn = asDrawn(screen);
    const isNamesake = namesakeTest(this.#readingOf(drawn), this.#labelsOn(drawn));
    return isNamesake ? this.#reader.read(drawn, this.#pairs, (one) => !isNamesake(one)).screen : screen;
  }

  /** Notes how each wanted text was found, for the step's result and for a model to confirm. */
  #use(screen: Screen, acted?: number): Translation[] {
    const drawn = asDrawn(screen);
    const { changes, pairs } = this.#handedOut.get(screen) ?? { ...this.#readingOf(drawn), pairs: this.#pairs };
    const found = this.#reader.wants.main.flatMap((want): Translation[] => {
      const fitting = [...changes].filter(([, { text }]) => want.isIn(text) || want.isNearlyIn(text));
      const own = fitting.filter(([{ index }]) => acted !== undefined && isInside(drawn, index, acted));
      const used = (own.length > 0 ? own : fitting).flatMap(([one, { text, way }]) => {
        const pair = way === TranslationWay.BY_ALIGNMENT ? (pairs.get(wholeOf(one)) ?? pairs.get(one.text)) : undefined;
        return pair ?? (way ? create(TranslationSchema, { text, shown: one.text, way }) : []);
      });
      if (used.length > 0) {
        if (used.some(({ way }) => way === TranslationWay.BY_CATALOGUE)) this.#seen.add(want.text);
        if (used.some(({ text }) => want.is(text))) this.#seenWhole.add(want.text);
        return [...new Set([...used.slice(0, 1), ...used.filter(isAligned)])];
      }
      const left =
        this.#reader.catalogue?.lacksTranslationOf(want.text) && sayingsOn(drawn).find(({ text }) => want.is(text));
      return left
        ? [create(TranslationSchema, { text: want.text, shown: left.text, way: TranslationWay.LEFT_UNTRANSLATED })]
        : [];
    });
    return [...new Set(found)];
  }

  #keep(used: Translation[]): void {
    for (const one of used) {
      if (isAligned(one)) this.#aligned.set(one.shown, one);
      this.#translations.push({ ...one, batchId: this.#sought.batchId });
    }
  }

  async admit(screen: Screen, index: number): Promise<Found | undefined> {
    const { action } = this.#sought;
    const labels = this.#labelsOn(asDrawn(screen));
    const message = mislabelling(this.#readingOf(screen), index, labels, this.#reader);
    if (message) return { reason: MissReason.MISLABELLED, message };
    const used = this.#use(screen, index);
    const aligned = used.filter(isAligned);
    if (action && aligned.length > 0) {
      const isSure = !aligned.some(({ isGuess }) => isGuess) || isTheOnlyOne(asDrawn(screen), index, labels);
      if (
        !isSure ||
        !(harmless.includes(action.kind) || (await this.#guard.raise(action.contract, action.isOptional)))
      ) {
        this.#unconfirmed = [...aligned, ...this.#alignments.flatMap(({ rivals }) => rivals)];
        return { reason: MissReason.UNCONFIRMED, message: '' };
      }
    }
    this.#keep(used);
    this.#noteAsWritten(asDrawn(screen), index);
    // A list's options have yet to be found.
    if (action?.kind !== ActionKind.SELECT) this.#admitted = this.#sought;
    return undefined;
  }

  noteSignature(): void {}

  get needsModel(): boolean {
    if (!this.#sought.action) return false;
    return this.#alignments.some(({ rivals, isInRows }) => rivals.length > 0 && !isInRows);
  }

  /** Set where nothing at all is known of how the test's texts read here. */
  get #advice(): string {
    const { sourceLocale, locale } = this.#lease.target;
    const isLost = !this.#reader.catalogue && !this.#isSameLanguage && this.#phrasebook.landmarks.length === 0;
    return isLost && this.#sought.main.some((text) => this.#needsTranslation(text))
      ? `. To find it in ${locale}, give the target its \`translations\`, or let the test pass in ${sourceLocale} first, with that in its matrix`
      : '';
  }

  explain(miss: Miss): Miss {
    const isMissing = [MissReason.NOT_FOUND, MissReason.OTHER_CONTEXT, MissReason.NOT_ACCEPTED].includes(miss.reason);
    const rivals = isMissing && !this.#isAdmitted ? this.#alignments.flatMap((one) => one.rivals) : [];
    const asked = this.#unconfirmed.length > 0 ? this.#unconfirmed : rivals;
    const [first] = asked;
    if (!first) return miss.reason === MissReason.NOT_FOUND ? { ...miss, message: miss.message + this.#advice } : miss;
    const shown = [...new Set(asked.filter(({ text }) => text === first.text).map((one) => quote(one.shown)))];
    const message = `${quote(first.text)} may be ${shown.join(' or ')}, which a catalogue or a model has to confirm before it is acted on`;
    // The call that is due anyway answers for all that has been lined up so far.
    const unconfirmed = [...asked, ...this.#offered].map((one) => ({ ...one, batchId: this.#sought.batchId }));
    return {
      ...miss,
      reason: MissReason.UNCONFIRMED,
      message,
      nearest: [],
      unconfirmed: [...unconfirmed, ...this.#translations.filter(isAligned)],
    };
  }

  confirm(answers: Translation[]): void {
    for (const one of answers) this.#aligned.set(one.shown, one);
    if (answers.length > 0) this.#reader.learn(answers.flatMap(({ wording }) => wording ?? []));
  }

  /** Not the test's data, nor a text that it has written in the locale's own script. */
  #needsTranslation(text: string): boolean {
    const isInOtherScript = scriptOf(this.#lease.target.sourceLocale) === 'Latn' && !/\p{sc=Latin}/u.test(text);
    return isWorded(text, this.#data()) && !isInOtherScript;
  }

  /** Notes the wanted texts that the screen has just as the test wrote them. */
  #noteAsWritten(drawn: Screen, acted?: number): void {
    const given = this.#localeValues.filter((text) => !this.#lease.typed.includes(text) && isWorded(text, []));
    const isOnButton = ({ index }: Saying): boolean => index === acted && elementAt(drawn, index).role === 'button';
    for (const want of this.#reader.wants.main) {
      const found = sayingsOn(drawn).filter(({ text }) => want.is(text));
      for (const { text } of found) this.#asWritten.add(text);
      this.#namesOwnLabels ||=
        (found.length > 0 && given.includes(want.text)) ||
        (this.#phrasebook.landmarks.length === 0 && this.#needsTranslation(want.text) && found.some(isOnButton));
    }
  }

  #noteAbsence(screen: Screen, want: Want, within: string): void {
    const { catalogue } = this.#reader;
    if (this.#isSameLanguage || !this.#needsTranslation(want.text)) return;
    const isKnown = catalogue?.translates(want.text) || catalogue?.lacksTranslationOf(want.text);
    const isSeen =
      [...this.#seenWhole].some((text) => want.is(text)) || [...this.#seen].some((text) => want.isIn(text));
    if (!isKnown && isSeen) return;
    const drawn = asDrawn(screen);
    const before = this.#lease.history.at(-1)?.before;
    const mayBeMessage = messageTest(drawn, {
      before: before && asDrawn(before),
      translations: catalogue?.keysFor(want.text) ?? [],
      // Data is the same at home, so what is not cleared from there is wording that the catalogue lacks too.
      isAnywhere: catalogue !== undefined && !isKnown && this.#clearedOf(want).size > 0,
    });
    const knowsWording = catalogue !== undefined || (this.#namesOwnLabels && this.#translations.length === 0);
    const isSuspect = (one: Saying): boolean =>
      mayBeMessage(one) &&
      !this.#asWritten.has(one.text) &&
      hasLetters(lastingIn(wholeOf(one).slice(0, 1000), drawn.locale, this.#data()));
    const time = { matters: namesTime(this.#denied(want, within)) };
    const isUnread = (one: Saying): boolean => (!knowsWording || isSuspect(one)) && !this.#reader.explains(one, time);
    this.#noteUnread(screen, want, within, isUnread);
  }

  #denied({ text }: Want, within: string): Denied {
    return { text, within, locale: this.#lease.target.sourceLocale };
  }

  #clearedOf(want: Want): Set<string> {
    return new Set(this.#phrasebook.absences.flatMap(({ text, among }) => (want.is(text) ? among : [])));
  }

  /** Has a model say that none of these texts is the wanted one. */
  #noteUnread(screen: Screen, want: Want, within: string, isUnread: (one: Saying) => boolean): void {
    const cleared = this.#clearedOf(want);
    const unread = [...textsToClear(asDrawn(screen), screen, this.#denied(want, within), this.#data())].filter(
      ([hash, one]) => !cleared.has(hash) && isUnread(one),
    );
    if (unread.length === 0) return;
    const [hashes, texts] = [unread.map(([hash]) => hash), unread.map(([, one]) => wholeOf(one).slice(0, 300))];
    this.#absences.push({ text: want.text, unread: texts, hashes, batchId: this.#sought.batchId });
  }

  /** The likes of a text that have not been lined up with it. */
  #leftOver({ rivals }: Alignment): Translation[] {
    return rivals.filter(({ shown }) => !this.#pairs.has(shown));
  }

  /** A count is too low if a text that was left over says the same in other words. */
  #noteUncounted(screen: Screen, { fact, holds }: FactResult): void {
    const alignment = this.#alignments.find(({ want }) => want.text === display(fact?.text ?? ''));
    if (!holds || !alignment || this.#useOf(alignment.want) !== 'count') return;
    const pairs = this.#pairs;
    const left = new Set(alignment.likes.filter((shown) => !pairs.has(shown)));
    this.#noteUnread(screen, alignment.want, display(fact?.within ?? ''), (one) => left.has(wholeOf(one)));
  }

  /** Why a fact that does not hold may yet be true. */
  #doubtOn(screen: Screen, { fact }: FactResult): string | undefined {
    const want = this.#reader.wants.main.find(({ text }) => text === display(fact?.text ?? ''));
    if (!want || !this.#sought.unwanted?.includes(want.text)) {
      const [rival] = this.#alignments.flatMap((one) =>
        one.guesses.length > 0 && this.#useOf(one.want) !== 'count' ? [] : this.#leftOver(one),
      );
      return rival && `which text stands for ${quote(rival.text)} cannot be told`;
    }
    const sightings = [...this.#readingOf(screen).changes].filter(([, { text }]) => want.isIn(text));
    const others = sightings.map(([one]) =>
      this.#reader.catalogue?.sourcesOf(one.text).find((text) => !want.isIn(text)),
    );
    const [first] = sightings;
    return first && others.every(Boolean)
      ? `${quote(first[0].text)} also stands for ${quote(others[0] ?? '')}`
      : undefined;
  }

  conclude(screen: Screen, results: FactResult[]): FactResult[] {
    this.#keep(this.#use(screen));
    this.#noteAsWritten(asDrawn(screen));
    for (const { text, within } of this.#sought.absent ?? []) {
      const want = this.#reader.wants.main.find((one) => one.text === text);
      if (want) this.#noteAbsence(screen, want, within);
    }
    for (const result of results) this.#noteUncounted(screen, result);
    return results.map((result) => {
      if (result.holds) return result;
      const doubt = this.#doubtOn(screen, result);
      return doubt
        ? { ...result, unclear: true, observed: `${result.observed}; ${doubt}` }
        : { ...result, observed: result.observed + this.#advice };
    });
  }
}
