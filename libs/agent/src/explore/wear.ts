// How much has been tried where. One menu or one corner of an app can offer news without end, and must not get the whole budget.
import { display } from '@qa-agent/text/templates';
import type { Atlas } from './atlas.ts';
import type { Lead } from './frontier.ts';

const deepestArea = 3;

/** What a move counts towards, and what so many earlier tries add to its cost. */
type Account = [name: string, costOf: (tries: number) => number];

const areaCost = (tries: number): number => Math.sqrt(tries) / 3;

export class Wear {
  readonly #atlas: Atlas;
  readonly #tries = new Map<string, number>();

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
  }

  add(lead: Lead): void {
    for (const [name] of this.#accountsOf(lead)) this.#tries.set(name, (this.#tries.get(name) ?? 0) + 1);
  }

  of(lead: Lead): number {
    return this.#accountsOf(lead).reduce((sum, [name, costOf]) => sum + costOf(this.#tries.get(name) ?? 0), 0);
  }

  #accountsOf({ move: { control, fields, filling }, screen }: Lead): Account[] {
    const route = control.leadsTo ? display(control.leadsTo) : (this.#atlas.map.screens[screen]?.route ?? '');
    const parts = route.split(/[/#]/).filter(Boolean).slice(0, deepestArea);
    const areas = parts.map((_, at): Account => [`area ${parts.slice(0, at + 1)}`, areaCost]);
    if (control.leadsTo) return areas;
    // The same for a menu or a search box that every page has.
    const trial = filling ? `${filling} ${fields.map(({ label }) => label)}` : control.key;
    return [...areas, [`trial ${trial}`, (tries) => 2 * tries], [`screen ${screen}`, (tries) => tries / 8]];
  }
}
