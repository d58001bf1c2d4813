// An exploration's time on one device: take the lead that promises the most for its actions, go there, and try it.
import type { Step } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Expedition } from './expedition.ts';
import type { Lead } from './frontier.ts';
import { extended, Navigator, type Position } from './navigator.ts';
import type { Session } from './session.ts';
import type { Start } from './start.ts';
import { leaveOut, permittedSteps, Trial } from './trial.ts';
import { Walker } from './walker.ts';

/** What a fresh device is to begin with. */
export interface Outset {
  start: Start;
  /** A lead that only its trail leads to. */
  lost?: Lead;
}

// So many ways in a row that end on another screen mean that the session is over, or the app is stuck.
const mostStrayWays = 3;
// In actions: signing in on another device, replaying a test there, and a model's call about a few controls.
const prices = { signIn: 8, replay: 12, question: 3 };
// What a menu has just brought up would cost another action later.
const whileOpen = 1.4;
// A link that leaves the page can wait, and what is left behind on it would cost a trip.
const whileHere = 2.2;
// The last ones are kept for a session that ends, or an app that is stuck.
const leastSpareDevices = 3;
// One trip serves all that waits on a screen, though the best few count most.
const [mostSharingTrip, leastWorthATrip] = [4, 0.5];

/** How many leads that are worth an action lie at the end of each way. */
function waitingByWay(promises: Map<Lead, number>): Map<Step[], number> {
  const counts = new Map<Step[], number>();
  for (const [{ approach }, promise] of promises) {
    const count = counts.get(approach.way) ?? 0;
    if (count < mostSharingTrip && promise >= leastWorthATrip) counts.set(approach.way, count + 1);
  }
  return counts;
}

export class Roam {
  readonly #expedition: Expedition;
  readonly #session: Session;
  readonly #walker: Walker;
  readonly #navigator: Navigator;
  readonly #spareDevices: number;

  constructor(expedition: Expedition, session: Session, endsAtMs: number, spareDevices: number) {
    this.#expedition = expedition;
    this.#session = session;
    this.#walker = new Walker(expedition, session, endsAtMs);
    this.#navigator = new Navigator(expedition, session, this.#walker);
    this.#spareDevices = spareDevices;
  }

