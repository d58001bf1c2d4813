// Suspects that wait for their replay, which comes once the exploration has given up its device.

import { mergePatterns } from '@qa-agent/bugs/traffic';
import { BugKind, type Step, type StepResult, type Suspect } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import type { Control } from './activities.ts';
import { expect, hover, notSee } from './exact-step.ts';
import { type Approach, byWay, type Trail } from './start.ts';

export interface Finding {
  suspect: Suspect;
  symptoms?: Suspect[];
  screen: number;
  /** Unset where the blame may lie with what was typed, or with the screen. */
  control?: Control;
  /** Set if it is less than a suspect, and gets one replay: what to say if that does not show it. */
  doubt?: string;
  /** A request had been held back on its page, so a replay has to show that it owes nothing to that. */
  isAfterHold?: boolean;
  /** The control that was used last, and its id. */
  last?: Control;
  id?: string;
  /** Where it showed on the timeline. */
  shownAt: StepResult | undefined;
  /** Tests that may reproduce it, the shortest first. */
  scripts: Trail[];
}

type Signs = Pick<Finding, 'suspect' | 'symptoms' | 'isAfterHold'>;

const mostFindings = 25;
// They must leave room for what is graver.
const mostVisual = 8;
const mostDoubtful = 6;
const mostAfterHold = 12;
const mostPreparations = 3;
const longestScript = 60;

/** A check that fails for as long as the screen shows what a model found. */
export function checkAgainst({ kind, quote, expected }: Suspect): Step {
  // An ellipsis may stand for `${unique}`.
  const isText = [BugKind.WRONG_COPY, BugKind.ERROR_PAGE].includes(kind) && quote !== '' && !quote.includes('…');
  return isText ? notSee(literal(quote)) : expect(literal(expected));
}

/** As the signatures of one fault do on the pages of two things, such as /jobs/a/apply and /jobs/b/apply. */
function differInOnePart(a: string, b: string): boolean {
  const [own = [], other = []] = [a, b].map((signature) => signature.split(' '));
  return (
    own.length === other.length && own.every((word, at) => word === other[at] || mergePatterns(word, other[at] ?? ''))
  );
}

/** With the pointer on the control before it is used, what that brings up is not taken for the tap's doing. */
function pointerFirst({ steps, ...from }: Trail, control: Control): Trail {
  return { ...from, steps: steps.toSpliced(-1, 0, hover(control)) };
}

function namesOf({ suspect, symptoms = [] }: Signs): string[] {
  return [suspect, ...symptoms].map(({ kind, signature }) => `${kind} ${signature}`);
}

export class Findings {
  readonly all: Finding[] = [];
  readonly #lookedAt = new Set<number>();
  /** Ways that left data behind, which a later screen may need. */
  readonly #preparations: Step[][] = [];

  /** Whether a control, or its like in another row or on another screen, is already under suspicion. */
  blames({ family, likeness, rowState, isLocal }: Control, on: number): boolean {
    const alike = this.all.filter(
      ({ control }) => control?.family === family && control.likeness === likeness && control.rowState === rowState,
    );
    // An exception says by itself whether it is the same one. Otherwise it takes two forms to show that their Save is one.
    const telling = alike.filter(
      ({ suspect, isAfterHold }) => suspect.kind !== BugKind.UNCAUGHT_EXCEPTION && !isAfterHold,
    );
    return alike.some(({ screen }) => screen === on) || telling.length >= (isLocal ? 2 : 1);
  }

  /** A fault need not give all its signs each time, so one in common is enough. */
  has(signs: Signs): boolean {
    const names = namesOf(signs);
    // One that came after a held request may never be confirmed, and must not hide one that did not.
    const standing = this.all.filter(({ isAfterHold }) => signs.isAfterHold || !isAfterHold);
    return standing.some((known) => namesOf(known).some((name) => names.includes(name)));
  }

  /** Whether a screen's visual flaws are wanted, which they are as it first shows. */
  looksAt(screen: number): boolean {
    const isFirst = !this.#lookedAt.has(screen);
    this.#lookedAt.add(screen);
    return isFirst && this.all.filter(({ suspect }) => suspect.screen).length < mostVisual;
  }

  notePreparation(way: Step[]): void {
    this.#preparations.push(way);
  }

  /** `approach` and `history` both end with the action that showed it. Answers false if there is no room. */
  add(finding: Omit<Finding, 'scripts'>, approach: Approach, history: Trail): boolean {
    const isTwin = ({ screen, suspect }: Finding): boolean =>
      screen === finding.screen &&
      suspect.kind === finding.suspect.kind &&
      differInOnePart(suspect.signature, finding.suspect.signature);
    if (this.has(finding)) return true;
    const weaker = this.all.findIndex((known) => known.isAfterHold && namesOf(known)[0] === namesOf(finding)[0]);
    if (weaker >= 0) this.all.splice(weaker, 1);
    if (this.all.some(isTwin)) return true;
    const { way, trail } = approach;
    const prepared = byWay({ ...approach, way: [...this.#preparations.slice(-mostPreparations).flat(), ...way] });
    const longer = [prepared, history].filter(
      ({ steps }) => steps.length > way.length && steps.length <= longestScript,
    );
    // What came between may change the screen again at the last action, as a row does that the pointer leaves.
    const ends = [...way.slice(0, 1), ...way.slice(-1)];
    const direct = finding.control && way.length > 2 ? [byWay({ ...approach, way: ends })] : [];
    // A way may name data that only this run has, and a test that makes its own is the better one to file.
    const surest = [...(trail ? [trail] : []), byWay(approach)];
    const pointed = surest
      .slice(0, 1)
      .flatMap((script) => (finding.control ? pointerFirst(script, finding.control) : []));
    // The longer ones would do again what was held back.
    const all = [...surest, ...pointed, ...direct, ...(finding.isAfterHold ? [] : longer)];
    const scripts = finding.doubt ? pointed : all;
    if (finding.isAfterHold && this.all.filter(({ isAfterHold }) => isAfterHold).length === mostAfterHold) return false;
    if (finding.doubt && this.all.filter(({ doubt }) => doubt).length === mostDoubtful) return false;
    return this.all.length < mostFindings && this.all.push({ ...finding, scripts }) > 0;
  }
}
