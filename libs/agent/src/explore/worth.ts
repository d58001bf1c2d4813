// What a lead promises. A bug may be behind any control, so the aim is as many different controls as the actions allow.
import { display } from '@qa-agent/text/templates';
import type { Atlas } from './atlas.ts';
import type { Lead } from './frontier.ts';
import type { Filling } from './inputs.ts';
import type { KnownMap } from './known-map.ts';
import type { Move } from './moves.ts';

// These lie close together, since a large app always has another of the kind that is worth most. A new screen brings more.
const alone = { button: 1.4, enter: 1.4, toggle: 1.3, list: 1.2, field: 0 };
const links = { unknown: 2.2, sameScreen: 1.3, samePage: 1.3, known: 1.1, file: 0.5 };
// The values to choose from are data that one piece of code serves, so each is worth this much of the one before.
const choice = 0.4;
// These have no controls, so the way back costs an action too.
const file = /\.(txt|rss|atom|xml|json|csv|pdf|zip|gz|png|jpe?g|svg)$/i;
// Navigation is at hand everywhere, so it is saved for screens that have no other way on.
const chromeLink = 0.7;
const fillings: Record<Filling, number> = {
  typical: 3,
  'as it is': 1.6,
  'suited to the brief': 2.9,
  'odd and long': 2.7,
  empty: 0.4,
  zero: 0.3,
  'odd characters': 0.2,
  'very long': 0.2,
};
// A control that has been tried is worth this much in a row of another state, and so is one that `isCurrent`.
const again = 0.2;
// A row of the tester's own is the only way to what is destructive, and may be gone later.
const inOwnRow = 3;
// Filling its form uses it too.
const listInForm = 0.25;
// It was under something else where it was first seen.
const covered = 0.4;
// After so many of its family have shown nothing new, a control is not worth an action.
const mostDull = 3;
// What lies near the first page and the tests' screens is what most users use. Each screen further is worth this much.
const further = 0.75;
// And so is each step that it takes to bring a control up on its screen.
const [deeper, mostDeeper] = [0.88, 8];
// After so many moves on one page, what it unfolds is worth half.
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

  /** Only in a row of the tester's own may a model allow what is destructive, there or on the page that it leads to. */
  #stateOf({ control: { isInRecord, isCurrent, words, rowState = '' } }: Move): string {
    const isOwn = isInRecord && !this.#atlas.map.heldWrites && words.includes('${unique}');
    return isCurrent ? 'current' : `${rowState}${isOwn ? 'own' : ''}`;
  }

  #familyOf = ({ move, screen }: Lead): string => `dull ${screen} ${move.control.family} ${this.#stateOf(move)}`;

  #wasUsed(move: Move): boolean {
    const id = this.#atlas.current(move.id);
    return this.#count(this.#useOf(move)) > 0 || (!move.filling && id !== move.id && this.#atlas.wasTried(id));
  }

  /** The same label on another screen is often the same code, and so is a form with the same fields. */
  #likeOf({ control, fields, filling }: Move): string {
    // Whatever section it is in: the menu of each panel is one too.
    return `like ${control.label ? `${control.kind} ${control.label}` : control.likeness} ${control.leadsTo?.split('/').filter(Boolean).at(-1)} ${filling} ${fields.map(({ likeness }) => likeness)}`;
  }

  /** With its dialogs and fragments, which are screens of their own. Undefined for a link that leaves it. */
  #pageOf({ move: { control }, screen }: Lead): string | undefined {
    const [page] = (this.#atlas.map.screens[screen]?.route ?? '').split('#');
    return !control.leadsTo || display(control.leadsTo).split('#')[0] === page ? `page ${page}` : undefined;
  }

  isSpent(move: Move): boolean {
    const state = this.#stateOf(move);
    if (this.#count(`futile ${this.#atlas.current(move.id)}`) > 0) return true;
    if (this.#count(`${this.#useOf(move)} ${state}`) > 0) return true;
    return this.#wasUsed(move) && (move.filling !== undefined || (move.control.kind === 'link' && state !== 'own'));
  }

  /** `landing` is the screen that it ended on, if it showed nothing new. */
  noteTried(lead: Lead, landing: number | undefined): void {
    const [{ move, screen }, page] = [lead, this.#pageOf(lead)];
    const { control, filling } = move;
    if (page) this.#add(page);
    this.#add(`${this.#useOf(move)} ${this.#stateOf(move)}`);
    if (control.isCurrent) return;
    if (control.isChoice) this.#add(`choice ${screen} ${control.family}`);
    if (!this.#wasUsed(move)) this.#add(this.#likeOf(move));
    this.#add(this.#useOf(move));
    if (!control.leadsTo) this.#add(`screen ${screen}`);
    if (filling || landing === undefined) return;
    // The links of a menu each lead somewhere else, and those of a list do not.
    const [family, landed] = [this.#familyOf(lead), `landed ${screen} ${control.family} ${landing}`];
    if (control.kind !== 'link' || this.#count(landed) > 0) this.#add(family);
    this.#add(landed);
  }

  /** Its form would be held back, or would fail, however it was filled. */
  noteFutile({ id }: Move): void {
    this.#add(`futile ${this.#atlas.current(id)}`);
  }

  /** With odd values that proves nothing. */
  noteIdle({ id }: Move): void {
    this.#add(`idle ${this.#atlas.current(id)}`);
  }

  #ofForm({ id: given, fields, control }: Move, filling: Filling): number {
    const id = this.#atlas.current(given);
    const wasUsed = this.#atlas.wasTried(id);
    const { heldWrites } = this.#atlas.map;
    const [text, ...more] = fields.filter(({ kind }) => kind === 'field');
    // A search takes any text, so one try with odd values shows all that a typical one would.
    if (more.length === 0 && (text?.inputType === 'search' || text?.isChrome)) {
      if (filling === (this.#count(`idle ${id}`) > 0 ? 'typical' : 'odd and long')) return fillings.typical;
      return filling === 'suited to the brief' ? fillings[filling] : Math.min(fillings[filling], fillings.zero);
    }
    // A long form is not filled only to be held back. Its button alone shows whether it will be.
    if (filling === 'as it is')
      return heldWrites && !wasUsed && fields.length > 1 && control.kind !== 'enter'
        ? fillings[filling]
        : fillings.empty;
    if (filling === 'typical') return fillings.typical * (heldWrites ? 1 : Math.max(1, Math.min(fields.length, 6) / 3));
    return fillings[filling] * (wasUsed ? 1 : 0.5);
  }

  #ofKind(lead: Lead): number {
    const { control, filling, isInForm } = lead.move;
    if (filling) return this.#ofForm(lead.move, filling);
    if (control.isChoice) return alone.list * choice ** (0.5 + this.#count(`choice ${lead.screen} ${control.family}`));
    if (control.kind !== 'link') return alone[control.kind] * (isInForm && control.kind === 'list' ? listInForm : 1);
    const route = display(control.leadsTo ?? '');
    if (route && route === this.#atlas.map.screens[lead.screen]?.route) return links.sameScreen;
    const where = !route ? 'samePage' : file.test(route) ? 'file' : this.#atlas.knows(route) ? 'known' : 'unknown';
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
    const { move } = lead;
    const dull = move.filling ? 0 : this.#count(this.#familyOf(lead));
    // The links of a menu that sorts a list show nothing new, and yet each can be broken.
    const isMenuLink = move.control.kind === 'link' && !move.control.isInRecord;
    if ((dull >= mostDull && !isMenuLink) || this.isSpent(move)) return 0;
    const isOwn = this.#stateOf(move).endsWith('own');
    const isAgain = move.control.isCurrent || (this.#wasUsed(move) && !isOwn);
    const alike = this.#wasUsed(move) ? 0 : this.#count(this.#likeOf(move));
    // The Save of another form has other code behind it, more often than a link with the same label has.
    const novelty = (isAgain ? again : 1) * (move.control.isLocal ? 1 / (1 + alike / 4) : 0.45 ** alike);
    const steps = Math.min(lead.approach.way.length - 1, mostDeeper);
    const nearness = further ** this.#atlas.depthOf(move.id) * deeper ** steps;
    const reach = nearness * (move.control.isCovered ? covered : 1);
    const promise = this.#ofKind(lead) * this.#ofPast(lead) * (isMenuLink ? 0.85 : 0.6) ** dull;
    return (promise * novelty * reach * (isOwn && !move.filling ? inOwnRow : 1)) / this.#wearOf(lead);
  }

  /** What a page shows as it opens has an end. What it unfolds may have none, and must not get the whole budget. */
  #wearOf(lead: Lead): number {
    const { move, screen, approach } = lead;
    const onPage = this.#count(this.#pageOf(lead) ?? '');
    const isFirstUse = !move.control.isCurrent && !this.#wasUsed(move);
    if (isFirstUse && approach.way.length === 1 && !this.#atlas.map.screens[screen]?.route.includes('#'))
      return 1 + onPage / 100;
    const ofScreen = move.control.leadsTo ? 1 : 1 + this.#count(`screen ${screen}`) / 25;
    return ofScreen * (1 + (onPage / pageShare) ** 2);
  }
}