  /** Answers with nothing if nothing is left to try. */
  async untilDone(lost: Lead | undefined): Promise<Outset | undefined> {
    const { frontier, guide, findings, worth } = this.#expedition;
    let here = await this.#begin(lost);
    for (let strayed: Lead[] = []; ; ) {
      const isWorthAsking = guide.hasModel && this.#navigator.isWorthAsking(here);
      const promises = new Map([...frontier.all].map((one) => [one, worth.of(one)]));
      const waiting = waitingByWay(promises);
      const lead = frontier.take((one) =>
        this.#scoreOf(one, promises.get(one) ?? 0, here, isWorthAsking, waiting.get(one.approach.way)),
      );
      if (!lead) return undefined;
      const { key, control } = lead.move;
      const whyNot = guide.whyNot(lead, control);
      if (whyNot) leaveOut(this.#expedition, lead, whyNot);
      if (
        whyNot ||
        findings.blames(control, lead.screen) ||
        permittedSteps(this.#expedition, lead.move, lead).length === 0
      )
        continue;
      if (!this.#stays(lead, here) && this.#hasChangedPreference()) {
        frontier.putBack(lead);
        return { start: this.#session.start };
      }
      if (!this.#isAtHand(lead, here)) {
        if (this.#priceOfDevice(lead) > 0) {
          frontier.putBack(lead);
          return lead.isLost && lead.approach.trail ? { start: lead.approach.trail.start, lost: lead } : lead.approach;
        }
        here = await this.#goTo(lead, here);
        // It would leave at once, and the trip can serve what stays on the page first.
        if (this.#isAtHand(lead, here) && !this.#stays(lead, here)) {
          frontier.putBack(lead);
          continue;
        }
      }
      const move = here.moves.get(key);
      strayed = move || here.screen === lead.screen ? [] : [...strayed, lead];
      if (move) here = await new Trial(this.#expedition, this.#navigator, this.#walker, { ...lead, move }, here).run();
      else if (lead.approach.trail) frontier.putBack(lead);
      if (!move && (lead.approach.trail || here.screen === lead.screen))
        frontier.lose(lead.approach, here.moves, false);
      if (strayed.length === mostStrayWays || here.isStuck || here.survey.documentId === 'crashed') {
        for (const missed of strayed.slice(1)) frontier.putBack(missed);
        return { start: this.#session.start };
      }
    }
  }

  async #begin(lost: Lead | undefined): Promise<Position> {
    const [{ surveyed, frontier }, { who }] = [this.#expedition, this.#session.start];
    if (lost) {
      // What the trail still leads to is added again on arrival. The rest has had its last chance.
      const here = await this.#navigator.follow(lost);
      frontier.lose(lost.approach, here.moves, true);
      frontier.noteFollowed(here.moves);
      return here;
    }
    const here = await this.#navigator.begin();
    if (surveyed.has(who)) return here;
    surveyed.add(who);
    return this.#navigator.revisit(here);
  }

  #isAtHand(lead: Lead, { moves, scope }: Position): boolean {
    const isElsewhere = scope !== lead.scope && this.#expedition.guide.isOwn(lead, lead.move.control);
    return !lead.wasMissed && !isElsewhere && moves.has(lead.move.key);
  }

  #priceOfDevice({ isLost, approach }: Lead): number {
    return isLost ? prices.replay : approach.start.who === this.#session.start.who ? 0 : prices.signIn;
  }

  #openerOf({ opener, wasMissed }: Lead, { moves }: Position): Lead['move'] | undefined {
    const move = opener && !wasMissed ? moves.get(opener) : undefined;
    return move && !move.control.refusal && !move.control.isCovered ? move : undefined;
  }

  /** A menu that every page has is opened on this one. */
  async #goTo(lead: Lead, from: Position): Promise<Position> {
    const opener = this.#openerOf(lead, from);
    if (!opener || this.#expedition.guide.whyNot(from, opener.control)) return this.#navigator.travel(lead);
    const walked = await this.#walker.walk(permittedSteps(this.#expedition, opener, from));
    const survey = await this.#navigator.look(walked, false);
    const here = await this.#navigator.arrive(survey, extended(from.approach, walked.taken));
    return here.moves.has(lead.move.key) && (survey.held?.mayGoOn ?? true) ? here : this.#navigator.travel(lead);
  }

  /** It can be tried on this page, and does not say that it leaves it. */
  #stays(lead: Lead, here: Position): boolean {
    const { leadsTo } = lead.move.control;
    const isNear = this.#isAtHand(lead, here) || this.#openerOf(lead, here) !== undefined;
    return isNear && (!leadsTo || display(leadsTo) === here.survey.route);
  }

  /** The other pages would lack what it hides, and a fresh device has it back. */
  #hasChangedPreference(): boolean {
    const { preferences } = this.#expedition;
    return this.#spareDevices > leastSpareDevices && this.#walker.history.some(({ source }) => preferences.has(source));
  }

  #scoreOf(lead: Lead, promise: number, here: Position, isWorthAsking: boolean, sharing = 1): number {
    const { guide } = this.#expedition;
    const { key, control, fields, filling } = lead.move;
    // What is ruled out costs no action, and is listed even if the budget ends early.
    if (guide.whyNot(lead, control)) return Infinity;
    const isAtHand = this.#isAtHand(lead, here);
    const device = isAtHand ? 0 : this.#priceOfDevice(lead);
    if (promise === 0 || (device > 0 && this.#spareDevices === 0)) return 0;
    const isCovered = here.moves.get(key)?.control.isCovered;
    const travel = isAtHand
      ? isCovered
        ? 0.5
        : 0
      : this.#openerOf(lead, here)
        ? 1
        : lead.approach.way.length / sharing + device;
    const typed = fields.filter(({ kind, isFilled }) => kind === 'field' && (filling !== 'empty' || isFilled));
    const entries = !filling || filling === 'as it is' ? 0 : Math.min(typed.length, 8) || 1;
    const needsAdvice = guide.needsAdviceOn(isAtHand ? here.screen : lead.screen, control);
    const question = !needsAdvice || (isAtHand && isWorthAsking) ? 0 : isAtHand ? prices.question : prices.question / 2;
    const risk = guide.adviceOn(lead.screen, control)?.destructive && !guide.isOwn(lead, control) ? 0.1 : 1;
    const isFleeting = isAtHand && here.opener !== undefined && here.opener === lead.opener;
    const urgency = (isFleeting ? whileOpen : 1) * (this.#stays(lead, here) ? whileHere : 1);
    return (promise * risk * urgency) / (1 + entries + travel + question);
  }
}
