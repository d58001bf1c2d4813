// An exploration's time on one device: take the best lead, go there, try it, and note what came of it.
import { BugKind, MissReason, type Step, type Suspect } from '@qa-agent/proto';
import { display, generalize, literal } from '@qa-agent/text/templates';
import type { TestRun } from '../test-run.ts';
import type { Control, Survey } from './activities.ts';
import type { Atlas } from './atlas.ts';
import { whyNotDead } from './dead-control.ts';
import { answerDialog, hold, open, see } from './exact-step.ts';
import { checkAgainst, type Finding, type Findings } from './findings.ts';
import type { Frontier, Lead } from './frontier.ts';
import type { Guide } from './guide.ts';
import { type Move, movesOn, stepsOf } from './moves.ts';
import type { Walked, Walker } from './walker.ts';
import type { Wear } from './wear.ts';

/** What outlasts a device. */
export interface Expedition {
  run: TestRun;
  atlas: Atlas;
  frontier: Frontier;
  wear: Wear;
  guide: Guide;
  findings: Findings;
}

interface Position {
  survey: Survey;
  screen: number;
  way: Step[];
  /** Empty if the page has to be opened afresh first. */
  moves: Map<string, Move>;
  /** It showed a screen or a control that had not been seen. */
  hasNews: boolean;
}

// So many ways in a row that end on another screen mean that the session is over, or the app is stuck.
const mostStrayWays = 3;

export class Roam {
  readonly #expedition: Expedition;
  readonly #walker: Walker;

  constructor(expedition: Expedition, walker: Walker) {
    this.#expedition = expedition;
    this.#walker = walker;
  }

  /** Answers true if nothing is left to try, and false if it needs a fresh device. */
  async untilDone(): Promise<boolean> {
    const { frontier, guide, atlas, findings } = this.#expedition;
    let here = await this.#begin();
    for (let strayed: Lead[] = []; ; ) {
      const lead = frontier.take(here.moves, (one) => this.#penaltyOf(one));
      if (!lead) return true;
      const { key, control } = lead.move;
      const whyNot = guide.whyNot(lead.screen, control);
      if (whyNot) atlas.remark('leftOut', lead.screen, control.words, whyNot);
      if (whyNot || findings.blames(control) || this.#stepsOf(lead.move, lead.screen).length === 0) continue;
      if (!here.moves.has(key)) here = await this.#travel(lead);
      const move = here.moves.get(key);
      if (!move && here.screen === lead.screen) frontier.dropBehind(lead.way, here.moves);
      strayed = move || here.screen === lead.screen ? [] : [...strayed, lead];
      if (move) here = await this.#try({ ...lead, move, screen: here.screen }, here);
      if (strayed.length === mostStrayWays || here.survey.documentId === 'crashed') {
        for (const missed of strayed.slice(1)) frontier.putBack(missed);
        return false;
      }
    }
  }

  #penaltyOf(lead: Lead): number {
    const { guide, atlas, wear } = this.#expedition;
    const [{ control }, { screen }] = [lead.move, lead];
    // What is ruled out costs no action, and is listed even if the budget ends early.
    if (guide.whyNot(screen, control)) return -100;
    const leadsToKnown = control.leadsTo !== undefined && atlas.knows(display(control.leadsTo));
    return (guide.adviceOn(screen, control)?.destructive ? 6 : 0) + (leadsToKnown ? 2 : 0) + wear.of(lead);
  }

  #stepsOf(move: Move, screen: number): Step[] {
    const { guide } = this.#expedition;
    return stepsOf(move, (field) => (guide.whyNot(screen, field) ? undefined : (guide.adviceOn(screen, field) ?? {})));
  }

