// Drives twelve kinds of widget on real component libraries, and judges by each page's own state.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Verdict } from '@qa-agent/proto';
import { runLocally } from '@qa-agent/runner';
import { casesOf, libraries, nameOf, type WidgetCase } from '../widgets/cases.ts';
import { serveWidgets } from '../widgets/site.ts';

const leastRight = 0.95;
const readBack = ['select', 'combobox', 'date', 'slider', 'dialog', 'drag', 'editor'];

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    'held-out': { type: 'boolean' },
    keep: { type: 'boolean' },
  },
});

const cases = libraries
  .filter(({ heldOut }) => options['held-out'] || !heldOut)
  .flatMap((library) => casesOf(library, Number(options.seed)))
  .filter(({ id }) => new RegExp(options.only).test(id));
const chosen = [...new Set(cases.map(({ library }) => library))];
const [site, folder] = [await serveWidgets(chosen), await mkdtemp(join(tmpdir(), 'qa-widgets-'))];
await writeFile(join(folder, 'note.txt'), 'A note');
for (const { id, library, kind, isStuck, steps } of cases) {
  const url = `${site.url}/${nameOf(library)}?case=${id}&widget=${kind}${isStuck ? '&stuck' : ''}`;
  const test = { url, rerun: false, steps: [...steps, { tap: 'Send' }, { see: 'Sent' }] };
  await writeFile(join(folder, `${id}.qa.yaml`), JSON.stringify(test));
}
const quiet = { stream: { write: (): void => undefined }, interruption: new AbortController().signal };
const { result, reportPath } = await runLocally({ folder, paths: [], env: {}, workers: 2, ...quiet });
site.close();

function outcomeOf({ id, state, isStuck }: WidgetCase): 'right' | 'stopped' | 'wrong pass' {
  const { verdict, reason, steps = [] } = result.tests.find(({ name }) => name === id) ?? {};
  const hasPassed = verdict === Verdict.PASSED;
  // On a page that ignores it, the action must have been made, and must be what stopped the test.
  const isNoticed = steps[0]?.verdict !== Verdict.PASSED && steps[0]?.actions.length;
  if (isStuck ? isNoticed : hasPassed && site.states.get(id) === state) return 'right';
  console.log(`${id}: ${hasPassed ? `passed with "${site.states.get(id)}" in place of "${state}"` : reason}`);
  return hasPassed ? 'wrong pass' : 'stopped';
}

const outcomes = cases.map((one) => ({ ...one, outcome: outcomeOf(one) }));
const tally = (some: typeof outcomes): Record<string, string | number> => ({
  right: `${some.filter(({ outcome }) => outcome === 'right').length} of ${some.length}`,
  'wrong passes': some.filter(({ outcome }) => outcome === 'wrong pass').length,
});
console.table({
  ...Object.fromEntries(
    chosen.map((library) => [
      `${nameOf(library)} (${library.framework})`,
      tally(outcomes.filter((one) => one.library === library)),
    ]),
  ),
  'used in development': tally(outcomes.filter(({ library }) => !library.heldOut)),
  'held out': tally(outcomes.filter(({ library }) => library.heldOut)),
});
if (options.keep) console.log(reportPath);
else await rm(folder, { recursive: true });
const share = outcomes.filter(({ outcome }) => outcome === 'right').length / outcomes.length;
const hasWrongPass = outcomes.some(({ outcome, kind }) => outcome === 'wrong pass' && readBack.includes(kind));
process.exitCode = share >= leastRight && !hasWrongPass ? 0 : 1;
