// Scores the configured grounding model through the service that runs use.
import { readFile } from 'node:fs/promises';
import { type Exhibit, markScreenshot, renderPage, shareInWords, wilson } from '@qa-agent/analysis/comparison';
import { configuredGrounding } from '@qa-agent/models/grounding';
import { GroundingService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { createScratchArtifacts } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';
import { loadSettings } from '@qa-agent/test-language';
import pLimit from 'p-limit';
import sharp from 'sharp';
import { exitCodes } from '../exit.ts';
import { measuredModels } from './eval-harness.ts';
import { type GroundingItem, readItems } from './grounding-items.ts';
import { watchMeasurement } from './measuring-signal.ts';
import { print, printJson, writeReport } from './print.ts';

export interface GroundingCommand {
  folder: string;
  items: string;
  json?: boolean;
  workers?: number;
  cache?: string;
  report?: string;
  coarse?: boolean;
  min?: number;
}

interface Scored extends GroundingItem {
  outcome: 'hit' | 'miss' | 'not found' | 'unusable';
  point: { x: number; y: number } | undefined;
  tokens: number;
}

const mostExhibits = 100;

async function jpegOf({ image, line }: GroundingItem): Promise<Buffer> {
  try {
    const picture = sharp(image);
    return await ((await picture.metadata()).format === 'jpeg'
      ? readFile(image)
      : picture.jpeg({ quality: 90 }).toBuffer());
  } catch (error) {
    throw new BadInput(`line ${line}: ${image} cannot be read as a picture: ${(error as Error).message}`);
  }
}

function tally(items: Scored[]): { items: number; hits: number; accuracy: number; interval: [number, number] } {
  const hits = items.filter(({ outcome }) => outcome === 'hit').length;
  return { items: items.length, hits, accuracy: hits / items.length, interval: wilson(hits, items.length) };
}

async function exhibitOf(item: Scored): Promise<Exhibit> {
  const { instruction, set, line, size, box, point, outcome } = item;
  const [x, y, right, bottom] = box;
  const marked = await markScreenshot(await jpegOf(item), { width: size[0], height: size[1] }, [
    { by: 'expected', box: { x, y, width: right - x, height: bottom - y } },
    { by: 'candidate', point },
  ]);
  const answers: Exhibit['answers'] = [
    { by: 'expected', name: 'Expected', text: box.map(Math.round).join(', ') },
    { by: 'candidate', name: 'The model', text: point ? `${Math.round(point.x)}, ${Math.round(point.y)}` : outcome },
  ];
  return { title: instruction, place: `${set}, line ${line}`, answers, jpeg: marked };
}

async function reportOn(model: string, figures: [string, string][], wrong: Scored[]): Promise<string> {
  const section = {
    title: 'Grounding accuracy',
    summary: ['A point counts if it is inside the box. The ranges are 95% Wilson intervals.'],
    columns: [{ by: 'candidate' as const, name: model }],
    figures: figures.map(([name, text]) => ({ name, cells: [{ text }] })),
    exhibitsTitle: `Wrong answers: ${wrong.length}`,
    exhibits: await pLimit(2).map(wrong.slice(0, mostExhibits), exhibitOf),
  };
  return renderPage(section.title, [section]);
}

export async function evalGrounding(options: GroundingCommand): Promise<number> {
  const { models } = await loadSettings({ folder: options.folder, env: process.env });
  if (!models.grounding)
    throw new BadInput(
      'No grounding model is set. Set QA_AGENT_MODEL and OPENAI_BASE_URL, or models.grounding in qa-agent.yaml.',
    );
  const { model } = models.grounding;
  const { signal, stop } = watchMeasurement();
  const modelFor = measuredModels(options.cache, stop);

  async function score(item: GroundingItem): Promise<Scored> {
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
  const names = [...new Set(scored.map(({ set }) => set))];
  const sets = names.map((name) => ({ name, ...tally(scored.filter(({ set }) => set === name)) }));
  const count = (outcome: Scored['outcome']): number => scored.filter((item) => item.outcome === outcome).length;
  const whole = { ...tally(scored), notFound: count('not found'), unusable: count('unusable') };
  const cost = { tokens: scored.reduce((sum, { tokens }) => sum + tokens, 0), durationMs: Date.now() - startedAtMs };
  const figures = [...(sets.length > 1 ? sets : []), { name: 'all', ...whole }].map(
    ({ name, hits, items }): [string, string] => [name, shareInWords(hits, items)],
  );
  const { report } = options;
  if (report)
    await writeReport(
      report,
      await reportOn(
        model,
        figures,
        scored.filter(({ outcome }) => outcome !== 'hit'),
      ),
    );

  if (options.json) printJson({ model, ...whole, ...cost, sets, results: scored, report });
  else
    print([
      `grounding ${model}`,
      ...figures.map(([name, text]) => `  ${name}: ${text}`),
      `  ${whole.notFound} not found, ${whole.unusable} unusable replies, ${cost.tokens} tokens, ${(cost.durationMs / 1000).toFixed(1)} s`,
      ...(report ? [`Report: ${report}`] : []),
    ]);
  return whole.accuracy < (options.min ?? 0) ? exitCodes.failed : exitCodes.ok;
}
