// What has been seen and not yet tried, and which of it comes next.
import type { Step } from '@qa-agent/proto';
import type { Move } from './moves.ts';

export interface Lead {
  move: Move;
  screen: number;
  /** Leads from any state to one that offers the move. It begins by opening a page. */
  way: Step[];
}

const mostLeads = 5000;
// After so many of its like have shown nothing new, a control is not worth an action.
const mostDull = 3;

export class Frontier {
  readonly #leads = new Map<string, Lead>();
  readonly #seen = new Set<string>();
  /** How often a family, or a likeness, has been tried and shown nothing new. */
  readonly #dull = new Map<string, number>();

  add(moves: Map<string, Move>, screen: number, way: Step[]): void {
    const fresh = [...moves.values()].filter(({ key }) => !this.#seen.has(key)).slice(0, mostLeads - this.#leads.size);
    for (const move of fresh) {
      this.#seen.add(move.key);
      this.#leads.set(move.key, { move, screen, way });
    }
  }

  /** Forgets what this way once led to, and no longer does. */
  dropBehind(way: Step[], atHand: Map<string, Move>): void {
    for (const [key, lead] of this.#leads) if (lead.way === way && !atHand.has(key)) this.#leads.delete(key);
  }

  putBack(lead: Lead): void {
    this.#leads.set(lead.move.key, lead);
  }

  noteDull({ move: { control, filling }, screen }: Lead): void {
    // Edge inputs are expected to show nothing new.
    if (filling) return;
    for (const name of [`${screen} ${control.family}`, control.likeness])
      this.#dull.set(name, (this.#dull.get(name) ?? 0) + 1);
  }

  /** Takes out the lead that promises the most for the fewest actions. Of equal ones, the first that was seen. */
  take(atHand: Map<string, Move>, penaltyOf: (lead: Lead) => number): Lead | undefined {
    let best: { lead: Lead; cost: number } | undefined;
    for (const lead of this.#leads.values()) {
      const { key, rank, control, filling } = lead.move;
      const [ofFamily = 0, ofLikeness = 0] = [`${lead.screen} ${control.family}`, control.likeness].map((name) =>
        this.#dull.get(name),
      );
      // The same label on another screen may be another control, so that only makes it wait.
      if (ofFamily >= mostDull && !filling) continue;
      const travel = atHand.has(key) ? 0 : 0.5 + lead.way.length / 4;
      const cost = rank + 2 * ofFamily + ofLikeness + travel + penaltyOf(lead);
      if (!best || cost < best.cost) best = { lead, cost };
    }
    if (best) this.#leads.delete(best.lead.move.key);
    return best?.lead;
  }
}
