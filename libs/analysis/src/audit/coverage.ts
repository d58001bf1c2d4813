// Keeps count of what an audit could look at, so that silence is never mistaken for a clean result.
import type { Target } from '@qa-agent/proto';
import { leastHistory } from './performance.ts';
import type { ScreenPlace, Sight, Surveyed } from './sights.ts';

interface Compared {
  languages: boolean;
  times: boolean;
  vitals: boolean;
  screensLeftOut: number;
}

const pageOf = ({ test, ref }: ScreenPlace): string => `${test.variant} ${ref.place}`;
const screenOf = ({ test, ref }: ScreenPlace): string => `${test.variant} ${ref.fingerprint}`;
const opening = (text: string): string => text.slice(0, 40);

export class Coverage {
  readonly #surveys: Surveyed[];
  readonly #pagesWithAxe: Set<string>;
  readonly #faintTexts: Set<string>;
  readonly #screens = new Set<string>();
  readonly #webScreens = new Set<string>();
  readonly #webPages = new Set<string>();
  readonly #pictured = new Set<string>();
  #hasFrames = false;
  #lost = 0;

  constructor(surveys: Surveyed[]) {
    this.#surveys = surveys;
    this.#pagesWithAxe = new Set(surveys.filter(({ survey }) => survey.axeVersion).map(pageOf));
    const faint = surveys.flatMap(({ survey }) => survey.violations).filter(({ rule }) => rule === 'color-contrast');
    this.#faintTexts = new Set(faint.flatMap(({ spots }) => spots.map(({ text }) => opening(text))));
  }

  get screens(): number {
    return this.#screens.size;
  }

  hadAxe(place: ScreenPlace): boolean {
    return this.#pagesWithAxe.has(pageOf(place));
  }

  axeCalledFaint(text: string): boolean {
    return this.#faintTexts.has(opening(text));
  }

  noteLost(): undefined {
    this.#lost++;
  }

  note(sight: Sight, target: Target | undefined): void {
    this.#screens.add(screenOf(sight));
    if (sight.ref.screenshotKey) this.#pictured.add(screenOf(sight));
    if (target?.mobile || sight.screen.nativeDialog) return;
    this.#webScreens.add(screenOf(sight));
    this.#webPages.add(pageOf(sight));
    this.#hasFrames ||= sight.screen.elements.some(({ role }) => role === 'frame');
  }

  unchecked({ languages, times, vitals, screensLeftOut }: Compared): string[] {
    const lacking = (all: Set<string>, have: string[]): number =>
      all.size - new Set(have.filter((one) => all.has(one))).size;
    const withAxe = this.#surveys.filter(({ survey }) => survey.axeVersion);
    const [web, pages] = [this.#webScreens.size, this.#webPages.size];
    const withoutAxe = lacking(this.#webScreens, withAxe.map(screenOf));
    const unsurveyed = lacking(this.#webPages, this.#surveys.map(pageOf));
    const partial = new Set(this.#surveys.filter(({ survey }) => survey.partial).map(pageOf)).size;
    const unpictured = this.screens - this.#pictured.size;
    const history = `they need ${leastHistory} earlier runs of the same test`;
    const lines = [
      this.screens === 0 && 'Anything on screen: the run kept no screens.',
      web > 0 &&
        withAxe.length === 0 &&
        "axe-core's rules, and contrast above 2.5 to 1: run with --audit, or set `audit: true` on the target.",
      withAxe.length > 0 &&
        withoutAxe > 0 &&
        `axe-core's rules on ${withoutAxe} of ${web} screens: those that were passing, showed a toast, or ran without \`audit\`.`,
      withAxe.length === 0 &&
        unpictured > 0 &&
        `Contrast on ${unpictured} of ${this.screens} screens, which have no screenshot.`,
      unsurveyed > 0 &&
        `Clipped text, direction and web vitals on ${unsurveyed} of ${pages} pages, where no step stayed.`,
      partial > 0 && `Clipped text and direction towards the end of ${partial} of ${pages} pages, which are long.`,
      this.#hasFrames && "axe-core's rules, clipped text and direction inside frames.",
      web < this.screens && 'Clipped text and direction in native apps and dialogs.',
      !languages && "Untranslated text: it needs two languages in a test's matrix.",
      !times && `Step times: ${history}.`,
      web > 0 && !vitals && `Web vitals: ${history}.`,
      this.#lost > 0 && `${this.#lost} view trees or screenshots that have expired or cannot be read.`,
      screensLeftOut > 0 && `The run's last ${screensLeftOut} screens, which are past the limit.`,
    ];
    return lines.filter((line) => line !== false);
  }
}
