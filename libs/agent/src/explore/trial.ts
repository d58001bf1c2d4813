// Tries one move, and notes what came of it.
import { ActionKind, BugKind, type KnownControl, MissReason, type Step, type Suspect } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Control, Survey } from './activities.ts';
import { whyNotDead } from './dead-control.ts';
import { answerDialog, tap, withUnique } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import { fill } from './fill.ts';
import type { Lead } from './frontier.ts';
import type { Place } from './guide.ts';
import { type Move, stepsOf } from './moves.ts';
import { extended, type Navigator, type Position } from './navigator.ts';
import { isPreference } from './preference.ts';
import { type Approach, byWay } from './start.ts';
import type { Walked, Walker } from './walker.ts';
import { wayOfUse } from './worth.ts';

export function permittedSteps({ guide }: Expedition, move: Move, place: Place): Step[] {
  // A tick or a choice could turn it on other records than those for which it was allowed.
  const isBarred = (field: Control): boolean =>
    guide.whyNot(place, field) !== undefined || (field.kind !== 'field' && guide.isOwn(place, move.control));
  return stepsOf(move, (field) => (isBarred(field) ? undefined : (guide.adviceOn(place.screen, field) ?? {})));
}

export function leaveOut({ atlas, known, guide }: Expedition, { move, screen }: Lead, why: string): void {
  atlas.remark('leftOut', screen, move.control.words, why);
  // The next exploration may have another brief.
  if (!guide.adviceOn(screen, move.control)?.offBrief)
    Object.assign(known.control(atlas.current(move.id)) ?? {}, { leftOut: why });
}

const spoilt = (at: Position): Position => ({ ...at, moves: new Map() });

export class Trial {
  readonly #expedition: Expedition;
  readonly #navigator: Navigator;
  readonly #walker: Walker;
  readonly #lead: Lead;
  readonly #from: Position;
  readonly #known: KnownControl | undefined;
  /** It changed this very screen before, in a test's contract or an earlier exploration. */
  readonly #usedToWork: boolean;

  constructor(expedition: Expedition, navigator: Navigator, walker: Walker, lead: Lead, from: Position) {
    this.#expedition = expedition;
    this.#navigator = navigator;
    this.#walker = walker;
    this.#lead = lead;
    this.#from = from;
    this.#known = expedition.known.control(expedition.atlas.current(lead.move.id));
    this.#usedToWork =
      !lead.move.filling && !lead.move.control.isInRecord && this.#known?.workedOn === from.survey.screen.fingerprint;
  }

