// Shadows are asked after production has answered, and nothing in a run waits for them or hears of them.
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { create } from '@bufbuild/protobuf';
import {
  type GroundingService,
  ModelFaultKind,
  ModelRole,
  type PlannerService,
  type ScreenRef,
  ScreenSchema,
  type ShadowTrial,
  ShadowTrialSchema,
  TrialOutcome,
} from '@qa-agent/proto';
import type { Client } from '@qa-agent/proto/rpc';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { markScreenshot } from '../comparison/mark-screenshot.ts';
import { type Answered, answerOf, plans, points, type Reading } from './answers.ts';

export interface TrialSink {
  /** Takes the marked screenshots. */
  artifacts: Pick<ArtifactStore, 'put'>;
  add(trial: ShadowTrial): Promise<void>;
}

interface Stores extends TrialSink {
  /** Holds the run's screens. */
  screens: ArtifactStore;
}

interface Services {
  planner: Client<typeof PlannerService>;
  grounding: Client<typeof GroundingService>;
}

interface Asked<Response> {
  role: ModelRole;
  reading: Reading<Response>;
  question: string | undefined;
  screen: Partial<Pick<ScreenRef, 'treeKey' | 'screenshotKey'>> | undefined;
  production: Response;
  askShadow(name: string, signal: AbortSignal): Promise<Response>;
}

const trialFormat = 1;
// For each shadow. A slow one gets fewer questions, and holds up no other.
const mostInFlight = 4;

function outcomeOf(candidate: Answered | undefined, agrees: () => boolean): TrialOutcome {
  if (candidate?.fault?.kind === ModelFaultKind.UNFIT) return TrialOutcome.DISAGREED;
  if (!candidate || candidate.fault) return TrialOutcome.UNANSWERED;
  return agrees() ? TrialOutcome.AGREED : TrialOutcome.DISAGREED;
}

export class Shadowing {
  readonly #onError: (error: unknown) => void;
  readonly #inFlight = new Map<Promise<void>, string>();
  readonly #stopping = new AbortController();

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
    setMaxListeners(0, this.#stopping.signal);
  }

  /** The same services, whose sampled questions also go to the shadows. */
  around({ planner, grounding }: Services, sink: Stores): Services {
    return {
      planner: {
        plan: async (request, context) => {
          const production = await planner.plan(request, context);
          this.#begin(sink, {
            role: ModelRole.PLANNER_ROLE,
            reading: plans,
            question: request.goal,
            screen: request.screen,
            production,
            askShadow: (shadow, signal) => planner.plan({ ...request, shadow }, { ...context, signal }),
          });
          return production;
        },
      },
      grounding: {
        locate: async (request, context) => {
          const production = await grounding.locate(request, context);
          this.#begin(sink, {
            role: ModelRole.GROUNDING_ROLE,
            reading: points,
            question: request.instruction,
            screen: request.screen,
            production,
            askShadow: (shadow, signal) => grounding.locate({ ...request, shadow }, { ...context, signal }),
          });
          return production;
        },
      },
    };
  }

  /** Gives up on the answers that are still to come, and stores their trials as unanswered. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#inFlight.keys());
  }

  #begin<Response extends Answered>(sink: Stores, asked: Asked<Response>): void {
    if (asked.production.fault || this.#stopping.signal.aborted) return;
    for (const name of asked.production.shadows) {
      if ([...this.#inFlight.values()].filter((other) => other === name).length >= mostInFlight) continue;
      const trial: Promise<void> = this.#conduct(sink, name, asked)
        .catch(this.#onError)
        .finally(() => this.#inFlight.delete(trial));
      this.#inFlight.set(trial, name);
    }
  }

  async #conduct<Response extends Answered>(sink: Stores, experiment: string, asked: Asked<Response>): Promise<void> {
    const { role, reading, question, production } = asked;
    const { treeKey = '', screenshotKey } = asked.screen ?? {};
    const atMs = Date.now();
    const candidate = await asked.askShadow(experiment, this.#stopping.signal).catch(() => undefined);
    const screen = await getMessage(sink.screens, ScreenSchema, treeKey);
    const [ours, theirs] = [answerOf(reading, production, screen), answerOf(reading, candidate, screen)];
    const outcome = outcomeOf(candidate, () => reading.agree(production, candidate as Response, screen));
    const trial = create(ShadowTrialSchema, {
      ...{ version: trialFormat, id: randomUUID(), experiment, role, atMs, question, url: screen.url, outcome },
      production: ours,
      candidate: theirs,
    });
    if (screenshotKey && outcome !== TrialOutcome.UNANSWERED) {
      const marked = await markScreenshot(await sink.screens.get(screenshotKey), screen, [
        { by: 'baseline', ...ours },
        { by: 'candidate', ...theirs },
      ]);
      trial.markedKey = await sink.artifacts.put(marked, 'jpg');
    }
    await sink.add(trial);
  }
}
