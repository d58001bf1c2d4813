// One exploration's map as it grows: its screens, the passages between them, and what was noted on each.
import { create } from '@bufbuild/protobuf';
import { fitsPattern, mergePatterns } from '@qa-agent/bugs/traffic';
import {
  type Exploration,
  type ExplorationMap,
  ExplorationMapSchema,
  type KnownScreen,
  type MappedScreen,
  MappedScreenSchema,
  PassageSchema,
  RemarkSchema,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';
import { type KnownMap, type Sighting, shortHash } from './known-map.ts';

const mostRemarks = 300;

export interface Located {
  screen: number;
  known: KnownScreen;
  isNew: boolean;
  /** It is new, or has a control that had not been seen anywhere. */
  hasNews: boolean;
  idOf(control: Control): string;
}

interface Sheet {
  shape: string;
  known: KnownScreen;
  /** Ids of controls. */
  controls: Set<string>;
  depth: number;
}

export class Atlas {
  readonly map: ExplorationMap;
  readonly #known: KnownMap;
  readonly #byPlace = new Map<string, number>();
  readonly #sheets: Sheet[] = [];
  readonly #routes = new Set<string>();
  /** By id, each with the least depth at which it was seen. */
  readonly #seen = new Map<string, number>();
  readonly #tried = new Set<string>();
  /** The links of records, by id, until it shows that they all lead to one screen. */
  readonly #recordLinks = new Map<string, Control>();
  readonly #united = new Map<string, string>();

  constructor(asked: Exploration, known: KnownMap) {
    this.map = create(ExplorationMapSchema, { asked });
    this.#known = known;
  }

  knows(route: string): boolean {
    return this.#routes.has(route);
  }

  knownAs(screen: number): KnownScreen | undefined {
    return this.#sheets[screen]?.known;
  }

  /** An id as it is now, for one that may have been given before its control was found to be one of many. */
  current(id: string): string {
    return this.#united.get(id) ?? id;
  }

  /** How many screens lie between a control and the nearest that a test reaches or the exploration opens. */
  depthOf(id: string): number {
    return this.#seen.get(id) ?? 0;
  }

  wasTried(id: string): boolean {
    return this.#tried.has(this.current(id));
  }

  /** Adds the screen and its controls if need be. `behind` is the control that was just used. */
  locate(survey: Survey, sighting: Sighting, behind = ''): Located {
    const { route, dialog, heading, shape, screen: seen, controls } = survey;
    const { screens } = this.map;
    const place = JSON.stringify([route, dialog]);
    const isAlike = (one: MappedScreen, at: number): boolean =>
      this.#sheets[at]?.shape === shape && one.dialog === dialog && mergePatterns(one.route, route) !== undefined;
    const found = this.#byPlace.get(place) ?? screens.findIndex(isAlike);
    const screen = found < 0 ? screens.length : found;
    const depth = behind ? this.depthOf(behind) + 1 : 0;
    const sheet = this.#sheets[screen] ?? {
      shape,
      known: this.#known.screenOf(survey, sighting),
      controls: new Set(),
      depth,
    };
    if (behind) sheet.depth = Math.min(sheet.depth, depth);
    const mapped = screens[screen] ?? create(MappedScreenSchema, { route, dialog, heading });
    [screens[screen], this.#sheets[screen]] = [mapped, sheet];
    const { known } = sheet;
    this.#known.noteSeen(known, survey, sighting);
    mapped.route = mergePatterns(mapped.route, route) ?? mapped.route;
    if (!fitsPattern(known.route, mapped.route)) known.route = mergePatterns(known.route, mapped.route) ?? known.route;
    if (!mapped.firstSeen?.screenshotKey) mapped.firstSeen = seen;
    Object.assign(mapped, { isNew: this.#known.isNew(known), hasChanged: this.#known.hasChanged(known) });
    this.#byPlace.set(place, screen);
    this.#routes.add(route);

    const ids = new Map<string, string>();
    const { size } = this.#seen;
    for (const control of controls) {
      const id = this.#known.idOf(known, control, behind, this.#identityOf(control));
      if (control.isInRecord && control.leadsTo && id === control.identity) this.#recordLinks.set(id, control);
      ids.set(control.key, id);
      sheet.controls.add(id);
      this.#seen.set(id, Math.min(sheet.depth, this.#seen.get(id) ?? Infinity));
    }
    this.#uniteLinks(known.route);
    const hasNews = found < 0 || this.#seen.size > size;
    return { screen, known, isNew: found < 0, hasNews, idOf: ({ key }) => this.current(ids.get(key) ?? '') };
  }

  /** Rows whose links lead to one screen, as /jobs/a and /jobs/b do, have one link. */
  #identityOf({ isInRecord, leadsTo, family }: Control): string | undefined {
    if (!isInRecord || !leadsTo || leadsTo.includes('*')) return undefined;
    const isFor = ({ known }: Sheet): boolean =>
      known.route.includes('*') && fitsPattern(known.route, display(leadsTo));
    const sheet = this.#sheets.find(isFor);
    return sheet && shortHash(family, sheet.known.route);
  }

  #uniteLinks(route: string): void {
    for (const [id, link] of route.includes('*') ? this.#recordLinks : []) {
      const into = fitsPattern(route, display(link.leadsTo ?? '')) && this.#identityOf(link);
      if (!into) continue;
      this.#known.unite(id, into);
      this.#united.set(id, into);
      this.#recordLinks.delete(id);
      if (this.#tried.has(id)) this.#tried.add(into);
    }
  }

  noteTried(ids: string[]): void {
    for (const id of ids) this.#tried.add(this.current(id));
  }

  /** Writes each screen's figures into the map. */
  count(): void {
    for (const [screen, sheet] of this.#sheets.entries()) {
      const ids = [...new Set([...sheet.controls].map((id) => this.current(id)))];
      const tried = ids.filter((id) => this.#tried.has(id)).length;
      Object.assign(this.map.screens[screen] ?? {}, { controls: ids.length, tried });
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
}
