// Getting about on one device: where the exploration stands, and how it gets to a lead.
import type { Step } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';
import type { Located } from './atlas.ts';
import { answerDialog, hold, open, openingOf } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import { checkAgainst, type Finding } from './findings.ts';
import type { Lead } from './frontier.ts';
import type { Place } from './guide.ts';
import { type Move, movesOn } from './moves.ts';
import type { Session } from './session.ts';
import { type Approach, renamed } from './start.ts';
import type { Walked, Walker } from './walker.ts';

export interface Position extends Located, Place {
  /** The move that has just brought something up, such as a menu. */
  opener?: string;
  survey: Survey;
  approach: Approach;
  /** Empty if the page has to be opened afresh first. */
  moves: Map<string, Move>;
  /** Only a fresh device can undo what has happened. */
  isStuck?: boolean;
}

const mostRevisits = 150;
const mostAdvised = 150;
// Every new screen of a small app is shown to the model. In a large one, only those with enough to ask about.
const freeQuestions = 20;
const leastToAsk = 6;
const longestTrail = 25;

/** The approach with more steps at its end. */
export function extended({ start, way, trail }: Approach, steps: Step[]): Approach {
  const longer = trail && { ...trail, steps: [...trail.steps, ...steps] };
  return { start, way: [...way, ...steps], trail: longer && longer.steps.length <= longestTrail ? longer : undefined };
}

const addressOf = ({ way: [first, ...more] }: Approach): string =>
  first?.body.case === 'action' && more.length === 0 ? first.body.value.value : '';

export class Navigator {
  readonly #expedition: Expedition;
  readonly #session: Session;
  readonly #walker: Walker;

  constructor(expedition: Expedition, session: Session, walker: Walker) {
    this.#expedition = expedition;
    this.#session = session;
    this.#walker = walker;
  }

