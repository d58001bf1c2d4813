// The real services, on a golden device.
import { cacheReplies, type Harness } from '@qa-agent/analysis/golden';
import { type Answer, createModel, type ModelMaker, type Question } from '@qa-agent/models';
import { ModelFaultKind } from '@qa-agent/proto';
import type { Settings } from '@qa-agent/test-language';
import { createLocalBackends } from '../local-backends.ts';
import { createLocalHost } from '../local-host.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

/** `stop` ends a measurement early, and `signal` then holds the reason. */
export interface Measurement {
  signal: AbortSignal;
  stop(why: Error): void;
}

interface EvalSetting {
  folder: string;
  settings: Settings;
  modelFor: ModelMaker;
  interruption: AbortSignal;
}

/** A model that cannot be reached would be scored as a bad one, so `onOutage` is to end the measurement. */
export function measuredModels(cache: string | undefined, onOutage: (why: Error) => void): ModelMaker {
  return (role, endpoint) => {
    const live = createModel(role, endpoint);
    if (!endpoint) return live;
    const model = cache ? cacheReplies(live, endpoint, cache) : live;
    return {
      async ask<Reply>(question: Question<Reply>, signal: AbortSignal): Promise<Answer<Reply>> {
        const answer = await model.ask(question, signal);
        if (answer.fault && answer.fault.kind !== ModelFaultKind.UNFIT)
          onOutage(new Error(`Nothing was scored. ${answer.fault.message}`));
        return answer;
      },
    };
  };
}

export function evalHarness({ folder, settings, modelFor, interruption }: EvalSetting): Harness {
  return ({ device, secrets, memory, usesModels }) => {
    const models = usesModels ? { ...settings.models, shadows: [] } : {};
    const artifacts = createScratchArtifacts();
    const devices = { open: async () => device, close: async () => undefined };
    const backends = {
      ...createLocalBackends({ folder, settings: { ...settings, models }, artifacts, env: secrets, devices, modelFor }),
      memory: { load: async () => ({ memory, revision: '' }), save: async () => false },
    };
    return { host: createLocalHost(backends, interruption, () => undefined), artifacts };
  };
}
