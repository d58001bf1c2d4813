// What a model has said of each control, and from that and the settings, what may be used.
import {
  ActionKind,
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

/** Two buttons with one label, such as "Run", may do very different things, so each is asked about. */
const subjectOf = ({ kind, key, likeness }: Control): string => (kind === 'button' ? key : likeness);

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
  readonly #asked: Exploration;
  readonly #advice = new Map<string, ControlAdvice>();

  constructor(asked: Exploration) {
    this.#asked = asked;
  }

  /** The requests that must not reach the server. A model can be wrong, so DELETE is held even with one. */
  get heldMethods(): string[] {
    return this.#asked.allowDestructive ? [] : this.hasModel ? ['DELETE'] : writingMethods;
  }

  adviceOn(screen: number, control: Control): ControlAdvice | undefined {
    const elsewhere = control.kind === 'link' ? this.#advice.get(control.key) : undefined;
    return this.#advice.get(`${screen} ${subjectOf(control)}`) ?? elsewhere;
  }

  needsAdviceOn(screen: number, control: Control): boolean {
    const matters = this.hasModel && !control.refusal && !this.#asked.allowDestructive;
    return matters && !this.adviceOn(screen, control);
  }

  whyNot(screen: number, control: Control): string | undefined {
    const advice = this.adviceOn(screen, control);
    if (control.refusal) return control.refusal;
    if (advice?.destructive && !this.#asked.allowDestructive) return 'the model takes it to be destructive';
    return advice?.offBrief ? 'the model takes it to be outside the brief' : undefined;
  }

  /** Asks about the controls that have no advice yet. Throws if a model is set and gives no answer. */
  async consult(
    run: TestRun,
    survey: Survey,
    screen: number,
    seeksDefect: boolean,
    waySteps = 1,
  ): Promise<Suspect | undefined> {
    const open = survey.controls.filter((control) => !control.refusal && !this.adviceOn(screen, control));
    const controls = open.filter((one, at) => open.findIndex((other) => subjectOf(other) === subjectOf(one)) === at);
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
    });
    run.results.at(-1)?.modelCalls.push(...calls);
    if (fault?.kind === ModelFaultKind.NOT_CONFIGURED && this.#advice.size === 0) this.hasModel = false;
    else if (fault) throw new Error(fault.message);
    for (const [at, control] of controls.entries()) {
      const own = advice[at];
      if (own) this.#advice.set(`${screen} ${subjectOf(control)}`, own);
      if (own && control.kind === 'link') this.#advice.set(control.key, own);
    }
    return suspect;
  }
}