  opening(url: string): Approach {
    const { test, unique } = this.#expedition.run.input;
    return { start: this.#session.start, way: [openingOf(url, test.target, unique)] };
  }

  async hold(): Promise<void> {
    const [{ guide, atlas }, { run, isHeld }] = [this.#expedition, this.#session];
    atlas.map.heldWrites = guide.heldMethods.includes('POST');
    for (const { body } of isHeld ? [] : guide.heldMethods.map(hold)) {
      const { problem } =
        body.case === 'mock' ? await run.activities.addMock({ leaseId: run.leaseId, mock: body.value }) : {};
      if (problem) throw new Error(`${problem}, so nothing would keep destructive requests from the server`);
      this.#session.isHeld = true;
    }
  }

  /** Opens the first page. Its first question shows whether there is a model, and so what has to be held back. */
  async begin(): Promise<Position> {
    const { run, guide } = this.#expedition;
    if (guide.questions > 0) await this.hold();
    const approach = this.opening(run.input.test.target?.url ?? '');
    const walked = await this.#walker.walk(approach.way);
    if (walked.miss) throw new Error(`${walked.miss.message}. Is the app running?`);
    const here = await this.#arriveSearched(walked, approach);
    await this.hold();
    return here;
  }

  /** Opens the addresses that earlier explorations found, which shows what has changed and what is still to try. */
  async revisit(from: Position): Promise<Position> {
    const { known, guide, atlas } = this.#expedition;
    const reserveMs = (this.#walker.timeLeftMs * 2) / 3;
    let here = from;
    for (const screen of atlas.map.asked?.brief ? [] : known.toRevisit(this.#session.start.who, guide.caution)) {
      if (atlas.map.revisits === mostRevisits || this.#walker.timeLeftMs < reserveMs) break;
      if (known.wasCompared(screen)) continue;
      const approach = { start: this.#session.start, way: [open(screen.address)] };
      const walked = await this.#walker.walk(approach.way, 'revisits');
      const status = walked.last?.actions[0]?.effect?.pageStatus ?? 0;
      const isGone = walked.miss !== undefined || (status >= 400 && status < 500);
      if (isGone) screen.address = '';
      here = isGone ? { ...here, moves: new Map() } : await this.#arriveSearched(walked, approach);
    }
    return here;
  }

  async #arriveSearched(walked: Walked, approach: Approach): Promise<Position> {
    const here = await this.arrive(await this.look(walked, true), approach);
    const { suspect, symptoms, held } = here.survey;
    if (suspect && !held) this.suspect({ suspect, symptoms, screen: here.screen }, approach);
    return here;
  }

  /** A question that the page asks is declined, since only the page knows what yes would do. */
  async look(walked: Walked, isSearched: boolean): Promise<Survey> {
    const survey = await this.#walker.survey(isSearched ? walked.last : undefined);
    if (!survey.nativeDialog) return survey;
    const { asked } = this.#expedition.atlas.map;
    const accepts = asked?.allowDestructive || ['alert', 'beforeunload'].includes(survey.nativeDialog);
    const answered = await this.#walker.walk([answerDialog(accepts)]);
    Object.assign(walked, { ...answered, taken: [...walked.taken, ...answered.taken] });
    return answered.miss ? survey : this.look(walked, isSearched);
  }

  /** `cause` is the move that was just made, and says whether it did no more than bring something up. */
  async arrive(survey: Survey, approach: Approach, cause?: { move: Move; onlyShowed: boolean }): Promise<Position> {
    const { run, atlas, frontier, guide, findings } = this.#expedition;
    // An address that led somewhere else is not this screen's.
    const isAddressed = addressOf(approach) === addressOf(this.opening(survey.screen.url));
    const isKept = isAddressed && !run.input.test.target?.mobile && !addressOf(approach).includes('${unique}');
    const sighting = { who: approach.start.who, address: isKept ? addressOf(approach) : '', caution: guide.caution };
    const located = atlas.locate(survey, sighting, cause?.move.id);
    const opener = cause?.onlyShowed ? cause.move.key : undefined;
    const here = { ...located, scope: survey.scope, opener, survey, approach, moves: movesOn(survey, located.idOf) };
    frontier.add(here.moves, { screen: here.screen, scope: here.scope, approach, isSure: true, opener });

    const isSound = !survey.suspect && !survey.held;
    for (const flaw of isSound && findings.looksAt(here.screen) ? survey.flaws : [])
      this.suspect({ suspect: flaw, screen: here.screen }, approach);
    const { isNew = false, hasChanged = false } = atlas.map.screens[here.screen] ?? {};
    const isUnseen = !guide.hasSeen(here.screen) && (isNew || hasChanged || Boolean(atlas.map.asked?.brief));
    const isCheap = guide.questions < freeQuestions || Boolean(atlas.map.asked?.brief);
    if (guide.questions === 0 || (guide.hasModel && isUnseen && isSound && isCheap)) await this.consult(here);
    else if (isSound && this.#perhapsOwn(here).length > 0 && guide.mayAskAgain(here.screen)) await this.consult(here);
    return here;
  }

  /** Those of the screen's controls that are still to be tried. */
  #untried({ moves }: Position): Control[] {
    const open = [...moves.values()].filter((move) => !this.#expedition.worth.isSpent(move));
    return [...new Set(open.flatMap(({ fields, control }) => [...fields, control]))].filter(({ refusal }) => !refusal);
  }

  #unadvised(here: Position): Control[] {
    return this.#untried(here).filter((control) => !this.#expedition.guide.adviceOn(here.screen, control));
  }

  /** But for those that are allowed elsewhere, and wait for their turn there. */
  #perhapsOwn(here: Position): Control[] {
    if (!here.scope) return [];
    const { guide, frontier } = this.#expedition;
    const allowed = [...frontier.all].filter((lead) => guide.isOwn(lead, lead.move.control));
    const waiting = new Set(allowed.map(({ move }) => here.moves.get(move.key)?.control));
    const open = this.#untried(here).filter(({ isInRecord }) => isInRecord || here.survey.isAboutOwn);
    return open.filter((control) => !waiting.has(control) && guide.mayBeOwn(here, control));
  }

  isWorthAsking(here: Position): boolean {
    return this.#expedition.guide.questions < freeQuestions || this.#unadvised(here).length >= leastToAsk;
  }

  /** Links say where they lead, so those that wait on other screens are asked about too. */
  async consult(here: Position): Promise<void> {
    const { run, guide, frontier, known } = this.#expedition;
    const { survey, screen, scope, approach } = here;
    const shown = new Set([...this.#unadvised(here), ...this.#perhapsOwn(here)]);
    const waiting = [...frontier.all].flatMap(({ move: { control } }) =>
      control.leadsTo && guide.needsAdviceOn(screen, control) ? control : [],
    );
    const controls = [
      ...survey.controls.filter((one) => shown.has(one)),
      ...waiting.slice(0, Math.max(0, mostAdvised - shown.size)),
    ];
    const seeksDefect = !guide.hasSeen(screen) && !survey.suspect && !survey.held;
    const seen = await guide.consult(run, { survey, screen, controls, seeksDefect, waySteps: approach.way.length });
    for (const move of [...here.moves.values()].filter(({ control }) => guide.isOwn(here, control))) {
      frontier.putBack({ move, screen, scope, approach, isSure: true });
      Object.assign(known.control(move.id) ?? {}, { leftOut: '' });
    }
    if (seen) this.suspect({ suspect: seen, screen }, approach, checkAgainst(seen));
  }

  /** What the way once made may still be there, so the rest of it is walked only if the first page is not enough. */
  async travel({ approach, move }: Lead): Promise<Position> {
    const [first, rest] = [approach.way.slice(0, 1), approach.way.slice(1)];
    const opened = await this.#walker.walk(first);
    const survey = await this.look(opened, false);
    const there = await this.arrive(survey, rest.length > 0 ? { start: approach.start, way: first } : approach);
    if (there.moves.has(move.key)) return { ...there, approach };
    if (opened.miss || rest.length === 0) return there;
    const walked = await this.#walker.walk(rest);
    return this.arrive(await this.look(walked, false), walked.miss ? extended(there.approach, walked.taken) : approach);
  }

  /** Goes on from where the start's steps have left the device, along the rest of a lead's trail. */
  async follow({ approach }: Lead): Promise<Position> {
    const { start, depth, run } = this.#session;
    await this.hold();
    if (!run.hasOpened) await this.#walker.walk(approach.way.slice(0, 1));
    const steps = renamed(approach.trail?.steps ?? [], this.#expedition.uniques, run.input.unique);
    const walked = await this.#walker.walk(steps);
    const survey = await this.look(walked, false);
    const { way } = this.opening(survey.screen.url);
    // The address is the fresh one, and the rest of the old way is still needed after it.
    const rest = renamed(approach.way.slice(1), this.#expedition.uniques, run.input.unique);
    return this.arrive(survey, { start, way: [...way, ...rest], trail: { start, depth, steps: walked.taken } });
  }

  /** `approach` ends with the suspected action, unless a `check` is what fails. */
  suspect(
    finding: Omit<Finding, 'scripts' | 'shownAt'>,
    approach: Approach,
    check?: Step,
    shownAt = this.#expedition.run.results.at(-1),
  ): void {
    const [{ findings, atlas }, { start, depth }, { history }] = [this.#expedition, this.#session, this.#walker];
    const ending = check ? [check] : history.at(-1) === approach.way.at(-1) ? [] : approach.way.slice(-1);
    const whole = { start, depth, steps: [...history, ...ending] };
    if (!findings.add({ ...finding, shownAt }, check ? extended(approach, [check]) : approach, whole))
      atlas.remark(
        'doubts',
        finding.screen,
        literal(finding.suspect.title),
        'there were too many suspects to replay this one',
      );
  }
}
