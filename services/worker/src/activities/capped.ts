// Keeps the activities that ask a model within the caps on spend.
import type { Activities } from '@qa-agent/agent';
import type { Caps, Spend } from '@qa-agent/platform/database';
import { count, log } from '@qa-agent/platform/telemetry';
import type { ModelCall } from '@qa-agent/proto';
import type { Caller } from '../contract.ts';

class CapReached extends Error {
  override readonly name = 'CapReached';
}

function reached(spent: Spend, cap: Spend): string {
  if (cap.tokens > 0 && spent.tokens >= cap.tokens) return `${cap.tokens} tokens`;
  return cap.usd > 0 && spent.usd >= cap.usd ? `${cap.usd} USD` : '';
}

export function capped(activities: Activities, caps: Caps, { project, runId = '', cap }: Caller): Activities {
  async function within<Result>(ask: () => Promise<Result>, callsOf: (result: Result) => ModelCall[]): Promise<Result> {
    const { dailyTokens: tokens, dailyUsd: usd } = await caps.limits();
    const ofDay = tokens || usd ? reached(await caps.spentToday(), { tokens, usd }) : '';
    const ofRun = cap?.tokens || cap?.usd ? reached(await caps.spentOn(runId), cap) : '';
    if (ofDay || ofRun) {
      count('model.capped', { project });
      const whose = ofDay ? `the project's ${ofDay} for today` : `the suite's ${ofRun} for one run`;
      throw new CapReached(`a model is needed, but ${whose} are spent`);
    }
    const result = await ask();
    const spend = { tokens: 0, usd: 0 };
    for (const { inputTokens, outputTokens, costUsd = 0 } of callsOf(result)) {
      spend.tokens += inputTokens + outputTokens;
      spend.usd += costUsd;
    }
    // A retry would pay for the answer again.
    if (spend.tokens > 0)
      await caps.spend(runId, spend).catch((error: unknown) => log.warn({ error }, 'model spend was not recorded'));
    return result;
  }
  return {
    ...activities,
    decide: (request) =>
      within(
        () => activities.decide(request),
        ({ calls }) => calls,
      ),
    judge: (request) =>
      within(
        () => activities.judge(request),
        ({ response }) => response.calls,
      ),
    compareMeanings: (request) =>
      within(
        () => activities.compareMeanings(request),
        ({ calls }) => calls,
      ),
    scout: (request) =>
      within(
        () => activities.scout(request),
        ({ calls }) => calls,
      ),
    judgeChanges: (changes) =>
      within(
        () => activities.judgeChanges(changes),
        ({ calls }) => calls,
      ),
    investigate: (...args) =>
      within(
        () => activities.investigate(...args),
        ({ calls }) => calls,
      ),
  };
}
