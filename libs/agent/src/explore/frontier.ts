// What has been seen and not yet tried.
import type { Place } from './guide.ts';
import type { Move } from './moves.ts';
import type { Approach } from './start.ts';

export interface Sight extends Place {
  approach: Approach;
  /** The way is known to lead there. */
  isSure: boolean;
  /** The move that brought it up and did nothing else, such as the button of a menu. */
  opener?: string;
}

export interface Lead extends Sight {
  move: Move;
  /** Its way has failed, so that only its trail is left. */
  isLost?: boolean;
  /** It could not be used, or judged, where it was at hand, and is to be tried on a fresh page. */
  wasMissed?: boolean;
}

const mostLeads = 5000;
const mostTrailsTo = 3;

export class Frontier {
  readonly #leads = new Map<string, Lead>();
  readonly #seen = new Set<string>();
  readonly #followed = new Map<string, number>();

  get all(): Iterable<Lead> {
    return this.#leads.values();
  }

  add(moves: Map<string, Move>, sight: Sight): void {
    for (const move of moves.values()) {
      const known = this.#leads.get(move.key);
      const isShorter = known && sight.approach.way.length === 1 && known.approach.way.length > 1;
      if (known && sight.isSure && (known.isLost || !known.isSure || isShorter))
        this.#leads.set(move.key, { ...sight, move, wasMissed: known.wasMissed });
      if (this.#seen.has(move.key) || this.#leads.size === mostLeads) continue;
      this.#seen.add(move.key);
      this.#leads.set(move.key, { ...sight, move });
    }
  }

  /** For what this approach once led to, and has not led to now. */
  lose({ way }: Approach, atHand: Map<string, Move>, isForGood: boolean): void {
    for (const [key, lead] of this.#leads) {
      if (lead.approach.way !== way || atHand.has(key)) continue;
      if (isForGood || !lead.approach.trail || (this.#followed.get(key) ?? 0) >= mostTrailsTo) this.#leads.delete(key);
      else lead.isLost = true;
    }
  }

  /** Each trail that is followed replays a test, so a lead is not lost and found without end. */
  noteFollowed(moves: Map<string, Move>): void {
    for (const key of moves.keys()) this.#followed.set(key, (this.#followed.get(key) ?? 0) + 1);
  }

  dropAll(isGone: (lead: Lead) => boolean): void {
    for (const [key, lead] of this.#leads) if (isGone(lead)) this.#leads.delete(key);
  }

  putBack(lead: Lead): void {
    this.#leads.set(lead.move.key, lead);
  }

  /** Takes out the lead with the best score, and of equal ones the first that was seen. None has a score of 0. */
  take(scoreOf: (lead: Lead) => number): Lead | undefined {
    let best: { lead?: Lead; score: number } = { score: 0 };
    for (const lead of this.#leads.values()) {
      const score = scoreOf(lead);
      if (score > best.score) best = { lead, score };
    }
    if (best.lead) this.#leads.delete(best.lead.move.key);
    return best.lead;
  }
}
