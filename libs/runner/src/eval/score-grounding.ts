// Scores the configured grounding model through the service that runs use.
import { type GroundingItem, jpegOf, readItems, type ScoredItem } from '@qa-agent/analysis/grounding';
import { configuredGrounding } from '@qa-agent/models/grounding';
import { GroundingService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { loadSettings } from '@qa-agent/test-language';
import pLimit from 'p-limit';
import { BadInput } from '../bad-input.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import { type Measurement, measuredModels } from './harness.ts';

export interface GroundingOptions {
  folder: string;
  items: string;
  workers?: number;
  cache?: string;
  coarse?: boolean;
}

export async function scoreGrounding(
  options: GroundingOptions,
  { signal, stop }: Measurement,
): Promise<{ model: string; scored: ScoredItem[]; durationMs: number }> {
  const { models } = await loadSettings({ folder: options.folder, env: process.env });
  if (!models.grounding)
    throw new BadInput(
      'No grounding model is set. Set QA_AGENT_MODEL and OPENAI_BASE_URL, or models.grounding in qa-agent.yaml.',
    );
  const { model } = models.grounding;
  const modelFor = measuredModels(options.cache, stop);

  async function score(item: GroundingItem): Promise<ScoredItem> {
    const artifacts = createScratchArtifacts();
    const grounding = connectInProcess(GroundingService, configuredGrounding(models, artifacts, modelFor));
    const { instruction, size, box } = item;
    const screen = { screenshotKey: await artifacts.put(await jpegOf(item), 'jpg'), width: size[0], height: size[1] };
    const { point, fault, calls } = await grounding.locate({ screen, instruction, coarse: options.coarse }, { signal });
    signal.throwIfAborted();
    const hits = point && point.x >= box[0] && point.y >= box[1] && point.x <= box[2] && point.y <= box[3];
    return {
      ...item,
      outcome: fault ? 'unusable' : !point ? 'not found' : hits ? 'hit' : 'miss',
      point: point && { x: point.x, y: point.y },
      tokens: calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0),
    };
  }

  const startedAtMs = Date.now();
  const scored = await pLimit(options.workers ?? 4)
    .map(await readItems(options.items), score)
    .catch((error: Error) => {
      stop(error);
      throw signal.reason;
    });
  return { model, scored, durationMs: Date.now() - startedAtMs };
}
