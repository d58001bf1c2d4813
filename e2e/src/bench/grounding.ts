// Scores the configured grounding model on the real apps and on the shared set, or with --recipe fine-tunes the weak
// model and scores it before and after. Run bench:golden first. See docs/figures.md.
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runRecipe } from './grounding/recipe.ts';
import { inRepository, qaAgent } from './run-program.ts';
import { inSeededOrder } from './seeded-order.ts';

const { values } = parseArgs({
  options: {
    recipe: { type: 'boolean', default: false },
    sample: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
    cache: { type: 'string' },
  },
});
const [dataset, shared] = [
  inRepository('.programs/golden'),
  inRepository('../shared/data/mobile/grounding/items.jsonl'),
];
const folder = mkdtempSync(join(tmpdir(), 'qa-grounding-'));

async function scoreConfigured(): Promise<void> {
  const cache = values.cache ? ['--cache', values.cache] : [];
  await qaAgent(['golden', 'export', dataset, '--to', folder]);
  const lines = ['train', 'test'].flatMap((split) =>
    readFileSync(join(folder, `${split}-items.jsonl`), 'utf8')
      .split('\n')
      .filter(Boolean),
  );
  const nameOf = (line: string): string => line.replace(/"image":"[^"]*"/, '');
  const sample = join(folder, 'sample.jsonl');
  writeFileSync(sample, inSeededOrder(lines, values.seed, nameOf).slice(0, Number(values.sample)).join('\n'));
  console.log('The real apps, every target on the smaller picture:');
  await qaAgent(['eval-grounding', sample, '--coarse', '--report', join(folder, 'real-apps.html'), ...cache]);
  if (existsSync(shared)) await qaAgent(['eval-grounding', shared, '--report', join(folder, 'shared.html'), ...cache]);
  else console.log(`Skipped: there is no ${shared}`);
}

await (values.recipe ? runRecipe(dataset, folder) : scoreConfigured());
