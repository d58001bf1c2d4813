// Carries out an exploration's steps on one device, within the budget, and keeps them on the timeline.
import { create } from '@bufbuild/protobuf';
import { ActionKind, type Miss, Phase, Source, type Step, type StepResult, StepResultSchema } from '@qa-agent/proto';
import { bind, display, literal } from '@qa-agent/text/templates';
import { bindAction } from '../templates.ts';
import { writeExploredStep } from '../verdict/results.ts';
import type { Control, Survey, SurveyRequest } from './activities.ts';
import type { Expedition } from './expedition.ts';
import type { Session } from './session.ts';

export class BudgetSpent extends Error {}

export interface Walked {
  /** The steps that reached the app. */
  taken: Step[];
  last?: StepResult;
  miss?: Miss;
  wrote: boolean;
}

/** `last` is the survey before, whose controls need not be sent again. */
export async function surveyWith(
  { run, uniques }: Expedition,
  request: Pick<SurveyRequest, 'leaseId' | 'tested' | 'step' | 'heldMethods' | 'openedAtMs'>,
  last: Survey | undefined,
): Promise<Survey> {
  const known = new Map(last?.controls.map((control) => [control.hash, control]));
  const { unique, test } = run.input;
  const given = { unique, otherUniques: uniques, target: test.target, knownHashes: [...known.keys()] };
  const sent = await run.activities.survey({ ...request, ...given });
  const whole = (one: Control | string): Control | [] => (typeof one === 'string' ? (known.get(one) ?? []) : one);
  return { ...sent, controls: sent.controls.flatMap(whole) };
}

export class Walker {
  /** Every step that did something on this device, in order. */
  readonly history: Step[] = [];
  readonly #expedition: Expedition;
  readonly #session: Session;
  readonly #endsAtMs: number;
  #openedAtMs: number;
  #last: Survey | undefined;

  constructor(expedition: Expedition, session: Session, endsAtMs: number) {
    this.#expedition = expedition;
    this.#session = session;
    this.#endsAtMs = endsAtMs;
    const last = session.run.results.flatMap(({ actions }) => actions).at(-1);
    this.#openedAtMs = last ? last.startedAtMs + last.durationMs : 0;
  }

  get timeLeftMs(): number {
    return this.#endsAtMs - this.#expedition.run.host.now();
  }

  /** Stops at a miss, or at an action that causes an error. */
  async walk(steps: Step[], counted: 'actions' | 'revisits' = 'actions'): Promise<Walked> {
    const walked: Walked = { taken: [], wrote: false };
    for (const step of steps) {
      const { result, miss } = await this.#take(step, counted);
      const effect = result.actions.at(-1)?.effect;
      Object.assign(walked, { last: result, miss, wrote: walked.wrote || Boolean(effect?.writes.length) });
      if (miss) break;
      walked.taken.push(step);
      if (!result.actions.at(-1)?.idle) this.history.push(step);
      if (effect?.errors.length && result.actions.at(-1)?.action?.kind !== ActionKind.OPEN) break;
    }
    return walked;
  }

  /** For a step that no replay is to take, such as one that was held back. */
  forget(step: Step | undefined): void {
    if (step && this.history.at(-1) === step) this.history.pop();
  }

  /** For a step that took in another form than it was given. */
  note(step: Step): void {
    this.history.push(step);
  }

  async survey(step?: StepResult): Promise<Survey> {
    const [{ run, isHeld }, { guide }] = [this.#session, this.#expedition];
    const heldMethods = isHeld ? guide.heldMethods : [];
    const request = { leaseId: run.leaseId, step, heldMethods, openedAtMs: this.#openedAtMs };
    this.#last = await surveyWith(this.#expedition, request, this.#last);
    return this.#last;
  }

  async #take(
    { text, body, timeoutMs }: Step,
    counted: 'actions' | 'revisits',
  ): Promise<{ result: StepResult; miss?: Miss }> {
    const [{ run, atlas }, { run: leased, scope }] = [this.#expedition, this.#session];
    const { map } = atlas;
    const variables = new Map([['unique', literal(run.input.unique)]]);
    if (map.actions >= (map.asked?.actions ?? 0))
      throw new BudgetSpent(`the budget of ${map.actions} actions is spent`);
    if (this.timeLeftMs <= 0) throw new BudgetSpent('the time is up');
    if (body.case !== 'action') throw new Error('an exploration takes only actions');
    const startedAtMs = run.host.now();
    const result = create(StepResultSchema, { text: display(bind(text, variables)), phase: Phase.MAIN, startedAtMs });
    run.results.push(result);
    run.host.report({ kind: 'step-started', step: result });
    const actions = [{ action: bindAction(body.value, variables) }];
    const { records, miss } = await run.activities.perform({
      ...leased.batch(scope, timeoutMs),
      source: Source.EXACT,
      actions,
    });
    map[counted]++;
    run.record(result, records);
    if (body.value.kind === ActionKind.OPEN) this.#openedAtMs = records[0]?.startedAtMs ?? this.#openedAtMs;
    writeExploredStep(result);
    if (miss) result.warnings.push(miss.message);
    result.durationMs = run.host.now() - startedAtMs;
    run.host.report({ kind: 'step-ended', step: result });
    return { result, miss };
  }
}
