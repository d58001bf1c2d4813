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
} from '@qa-agent/proto';
import { elementAt, type Found, isInside, quote } from '@qa-agent/screen';
import { asDrawn, languageOf, type Saying, sayingsOn, type Want, wholeOf } from '@qa-agent/screen/language';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { isWorded } from './absences.ts';
import { type Alignment, align, landmarksFor, type Terms, type Use } from './align.ts';
import type { Language } from './language.ts';
import { Reader, type Reading } from './reader.ts';
import { hasOwnId, isTheOnlyOne, type Label, mislabelling, namesakeTest } from './same-element.ts';
import type { Sought } from './sought.ts';
import { UnreadTexts } from './unread-texts.ts';
import { WriteGuard } from './write-guard.ts';

// A check does not line itself up with a text that may be about to change.
const staleTextMs = 1500;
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
  readonly #phrasebook: Pick<Phrasebook, 'landmarks'>;
  readonly #reader: Reader;
  readonly #guard: WriteGuard;
  readonly #unread: UnreadTexts;
  readonly #isMirrored: boolean;
  readonly #isSameLanguage: boolean;
  readonly #translations: Translation[] = [];
  /** Alignments that a step has rested on, by the text that is drawn. */
  readonly #aligned = new Map<string, Translation>();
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
    this.#unread = new UnreadTexts(lease, this.#reader, phrasebook.absences, data);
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
    return { translations: this.#translations, absences: this.#unread.absences };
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
    if (latest?.drawn !== drawn) this.#unread.noteDrawn(drawn);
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
        this.#unread.noteFound(want, used);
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
      this.#unread.noteAsWritten(found);
      this.#namesOwnLabels ||=
        (found.length > 0 && given.includes(want.text)) ||
        (this.#phrasebook.landmarks.length === 0 && this.#needsTranslation(want.text) && found.some(isOnButton));
    }
  }

  /** The likes of a text that have not been lined up with it. */
  #leftOver({ rivals }: Alignment): Translation[] {
    return rivals.filter(({ shown }) => !this.#pairs.has(shown));
  }

  #noteUncounted(screen: Screen, { fact, holds }: FactResult): void {
    const alignment = this.#alignments.find(({ want }) => want.text === display(fact?.text ?? ''));
    if (!holds || !alignment || this.#useOf(alignment.want) !== 'count') return;
    const pairs = this.#pairs;
    this.#unread.noteUncounted(
      { screen, want: alignment.want, within: display(fact?.within ?? ''), batchId: this.#sought.batchId },
      alignment.likes.filter((shown) => !pairs.has(shown)),
    );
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
    const { absent = [], batchId } = this.#sought;
    const namesAllLabels = this.#namesOwnLabels && this.#translations.length === 0;
    for (const { text, within } of absent) {
      const want = this.#reader.wants.main.find((one) => one.text === text);
      if (want && !this.#isSameLanguage && this.#needsTranslation(text))
        this.#unread.noteAbsence({ screen, want, within, batchId }, namesAllLabels);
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