  async #begin(): Promise<Position> {
    const { run, guide, atlas } = this.#expedition;
    const start = this.#opening(run.input.test.target?.url ?? '');
    const walked = await this.#walker.walk([start]);
    if (walked.miss) throw new Error(`${walked.miss.message}. Is the app running?`);
    const here = await this.#arrive(await this.#walker.survey([], walked.last), [start]);
    const { suspect, symptoms } = here.survey;
    if (suspect) this.#suspect(suspect, here.screen, [start], { symptoms });
    atlas.map.heldWrites = guide.heldMethods.includes('POST');
    for (const { body } of guide.heldMethods.map(hold)) {
      const { problem } =
        body.case === 'mock' ? await run.activities.addMock({ leaseId: run.leaseId, mock: body.value }) : {};
      if (problem) throw new Error(`${problem}, so nothing would keep destructive requests from the server`);
    }
    return here;
  }

  /** By its path where that is enough, so that a test with this step can be moved to another server. */
  #opening(url: string): Step {
    const origin = /^https?:\/\/[^/?#]+/i.exec(this.#expedition.run.input.test.target?.url ?? '')?.[0];
    const isOwn = url.startsWith(`${origin}/`) && !url.startsWith(`${origin}//`);
    return open(this.#general(isOwn ? url.slice(origin?.length) : url));
  }

  #general(text: string): string {
    return generalize(literal(text), new Map([['unique', this.#expedition.run.input.unique]]));
  }

  /** A question that the page asks is declined, since only the page knows what yes would do. */
  async #look(walked: Walked, isSearched: boolean): Promise<Survey> {
    const { guide, atlas } = this.#expedition;
    const survey = await this.#walker.survey(guide.heldMethods, isSearched ? walked.last : undefined);
    if (!survey.nativeDialog) return survey;
    const accepts = atlas.map.asked?.allowDestructive || ['alert', 'beforeunload'].includes(survey.nativeDialog);
    const answered = await this.#walker.walk([answerDialog(accepts)]);
    Object.assign(walked, { ...answered, taken: [...walked.taken, ...answered.taken] });
    return answered.miss ? survey : this.#look(walked, isSearched);
  }

  async #arrive(survey: Survey, way: Step[]): Promise<Position> {
    const { run, atlas, frontier, guide } = this.#expedition;
    const { screen, isNew, hasNews } = atlas.locate(survey);
    const moves = movesOn(survey, screen);
    frontier.add(moves, screen, way);
    const isSound = !survey.suspect && !survey.held;
    if (isNew && guide.hasModel && (isSound || screen === 0)) {
      const seen = await guide.consult(run, survey, screen, isSound, way.length);
      if (seen) this.#suspect(seen, screen, way, { check: checkAgainst(seen) });
    }
    return { survey, screen, way, moves, hasNews };
  }

  /** What the way once made may still be there, so the rest of it is walked only if the first page is not enough. */
  async #travel({ way, move }: Lead): Promise<Position> {
    const opened = await this.#walker.walk(way.slice(0, 1));
    const there = await this.#arrive(await this.#look(opened, false), way.slice(0, 1));
    if (there.moves.has(move.key)) return { ...there, way };
    if (opened.miss || way.length === 1) return there;
    const walked = await this.#walker.walk(way.slice(1));
    const survey = await this.#look(walked, false);
    return this.#arrive(survey, [...there.way, ...walked.taken]);
  }

  #suspect(
    suspect: Suspect,
    screen: number,
    way: Step[],
    { check, control, symptoms }: { check?: Step; control?: Control; symptoms?: Suspect[] } = {},
  ): void {
    const { run } = this.#expedition;
    const { history } = this.#walker;
    const ending = check ? [check] : history.at(-1) === way.at(-1) ? [] : way.slice(-1);
    const finding = { suspect, symptoms, screen, control, shownAt: run.results.at(-1) };
    this.#note(finding, check ? [...way, check] : way, [...history, ...ending]);
  }

  #note(finding: Omit<Finding, 'scripts'>, way: Step[], history: Step[]): void {
    const { findings, atlas } = this.#expedition;
    if (!findings.add(finding, way, history))
      atlas.remark(
        'doubts',
        finding.screen,
        literal(finding.suspect.title),
        'there were too many suspects to replay this one',
      );
  }

  async #try(lead: Lead, from: Position): Promise<Position> {
    const { run, atlas, frontier, guide, findings } = this.#expedition;
    const { control, fields, filling } = lead.move;
    if ([control, ...fields].some((one) => guide.needsAdviceOn(from.screen, one)))
      await guide.consult(run, from.survey, from.screen, false);
    const whyNot = guide.whyNot(from.screen, control);
    if (whyNot) atlas.remark('leftOut', from.screen, control.words, whyNot);
    const steps = whyNot ? [] : this.#stepsOf(lead.move, from.screen);
    if (steps.length === 0) return from;

    this.#expedition.wear.add(lead);
    const walked = await this.#walker.walk(steps);
    const survey = await this.#look(walked, !walked.miss);
    // What was done on the page in between is left out, unless it has filled the form.
    const isShorter = lead.way.length < from.way.length && !fields.some(({ isFilled }) => isFilled);
    const whole = [...(isShorter ? lead.way : from.way), ...walked.taken];
    const wasDeclined = walked.taken.at(-1)?.text === answerDialog(false).text;
    if (survey.held && !survey.held.isEarlier) {
      atlas.remark('leftOut', from.screen, control.words, `it sends ${survey.held.request}, which was held back`);
      frontier.noteDull(lead);
      return { ...from, moves: new Map() };
    }
    if (wasDeclined)
      atlas.remark('leftOut', from.screen, control.words, 'it asks for confirmation, which was declined');
    else if (walked.miss?.reason === MissReason.UNREACHABLE)
      atlas.remark('leftOut', from.screen, control.words, 'it leads outside the allowed origins');
    else if (!walked.miss) atlas.noteTried([control, ...fields]);
    for (const oddity of survey.oddities) atlas.remark('doubts', from.screen, control.words, oddity);
    if (survey.suspect) return this.#pursue(survey.suspect, lead, { ...from, survey }, whole);

    const isAddressed =
      !walked.wrote && (survey.screen.url !== from.survey.screen.url || survey.documentId !== from.survey.documentId);
    const isSame = survey.screen.fingerprint === from.survey.screen.fingerprint;
    const here = await this.#arrive(
      survey,
      isAddressed ? [this.#opening(survey.screen.url)] : isSame ? from.way : [...from.way, ...walked.taken],
    );
    atlas.addPassage(from.screen, here.screen, control.words);
    if (!here.hasNews) frontier.noteDull(lead);
    if (walked.miss || wasDeclined || (filling && filling !== 'typical')) return here;
    if (walked.wrote || (filling && !isAddressed)) findings.notePreparation(whole);
    if (survey.oddities.length === 0 && (filling || walked.wrote || (here.hasNews && here.screen !== from.screen)))
      this.#propose(lead, whole, walked.last?.actions.at(-1)?.effect?.appeared[0]);
    return here;
  }

  #propose({ move: { control, filling }, screen }: Lead, steps: Step[], appeared: string | undefined): void {
    if (!appeared) return;
    const { atlas } = this.#expedition;
    const verb = filling ? 'Submit' : control.kind === 'link' ? 'Follow' : 'Use';
    const name = `${verb} ${control.label || control.words} on ${literal(atlas.map.screens[screen]?.route ?? '')}`;
    atlas.addFlow(display(name), screen, display(control.label), [...steps, see(this.#general(display(appeared)))]);
  }

  /** `way` ends with the suspected action. */
  async #pursue(suspect: Suspect, lead: Lead, at: Position, way: Step[]): Promise<Position> {
    const { run, atlas, guide, findings, frontier } = this.#expedition;
    const { control, filling } = lead.move;
    const { symptoms } = at.survey;
    const spoilt = { ...at, moves: new Map<string, Move>() };
    const isIdle = suspect.kind === BugKind.DEAD_CONTROL;
    frontier.noteDull(lead);
    // A form may well ignore what it cannot use.
    if (findings.has({ suspect, symptoms }) || (isIdle && filling && filling !== 'typical'))
      return isIdle ? at : spoilt;
    if (at.survey.held) {
      atlas.remark('doubts', at.screen, literal(suspect.title), `${at.survey.held.request} was held back before it`);
      return spoilt;
    }
    if (!isIdle) {
      this.#suspect(suspect, at.screen, way, { symptoms, control: filling ? undefined : control });
      return spoilt;
    }
    // A link to a download does nothing on screen either, and only its address tells the two apart.
    if (control.leadsTo && control.address) {
      const [shownAt, history] = [run.results.at(-1), [...this.#walker.history, ...way.slice(-1)]];
      const opening = this.#opening(control.address);
      const there = await this.#arrive(await this.#look(await this.#walker.walk([opening]), false), [opening]);
      if (there.survey.screen.url !== at.survey.screen.url)
        this.#note({ suspect, screen: at.screen, control, shownAt }, way, history);
      return there;
    }
    const doubt = control.isOff ? undefined : await whyNotDead(run, guide.hasModel, at.survey.screen);
    if (doubt) atlas.remark('doubts', at.screen, control.words, `it did nothing; ${doubt}`);
    else this.#suspect({ ...suspect, byModel: !control.isOff }, at.screen, way, { control });
    return at;
  }
}
