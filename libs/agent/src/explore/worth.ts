// What a lead promises. A bug may be behind any control, so the aim is as many different controls as the actions allow.
import { display } from '@qa-agent/text/templates';
import type { Atlas } from './atlas.ts';
import type { Lead } from './frontier.ts';
import type { Filling } from './inputs.ts';
import type { KnownMap } from './known-map.ts';
import type { Move } from './moves.ts';

// What stays on a screen comes before what leaves it, or the way back would cost an action.
const alone = { button: 1.6, enter: 1.6, toggle: 1.4, list: 1.4, field: 0 };
const links = { unknown: 1.3, samePage: 1.1, known: 0.9 };
// Navigation is at hand everywhere, so it is saved for screens that have no other way on.
const chromeLink = 0.8;
const fillings: Record<Filling, number> = {
  typical: 3.2,
  'suited to the brief': 3,
  'odd and long': 2.7,
  empty: 0.4,
  zero: 0.3,
  'odd characters': 0.2,
  'very long': 0.2,
};
// After so many of its family have shown nothing new, a control is not worth an action.
const mostDull = 3;
// After so many moves on one page, the next is worth half.
const pageShare = 15;

export const wayOfUse = ({ filling }: Move): string => filling ?? 'alone';

export class Worth {
  readonly #atlas: Atlas;
  readonly #known: KnownMap;
  readonly #counts = new Map<string, number>();

  constructor(atlas: Atlas, known: KnownMap) {
    this.#atlas = atlas;
    this.#known = known;
  }

  #count = (name: string): number => this.#counts.get(name) ?? 0;
  #add = (name: string): unknown => this.#counts.set(name, this.#count(name) + 1);
  #useOf = (move: Move): string => `use ${this.#atlas.current(move.id)} ${wayOfUse(move)}`;

  /** The same label on another screen is often the same code, and so is a form with the same fields. */
  #likeOf({ control, fields, filling }: Move): string {
    return `like ${control.likeness} ${control.leadsTo?.split('/').filter(Boolean).at(-1)} ${filling} ${fields.map(({ likeness }) => likeness)}`;
  }

  /** With its dialogs and fragments, which are screens of their own. Undefined for a link that leaves it. */
  #pageOf({ move: { control }, screen }: Lead): string | undefined {
    const [page] = (this.#atlas.map.screens[screen]?.route ?? '').split('#');
    return !control.leadsTo || display(control.leadsTo).split('#')[0] === page ? `page ${page}` : undefined;
  }

  isSpent(move: Move): boolean {
    const id = this.#atlas.current(move.id);
    if (!move.filling) return this.#count(this.#useOf(move)) > 0 || (id !== move.id && this.#atlas.wasTried(id));
    return this.#count(this.#useOf(move)) > 0 || this.#count(`held ${id}`) > 0;
  }

  /** `landing` is the screen that it ended on, if it showed nothing new. */
  noteTried(lead: Lead, landing: number | undefined): void {
    const [{ move, screen }, page] = [lead, this.#pageOf(lead)];
    const { control, filling } = move;
    if (page) this.#add(page);
    for (const name of [this.#useOf(move), this.#likeOf(move)]) this.#add(name);
    if (!control.leadsTo) this.#add(`screen ${screen}`);
    if (filling || landing === undefined) return;
    // The links of a menu each lead somewhere else, and those of a list do not.
    const [family, landed] = [`dull ${screen} ${control.family}`, `landed ${screen} ${control.family} ${landing}`];
    if (control.kind !== 'link' || this.#count(landed) > 0) this.#add(family);
    this.#add(landed);
  }

  /** Its form would be held back however it was filled. */
  noteHeld({ id }: Move): void {
    this.#add(`held ${this.#atlas.current(id)}`);
  }

  /** A field that takes only so much has kept the odd characters from being sent, too. */
  noteMissed({ id, filling }: Move): void {
    if (filling === 'odd and long') this.#add(`short ${this.#atlas.current(id)}`);
  }

  #ofKind({ control, id, fields, filling, isInForm }: Move): number {
    if (filling === 'odd characters' && this.#count(`short ${this.#atlas.current(id)}`) > 0)
      return fillings['odd and long'];
    if (filling) {
      // A long form is not filled only to be held back. Its button alone shows whether it will be.
      const isProbe = this.#atlas.map.heldWrites && fields.length > 2;
      if (isProbe && filling === 'empty') return alone.button;
      const isFirst = filling === 'typical' && !this.#atlas.map.heldWrites;
      const wasUsed = this.#atlas.wasTried(id);
      return (
        fillings[filling] *
        (isFirst ? Math.max(1, Math.min(fields.length, 6) / 3) : filling === 'typical' || wasUsed ? 1 : 0.5)
      );
    }
    if (control.kind !== 'link') return alone[control.kind] * (isInForm ? 0.1 : 1);
    const where = !control.leadsTo ? 'samePage' : this.#atlas.knows(display(control.leadsTo)) ? 'known' : 'unknown';
    return links[where] * (control.isChrome ? chromeLink : 1);
  }

  /** From what tests and earlier explorations have done. */
  #ofPast({ move, screen }: Lead): number {
    const known = this.#known.control(this.#atlas.current(move.id));
    if (!known) return 1;
    const isTested = known.touchedBy.length > 0 && (move.filling ?? 'typical') === 'typical';
    const wasTried = known.tried.includes(wayOfUse(move)) || known.leftOut !== '';
    const mayBeAllowed = known.tried.length === 0 && !this.#atlas.map.heldWrites;
    const on = this.#atlas.knownAs(screen);
    if (known.hasBug) return 12;
    if (this.#known.hasChanged(on) && known.screen === on?.id && !(known.shared && wasTried))
      return wasTried || isTested ? 5 : 10;
    if (!wasTried && !isTested) return 1;
    return this.#known.hidesUntried(known.id) ? 0.5 : wasTried && !mayBeAllowed ? 0.05 : 0.2;
  }

  of(lead: Lead): number {
    const { move, screen } = lead;
    const dull = move.filling ? 0 : this.#count(`dull ${screen} ${move.control.family}`);
    // The links of a menu that sorts a list show nothing new, and yet each can be broken.
    const isMenuLink = move.control.kind === 'link' && !move.control.isInRecord;
    if ((dull >= mostDull && !isMenuLink) || this.isSpent(move)) return 0;
    // One screen or page can offer news without end, and must not get the whole budget.
    const ofScreen = move.control.leadsTo ? 1 : 1 + this.#count(`screen ${screen}`) / 25;
    const wear = ofScreen * (1 + (this.#count(this.#pageOf(lead) ?? '') / pageShare) ** 2);
    return (
      (this.#ofKind(move) *
        this.#ofPast(lead) *
        (isMenuLink ? 0.85 : 0.6) ** dull *
        0.35 ** this.#count(this.#likeOf(move))) /
      wear
    );
  }
}