  async run(): Promise<Position> {
    const [{ atlas, guide, worth, frontier }, from] = [this.#expedition, this.#from];
    const lead = { ...this.#lead, screen: from.screen, scope: from.scope };
    const { control, fields } = lead.move;
    if ([control, ...fields].some((one) => guide.needsAdviceOn(from.screen, one))) await this.#navigator.consult(from);
    const whyNot = guide.whyNot(from, control);
    if (whyNot) leaveOut(this.#expedition, lead, whyNot);
    const steps = whyNot ? [] : permittedSteps(this.#expedition, lead.move, from);
    if (steps.length === 0) return from;

    const { walked, survey } = await this.#take(steps);
    // What was done on the page in between is left out, unless it has filled the form.
    const { approach: own, screen, isSure, isLost } = this.#lead;
    const isShorter = screen === from.screen && isSure && !isLost && own.way.length < from.approach.way.length;
    const whole = extended(isShorter && !fields.some(({ isFilled }) => isFilled) ? own : from.approach, walked.taken);
    const isBlocked = walked.miss?.reason === MissReason.OBSTRUCTED || walked.miss?.reason === MissReason.NOT_FOUND;
    if (isBlocked && !walked.last?.actions.length && !lead.wasMissed && from.approach.way.length > own.way.length) {
      frontier.putBack({ ...this.#lead, wasMissed: true });
      return this.#navigator.arrive(survey, whole);
    }
    if (survey.held && !survey.held.isEarlier) {
      leaveOut(this.#expedition, lead, `it sends ${survey.held.request}, which was held back`);
      worth.noteTried(lead, from.screen);
      worth.noteFutile(lead.move);
      return this.#goOnFromHeld(walked, survey, whole);
    }
    if (survey.locale !== from.survey.locale && survey.route === from.survey.route && !survey.suspect) {
      leaveOut(this.#expedition, lead, 'it changes the language, in which every control would be another');
      frontier.dropAll(({ opener }) => opener !== undefined && opener === lead.opener);
      return { ...from, isStuck: true };
    }
    const wasDeclined = walked.taken.at(-1)?.text === answerDialog(false).text;
    if (wasDeclined) leaveOut(this.#expedition, lead, 'it asks for confirmation, which was declined');
    else if (walked.miss?.reason === MissReason.UNREACHABLE)
      leaveOut(this.#expedition, lead, 'it leads outside the allowed origins');
    else if (!walked.miss) this.#noteUse(walked, survey);
    if (survey.thrown && !lead.move.filling) {
      const finding = {
        suspect: survey.thrown,
        screen: from.screen,
        control,
        last: control,
        id: lead.move.id,
        isAfterHold: !!survey.held,
      };
      const doubt = `it came from the ${display(control.words)}, which did something all the same`;
      this.#navigator.suspect({ ...finding, doubt }, whole);
    } else for (const oddity of survey.oddities) atlas.remark('doubts', from.screen, control.words, oddity);
    if (survey.suspect) {
      worth.noteTried(lead, from.screen);
      return this.#pursue(survey.suspect, { ...from, survey }, whole);
    }
    const here = await this.#arrive(walked, survey, whole);
    atlas.addPassage(from.screen, here.screen, control.words);
    worth.noteTried(lead, here.hasNews ? undefined : here.screen);
    if (!walked.miss && !wasDeclined && !survey.held) this.#noteFlow(walked, here, whole);
    if (isPreference(lead.move, walked, from, here))
      this.#expedition.preferences.add(walked.taken.at(-1)?.source ?? '');
    return here;
  }

  /** The way back is spared where the page is still, or again, what it says it is. */
  async #goOnFromHeld(walked: Walked, survey: Survey, whole: Approach): Promise<Position> {
    const [navigator, from] = [this.#navigator, this.#from];
    const { held, documentId, screen, suspect } = survey;
    const clean = { ...survey, held: undefined, suspect: undefined, flaws: [] };
    if (documentId !== from.survey.documentId) {
      const isReloaded = screen.url === from.survey.screen.url && !suspect && !survey.isPosted;
      return isReloaded ? navigator.arrive(clean, navigator.opening(screen.url)) : spoilt(from);
    }
    if (held?.isPage) {
      this.#walker.forget(walked.taken.at(-1));
      return navigator.arrive(clean, extended(from.approach, walked.taken.slice(0, -1)));
    }
    const isUsable = held?.mayGoOn && !suspect;
    return isUsable ? navigator.arrive(survey, whole, { move: this.#lead.move, onlyShowed: false }) : spoilt(from);
  }

  async #take(steps: Step[]): Promise<{ walked: Walked; survey: Survey }> {
    const { control, fields } = this.#lead.move;
    const walked = await fill(this.#walker, fields, steps);
    const survey = await this.#navigator.look(walked, !walked.miss);
    if (!this.#mayBePointer(walked, survey)) return { walked, survey };
    const again = await this.#walker.walk([tap(control)]);
    const after = await this.#navigator.look(again, !again.miss);
    const first = after.suspect?.kind === BugKind.DEAD_CONTROL ? [] : walked.taken;
    // A replay with both taps would blame a control that has nothing left to do.
    if (first.length === 0) this.#walker.forget(walked.taken.at(-1));
    return { walked: { ...again, taken: [...first, ...again.taken] }, survey: after };
  }

  /** A row or a tooltip changes as the pointer comes or goes, which can hide that a tap did nothing. A second tap shows it. */
  #mayBePointer({ last, miss }: Walked, { suspect, screen, controls, look, state }: Survey): boolean {
    const [{ control, filling }, before] = [this.#lead.move, this.#from.survey];
    const { action, effect } = last?.actions.at(-1) ?? {};
    if (miss || suspect || filling || control.isCurrent || action?.kind !== ActionKind.TAP || !effect?.changed)
      return false;
    const { requested, requestsUnseen, appeared, sideEffects, errors } = effect;
    if (requested || requestsUnseen || sideEffects.length + errors.length > 0 || screen.url !== before.screen.url)
      return false;
    const words = appeared.filter((text) => /[\p{L}\p{N}]/u.test(text));
    const isSlight = words.every((text) => text === control.label) && (words.length > 0 || look === before.look);
    const isAsBefore = state === before.state && controls.some(({ key }) => key === control.key);
    return isAsBefore && (isSlight || (control.address !== undefined && controls.length <= before.controls.length));
  }

  #noteUse({ last, wrote }: Walked, survey: Survey): void {
    const [{ atlas, known }, { move }, from] = [this.#expedition, this.#lead, this.#from];
    const ids = [move.id, ...(move.filling === 'as it is' ? [] : move.fields.map(from.idOf))];
    atlas.noteTried(ids);
    for (const control of ids.flatMap((id) => known.control(atlas.current(id)) ?? [])) {
      if (!control.tried.includes(wayOfUse(move))) control.tried.push(wayOfUse(move));
      Object.assign(control, { leftOut: '', hasBug: false });
    }
    const { changed, sent = [], requestsUnseen } = last?.actions.at(-1)?.effect ?? {};
    if (!this.#known || move.filling || !changed || survey.suspect) return;
    if (this.#usedToWork && this.#known.wrote && !wrote && !requestsUnseen)
      atlas.remark('doubts', from.screen, move.control.words, 'it no longer sends the write that it used to');
    Object.assign(this.#known, { workedOn: from.survey.screen.fingerprint, wrote: sent.length > 0 });
  }

  #arrive(walked: Walked, survey: Survey, whole: Approach): Promise<Position> {
    const [{ move }, { survey: before, approach }] = [this.#lead, this.#from];
    const { uniques, run } = this.#expedition;
    const { url, fingerprint } = survey.screen;
    const hasLeft = url !== before.screen.url || survey.documentId !== before.documentId;
    const { requested, requestsUnseen, sideEffects = [] } = walked.last?.actions.at(-1)?.effect ?? {};
    const onlyShowed = !hasLeft && !move.filling && !requested && !requestsUnseen && sideEffects.length === 0;
    if (!hasLeft || survey.isPosted || run.input.test.target?.mobile)
      return this.#navigator.arrive(survey, fingerprint === before.screen.fingerprint ? approach : whole, {
        move,
        onlyShowed,
      });
    // An address with an id in it is good for as long as its data lasts, and the trail makes that again.
    const isLasting = !walked.wrote && !survey.route.includes('*') && !uniques.some((unique) => url.includes(unique));
    const isAnchored = whole.trail !== undefined && whole.trail.depth > whole.trail.start.entry;
    const trail = whole.trail ?? (walked.wrote ? byWay(whole) : undefined);
    const opening = {
      ...this.#navigator.opening(url),
      trail: isLasting && !(isAnchored && survey.documentId === before.documentId) ? undefined : trail,
    };
    return this.#navigator.arrive(survey, opening, { move, onlyShowed });
  }

  #noteFlow({ wrote }: Walked, here: Position, whole: Approach): void {
    const [{ run, atlas, findings, gaps }, { move }, from] = [this.#expedition, this.#lead, this.#from];
    const { control, filling, id } = move;
    const { news, oddities, screen } = here.survey;
    if (filling && filling !== 'typical') return;
    if (wrote || (filling && screen.url === from.survey.screen.url)) findings.notePreparation(whole.way);
    const isUntested = here.screen !== from.screen && here.known.reachedBy.length === 0 && here.hasNews;
    if (!news || oddities.length > 0 || !(filling || wrote || isUntested)) return;
    const verb = filling ? 'Submit' : control.kind === 'link' ? 'Follow' : 'Use';
    gaps.add({
      name: `${verb} ${display(control.label || control.words)} on ${atlas.map.screens[from.screen]?.route}`,
      ...{ screen: from.screen, id, label: display(control.label), trail: whole.trail ?? byWay(whole) },
      news: withUnique(display(news), run.input.unique),
      weight: Number(wrote) * 2 + Number(filling !== undefined),
    });
  }

  /** `approach` ends with the suspected action. */
  async #pursue(suspect: Suspect, at: Position, approach: Approach): Promise<Position> {
    const [{ run, atlas, guide, findings, worth }, navigator] = [this.#expedition, this.#navigator];
    const { control, filling, id } = this.#lead.move;
    const [{ screen }, { symptoms, held }] = [at, at.survey];
    const blame = { screen, id, last: control, isAfterHold: held !== undefined };
    const isIdle = suspect.kind === BugKind.DEAD_CONTROL;
    // A form may well ignore what it cannot use, and so may what is chosen already.
    const mayIdle = filling ? filling !== 'typical' : control.isCurrent && control.kind !== 'button';
    if (isIdle) worth.noteIdle(this.#lead.move);
    if (filling === 'typical') worth.noteFutile(this.#lead.move);
    if (findings.has({ ...blame, suspect, symptoms }) || (isIdle && mayIdle)) return isIdle ? at : spoilt(at);
    const next = isIdle && (held?.mayGoOn ?? true) ? at : spoilt(at);
    if (!isIdle) {
      navigator.suspect(
        { ...blame, suspect, symptoms, control: filling && filling !== 'as it is' ? undefined : control },
        approach,
      );
      return next;
    }
    // Only its address tells a dead link from one to a file. In a menu, a script may use a link as a choice.
    if (control.address && !this.#lead.opener) {
      const [shownAt, opening] = [run.results.at(-1), navigator.opening(control.address)];
      const there = await navigator.arrive(await navigator.look(await this.#walker.walk(opening.way), false), opening);
      if (there.survey.screen.url !== at.survey.screen.url)
        navigator.suspect({ ...blame, suspect, control }, approach, undefined, shownAt);
      return there;
    }
    const isSure = control.isOff === true || this.#usedToWork;
    const doubt = isSure ? undefined : await whyNotDead(run, guide.hasModel, at.survey.screen);
    if (doubt) atlas.remark('doubts', screen, control.words, `it did nothing; ${doubt}`);
    else navigator.suspect({ ...blame, suspect: { ...suspect, byModel: !isSure }, control }, approach);
    return next;
  }
}
