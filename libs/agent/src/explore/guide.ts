// What a model has said of each control, and from that and the settings, what may be used.
import {
  ActionKind,
  Caution,
  type ControlAdvice,
  type Exploration,
  ModelFaultKind,
  type StepResult,
  type Suspect,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { TestRun } from '../test-run.ts';
import type { Control, Survey } from './activities.ts';

const writingMethods = ['POST', 'PUT', 'PATCH', 'DELETE'];
const mostActionsTold = 6;
// Of asking again about what was called destructive, on a screen that shows the tester's own records.
const mostAskedAgain = { ofScreen: 3, inAll: 12 };

/** Two buttons with one label, such as "Run", may do very different things, so each is asked about on each screen. */
function subjectOf(screen: number, { kind, key, likeness, label }: Control): string {
  return kind === 'link' ? key : `${screen} ${kind === 'button' ? key : `${likeness} ${label}`}`;
}

/** A link is judged once for all screens, and a row's control touches its row. */
const canBeOwn = ({ kind, isChrome, isInRecord, words }: Control): boolean =>
  kind !== 'link' && !isChrome && (!isInRecord || words.includes('${unique}'));

export interface Place {
  screen: number;
  /** That of its survey. */
  scope: string;
}

export interface Question {
  survey: Survey;
  screen: number;
  /** Those that may be used, among which links may be of other screens. */
  controls: Control[];
  seeksDefect: boolean;
  waySteps: number;
}

/**
 * A defect is replayed by the way to its screen, so a model must not rest one on anything done before that. It is still
 * told what was typed, which it could take for the app's own text.
 */
function actionsToTell(results: StepResult[], waySteps: number): string[] {
  const earlier = results.slice(0, -waySteps).flatMap(({ actions }) => actions);
  const onWay = results.slice(-waySteps).flatMap(({ actions }) => actions);
  return [...earlier.filter(({ action }) => action?.kind === ActionKind.TYPE), ...onWay]
    .slice(-mostActionsTold)
    .map(({ description }) => description);
}

export class Guide {
  /** Known after the first question. */
  hasModel = true;
  questions = 0;
  readonly #asked: Exploration;
  readonly #seen = new Set<number>();
  readonly #advice = new Map<string, ControlAdvice>();
  /** By scope and subject: whether a destructive control would touch only the tester's own records there. */
  readonly #isOwn = new Map<string, boolean>();
  readonly #askedAgain: number[] = [];

  constructor(asked: Exploration) {
    this.#asked = asked;
  }

  /** The requests that must not reach the server. A model can be wrong, so DELETE is held even with one. */
  get heldMethods(): string[] {
    return this.#asked.allowDestructive ? [] : this.hasModel ? ['DELETE'] : writingMethods;
  }

  hasSeen(screen: number): boolean {
    return this.#seen.has(screen);
  }

  get caution(): Caution {
    if (this.#asked.allowDestructive) return Caution.CAUTION_UNSPECIFIED;
    return this.hasModel ? Caution.MODEL_ADVISED : Caution.WRITES_HELD;
  }

  adviceOn(screen: number, control: Control): ControlAdvice | undefined {
    return this.#advice.get(subjectOf(screen, control));
  }

  needsAdviceOn(screen: number, control: Control): boolean {
    const matters = this.hasModel && !control.refusal && !this.#asked.allowDestructive;
    return matters && !this.adviceOn(screen, control);
  }

  /** It may be used in this scope and in no other. */
  isOwn({ screen, scope }: Place, control: Control): boolean {
    const isAllowed = this.#isOwn.get(`${scope} ${subjectOf(screen, control)}`) === true;
    return isAllowed && this.adviceOn(screen, control)?.destructive === true;
  }

  /** It was called destructive where other records were at stake than here. */
  mayBeOwn({ screen, scope }: Place, control: Control): boolean {
    const isOpen = scope !== '' && !this.#isOwn.has(`${scope} ${subjectOf(screen, control)}`);
    const isRefused = this.adviceOn(screen, control)?.destructive === true && !this.#asked.allowDestructive;
    return isOpen && isRefused && canBeOwn(control);
  }

  /** Takes one of the few questions that there are for such controls alone. */
  mayAskAgain(screen: number): boolean {
    const asked = this.#askedAgain;
    const { ofScreen, inAll } = mostAskedAgain;
    return asked.length < inAll && asked.filter((one) => one === screen).length < ofScreen && asked.push(screen) > 0;
  }

  whyNot(place: Place, control: Control): string | undefined {
    const advice = this.adviceOn(place.screen, control);
    if (control.refusal) return control.refusal;
    if (advice?.destructive && !this.#asked.allowDestructive && !this.isOwn(place, control))
      return 'the model takes it to be destructive';
    return advice?.offBrief ? 'the model takes it to be outside the brief' : undefined;
  }

  /** Throws if a model is set and gives no answer. */
  async consult(
    run: TestRun,
    { survey, screen, seeksDefect, waySteps, ...asked }: Question,
  ): Promise<Suspect | undefined> {
    const controls = [...new Map(asked.controls.map((one) => [subjectOf(screen, one), one])).values()];
    this.questions++;
    this.#seen.add(screen);
    const { advice, suspect, calls, fault } = await run.activities.scout({
      brief: this.#asked.brief,
      screen: survey.screen,
      controls: controls.map(({ kind, words, leadsTo, option }) =>
        display(
          `${kind === 'enter' ? 'the Enter key in ' : ''}${words}${leadsTo ? `, to ${leadsTo}` : ''}${option ? `, choosing "${option}"` : ''}`,
        ),
      ),
      actions: actionsToTell(run.results, waySteps),
      seeksDefect,
      unique: run.input.unique,
      marks: survey.marks,
    });
    run.results.at(-1)?.modelCalls.push(...calls);
    if (fault?.kind === ModelFaultKind.NOT_CONFIGURED && this.#advice.size === 0) this.hasModel = false;
    else if (fault) throw new Error(fault.message);
    for (const [at, control] of controls.entries()) {
      const [given, subject] = [advice[at], subjectOf(screen, control)];
      if (!given) continue;
      // What was once called destructive stays so wherever the model has not seen it.
      if (!this.#advice.has(subject)) this.#advice.set(subject, given);
      if (survey.scope && canBeOwn(control))
        this.#isOwn.set(`${survey.scope} ${subject}`, given.onlyOwn || !given.destructive);
    }
    return suspect;
  }
}
