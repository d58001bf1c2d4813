// Carries out an exploration's steps on one device, within the budget, and keeps them on the timeline.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ExplorationMap,
  type Miss,
  Phase,
  Source,
  type Step,
  type StepResult,
  StepResultSchema,
} from '@qa-agent/proto';
import { bind, display } from '@qa-agent/text/templates';
import { bindAction } from '../templates.ts';
import type { Scope, TestRun } from '../test-run.ts';
import { writeExploredStep } from '../verdict/results.ts';
import type { Survey } from './activities.ts';

export class BudgetSpent extends Error {}

export interface Walked {
  /** The steps that reached the app. */
  taken: Step[];
  last?: StepResult;
  miss?: Miss;
  wrote: boolean;
}

export class Walker {
  /** Every step that did something on this device, in order. */
  readonly history: Step[] = [];
  readonly #run: TestRun;
  readonly #scope: Scope;
  readonly #map: ExplorationMap;
  readonly #endsAtMs: number;
  #openedAtMs = 0;

  constructor(run: TestRun, scope: Scope, map: ExplorationMap, endsAtMs: number) {
    this.#run = run;
    this.#scope = scope;
    this.#map = map;
    this.#endsAtMs = endsAtMs;
  }

  /** Stops at a miss, or at an action that causes an error. */
  async walk(steps: Step[]): Promise<Walked> {
    const walked: Walked = { taken: [], wrote: false };
    for (const step of steps) {
      const { result, miss } = await this.#take(step);
      const effect = result.actions.at(-1)?.effect;
      Object.assign(walked, { last: result, miss, wrote: walked.wrote || Boolean(effect?.writes.length) });
      if (miss) break;
      walked.taken.push(step);
      if (!result.actions.at(-1)?.idle) this.history.push(step);
      if (effect?.errors.length && result.actions.at(-1)?.action?.kind !== ActionKind.OPEN) break;
    }
    return walked;
  }

  survey(heldMethods: string[], step?: StepResult): Promise<Survey> {
    const { activities, leaseId, input } = this.#run;
    return activities.survey({
      leaseId,
      unique: input.unique,
      target: input.test.target,
      step,
      heldMethods,
      openedAtMs: this.#openedAtMs,
    });
  }

  async #take({ text, body, timeoutMs }: Step): Promise<{ result: StepResult; miss?: Miss }> {
    const [run, { variables }, map] = [this.#run, this.#scope, this.#map];
    if (map.actions >= (map.asked?.actions ?? 0))
      throw new BudgetSpent(`the budget of ${map.actions} actions is spent`);
    if (run.host.now() >= this.#endsAtMs) throw new BudgetSpent('the time is up');
    if (body.case !== 'action') throw new Error('an exploration takes only actions');
    const startedAtMs = run.host.now();
    const result = create(StepResultSchema, { text: display(bind(text, variables)), phase: Phase.MAIN, startedAtMs });
    run.results.push(result);
    run.host.report({ kind: 'step-started', step: result });
    const actions = [{ action: bindAction(body.value, variables) }];
    const { records, miss } = await run.activities.perform({
      ...run.batch(this.#scope, timeoutMs),
      source: Source.EXACT,
      actions,
    });
    map.actions++;
    run.record(result, records);
    if (body.value.kind === ActionKind.OPEN) this.#openedAtMs = records[0]?.startedAtMs ?? this.#openedAtMs;
    writeExploredStep(result);
    if (miss) result.warnings.push(miss.message);
    result.durationMs = run.host.now() - startedAtMs;
    run.host.report({ kind: 'step-ended', step: result });
    return { result, miss };
  }
}
