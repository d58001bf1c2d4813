// What is known of an app over all its explorations: its screens and controls, and what has used or checked each.
import { create } from '@bufbuild/protobuf';
import { fitsPattern, mergePatterns } from '@qa-agent/bugs/traffic';
import {
  type AppMap,
  AppMapSchema,
  type Caution,
  type Exploration,
  type KnownControl,
  KnownControlSchema,
  type KnownScreen,
  KnownScreenSchema,
  MappedTestSchema,
} from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import { display } from '@qa-agent/text/templates';
import { hashOf } from '../contracts/place.ts';
import type { Control, Survey } from './activities.ts';

// The map passes through a workflow's history in one piece.
const most = { screens: 400, controls: 3000, testsOfOne: 10 };
const forgottenAfterMs = 30 * 24 * 3_600_000;

export const shortHash = (...parts: unknown[]): string => Number.parseInt(hashOf(...parts), 16).toString(36);

export function addTest(names: string[] | undefined, name: string): void {
  if (names && names.length < most.testsOfOne && !names.includes(name)) names.push(name);
}

/** How a screen was come upon. */
export interface Sighting {
  who: string;
  /** Empty unless opening it shows the screen. */
  address: string;
  caution: Caution;
}

export class KnownMap {
  readonly recalledAtMs: number;
  readonly #map: AppMap;
  readonly #nowMs: number;
  readonly #controls: Map<string, KnownControl>;
  /** By screen and key. A control keeps its id on its screen when its neighbours change. */
  readonly #placed = new Map<string, string>();
  readonly #earlier: Set<string>;
  readonly #compared = new Set<string>();
  /** The controls behind which something was left untried. */
  readonly #gates = new Set<string>();

