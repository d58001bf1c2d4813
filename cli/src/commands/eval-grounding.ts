import { seconds, shareInWords } from '@qa-agent/analysis/comparison';
import { reportOn, type ScoredItem, tally } from '@qa-agent/analysis/grounding';
import { type GroundingOptions, scoreGrounding } from '@qa-agent/runner/eval';
import { exitCodes } from '../exit.ts';
import { watchMeasurement } from '../interruption.ts';
import { print, printJson, writeOut } from '../print.ts';

type Options = GroundingOptions & { json?: boolean; report?: string; min?: number };

export async function evalGrounding(options: Options): Promise<number> {
  const { model, scored, durationMs } = await scoreGrounding(options, watchMeasurement());
  const names = [...new Set(scored.map(({ set }) => set))];
  const sets = names.map((name) => ({ name, ...tally(scored.filter(({ set }) => set === name)) }));
  const count = (outcome: ScoredItem['outcome']): number => scored.filter((item) => item.outcome === outcome).length;
  const whole = { ...tally(scored), notFound: count('not found'), unusable: count('unusable') };
  const cost = { tokens: scored.reduce((sum, { tokens }) => sum + tokens, 0), durationMs };
  const figures = [...(sets.length > 1 ? sets : []), { name: 'all', ...whole }].map(
    ({ name, hits, items }): [string, string] => [name, shareInWords(hits, items)],
  );
  const { report } = options;
  const wrong = scored.filter(({ outcome }) => outcome !== 'hit');
  if (report) await writeOut(report, await reportOn(model, figures, wrong));

  if (options.json) printJson({ model, ...whole, ...cost, sets, results: scored, report });
  else
    print([
      `grounding ${model}`,
      ...figures.map(([name, text]) => `  ${name}: ${text}`),
      `  ${whole.notFound} not found, ${whole.unusable} unusable replies, ${cost.tokens} tokens, ${seconds(durationMs)}`,
      ...(report ? [`Report: ${report}`] : []),
    ]);
  return whole.accuracy < (options.min ?? 0) ? exitCodes.failed : exitCodes.ok;
}
