// The map as it grows: its screens, the passages between them, and what was noted on each.
import { create } from '@bufbuild/protobuf';
import { mergePatterns } from '@qa-agent/bugs/traffic';
import {
  type Exploration,
  type ExplorationMap,
  ExplorationMapSchema,
  FlowSchema,
  MappedScreenSchema,
  PassageSchema,
  RemarkSchema,
  type Step,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';

const mostRemarks = 300;
const mostFlows = 60;

export class Atlas {
  readonly map: ExplorationMap;
  readonly #byPlace = new Map<string, number>();
  readonly #shapes: string[] = [];
  readonly #families = new Set<string>();
  readonly #routes = new Set<string>();
  readonly #controls: { seen: Set<string>; tried: Set<string> }[] = [];

  constructor(asked: Exploration) {
    this.map = create(ExplorationMapSchema, { asked });
  }

  knows(route: string): boolean {
    return this.#routes.has(route);
  }

  /** Answers with the screen's number, and adds the screen if need be. A family of controls not yet seen on it is news. */
  locate({ route, dialog, heading, shape, screen: firstSeen, controls }: Survey): {
    screen: number;
    isNew: boolean;
    hasNews: boolean;
  } {
    const { screens } = this.map;
    const place = JSON.stringify([route, dialog]);
    const alike = (): number =>
      screens.findIndex(
        (known, at) => this.#shapes[at] === shape && known.dialog === dialog && mergePatterns(known.route, route),
      );
    const found = this.#byPlace.get(place) ?? alike();
    const screen = found < 0 ? screens.length : found;
    const mapped = screens[screen] ?? create(MappedScreenSchema, { route, dialog, heading, firstSeen });
    screens[screen] = mapped;
    mapped.route = mergePatterns(mapped.route, route) ?? mapped.route;
    this.#byPlace.set(place, screen);
    this.#routes.add(route);
    this.#shapes[screen] ??= shape;
    this.#controls[screen] ??= { seen: new Set(), tried: new Set() };
    for (const { likeness } of controls) this.#controls[screen].seen.add(likeness);
    mapped.controls = this.#controls[screen].seen.size;
    const familiesBefore = this.#families.size;
    for (const { family } of controls) this.#families.add(`${screen} ${family}`);
    return { screen, isNew: found < 0, hasNews: found < 0 || this.#families.size > familiesBefore };
  }

  noteTried(used: Control[]): void {
    for (const [screen, { seen, tried }] of this.#controls.entries()) {
      for (const { likeness } of used) if (seen.has(likeness)) tried.add(likeness);
      Object.assign(this.map.screens[screen] ?? {}, { tried: tried.size });
    }
  }

  addPassage(from: number, to: number, action: string): void {
    const { passages } = this.map;
    if (from !== to && !passages.some((known) => known.from === from && known.to === to))
      passages.push(create(PassageSchema, { from, to, action: display(action) }));
  }

  remark(list: 'leftOut' | 'doubts', screen: number, template: string, why: string): void {
    const [remarks, subject] = [this.map[list], display(template)];
    if (remarks.length < mostRemarks && !remarks.some((known) => known.subject === subject && known.why === why))
      remarks.push(create(RemarkSchema, { screen, subject, why }));
  }

  addFlow(name: string, screen: number, control: string, steps: Step[]): void {
    const { flows } = this.map;
    if (flows.length < mostFlows && !flows.some((known) => known.name === name))
      flows.push(create(FlowSchema, { name, screen, control, steps: steps.map(({ source }) => source) }));
  }
}