  constructor(name: string, recalled: AppMap | undefined, nowMs: number) {
    this.#map = recalled ?? create(AppMapSchema, { name });
    this.recalledAtMs = this.#map.updatedAtMs;
    this.#nowMs = nowMs;
    this.#earlier = new Set(this.#map.screens.map(({ id }) => id));
    this.#controls = new Map(this.#map.controls.map((control) => [control.id, control]));
    for (const { id, screen, key, tried, leftOut, hasBug, behind } of this.#map.controls) {
      this.#placed.set(`${screen} ${key}`, id);
      if (!hasBug && (tried.length > 0 || leftOut)) continue;
      for (let gate = behind; gate && !this.#gates.has(gate); gate = this.#controls.get(gate)?.behind ?? '')
        this.#gates.add(gate);
    }
  }

  control = (id: string): KnownControl | undefined => this.#controls.get(id);
  hidesUntried = (id: string): boolean => this.#gates.has(id);
  isNew = ({ id }: KnownScreen): boolean => !this.#earlier.has(id);
  hasChanged = (screen: KnownScreen | undefined): boolean => screen?.changedAtMs === this.#nowMs;
  lastReplayOf = (test: string): number => this.#map.tests.find(({ name }) => name === test)?.replayedAtMs ?? 0;

  /** The screens to look at again, the longest unseen first. */
  toRevisit(who: string, caution: Caution): KnownScreen[] {
    return this.#map.screens
      .filter((screen) => screen.address && screen.who === who && screen.caution >= caution)
      .sort((a, b) => a.seenAtMs - b.seenAtMs);
  }

  wasCompared = ({ id }: KnownScreen): boolean => this.#compared.has(id);

  screenOf({ route, heading, dialog, shape }: Survey, { who, address }: Sighting): KnownScreen {
    const { screens } = this.#map;
    const alike = screens.filter((one) => one.dialog === dialog);
    const known =
      alike.find((one) => one.route === route || (address && one.address === address)) ??
      alike.find((one) => one.shape === shape && (fitsPattern(one.route, route) || mergePatterns(one.route, route)));
    if (known) return known;
    const id = shortHash(route, dialog);
    const added = create(KnownScreenSchema, { id, route, heading, dialog, shape, who });
    screens.push(added);
    return added;
  }

  /** Only the first look of an exploration at a screen's own address says whether it has changed. */
  noteSeen(screen: KnownScreen, { look, shape }: Survey, { who, address, caution }: Sighting): void {
    const isFirst = screen.seenAtMs !== this.#nowMs;
    screen.seenAtMs = this.#nowMs;
    const isComparable = screen.address ? address === screen.address : isFirst || address !== '';
    if (!isComparable) return;
    if (address) Object.assign(screen, { who, caution: Math.max(caution, screen.address ? screen.caution : 0) });
    if (!this.#compared.has(screen.id)) {
      const differs = screen.address ? look !== screen.look : !address && shape !== screen.shape;
      if (differs && !this.isNew(screen)) screen.changedAtMs = this.#nowMs;
      Object.assign(screen, { address, look, shape });
    }
    this.#compared.add(screen.id);
  }

  /** `identity` stands in for the control's own, where more is known than one screen can tell. */
  idOf(screen: KnownScreen, control: Control, behind: string, identity = control.identity): string {
    const key = shortHash(control.kind, control.key);
    const own = control.isLocal ? shortHash(screen.id, identity) : identity;
    const id = (identity === control.identity && this.#placed.get(`${screen.id} ${key}`)) || own;
    const words = clip(`${control.kind === 'enter' ? 'the Enter key in ' : ''}${display(control.words)}`, 120);
    const known = this.#controls.get(id) ?? create(KnownControlSchema, { id, words, screen: screen.id, key, behind });
    known.seenAtMs = this.#nowMs;
    known.shared ||= known.screen !== screen.id;
    this.#controls.set(id, known);
    this.#placed.set(`${screen.id} ${key}`, id);
    return id;
  }

  /** Two controls have turned out to be one. */
  unite(id: string, into: string): void {
    const [gone, kept] = [this.#controls.get(id), this.#controls.get(into)];
    if (!gone || id === into) return;
    this.#controls.delete(id);
    this.#controls.set(into, kept ?? { ...gone, id: into });
    for (const list of ['touchedBy', 'checkedBy', 'tried'] as const)
      for (const name of gone[list]) addTest(kept?.[list], name);
  }

  #forgetTests(isGone: (name: string) => boolean): void {
    const left = (names: string[]): string[] => names.filter((name) => !isGone(name));
    for (const one of this.#map.screens)
      Object.assign(one, { reachedBy: left(one.reachedBy), checkedBy: left(one.checkedBy) });
    for (const one of this.#controls.values())
      Object.assign(one, { touchedBy: left(one.touchedBy), checkedBy: left(one.checkedBy) });
    this.#map.tests = this.#map.tests.filter(({ name }) => !isGone(name));
  }

  /** What the test covered before is forgotten. */
  noteReplay(name: string, problem: string): void {
    this.#forgetTests((one) => one === name);
    this.#map.tests.push(create(MappedTestSchema, { name, replayedAtMs: this.#nowMs, problem }));
  }

  /** Without what is gone from a screen that has changed, and what has long been unseen. */
  finish({ unusedTests, hasAllTests }: Exploration, starts: string[]): AppMap {
    const unused = new Set(unusedTests.map(({ name }) => name));
    this.#forgetTests((name) => unused.has(name) || (hasAllTests && !starts.includes(name)));
    const waiting = starts.filter((name) => !this.lastReplayOf(name));
    const problem = 'its turn has not come yet';
    const latest = <Entry extends { seenAtMs: number }>(all: Entry[], room: number): Entry[] => {
      const recent = all.filter(({ seenAtMs }) => seenAtMs > this.recalledAtMs - forgottenAfterMs);
      const kept = new Set(recent.toSorted((a, b) => b.seenAtMs - a.seenAtMs).slice(0, room));
      return recent.filter((entry) => kept.has(entry));
    };
    const screens = new Map(latest(this.#map.screens, most.screens).map((screen) => [screen.id, screen]));
    const isThere = ({ screen, seenAtMs, behind }: KnownControl): boolean => {
      const isHidden = this.#controls.get(behind)?.screen === screen;
      return screens.has(screen) && (seenAtMs === this.#nowMs || isHidden || !this.hasChanged(screens.get(screen)));
    };
    return {
      ...this.#map,
      updatedAtMs: this.#nowMs,
      explorations: this.#map.explorations + 1,
      screens: [...screens.values()],
      controls: latest([...this.#controls.values()].filter(isThere), most.controls),
      tests: [
        ...this.#map.tests,
        ...waiting.map((name) => create(MappedTestSchema, { name, problem })),
        ...unusedTests,
      ],
    };
  }
}
