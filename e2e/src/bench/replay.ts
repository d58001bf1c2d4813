// Times whole commands: our replay beside Playwright specs of the same flows. See docs/figures.md.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { findBrowser } from '../harness/programs.ts';
import { timeAgent, timePlaywright } from '../speed/contenders.ts';
import { compareWithMidscene } from '../speed/midscene.ts';
import { timeBothBuilds } from '../speed/other-build.ts';
import { suites } from '../speed/suites.ts';
import { command, inSeconds, interleave, median, timeNode } from '../speed/timing.ts';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    workers: { type: 'string', default: '1' },
    against: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});
const rounds = Number(values.rounds);
const chosen = Object.entries(suites).filter(([name]) => name.includes(values.only));
if (!(rounds >= 1 && Number(values.workers) >= 1 && chosen.length > 0)) {
  console.error(
    'usage: bench:replay [--rounds N] [--workers N] [--only job-board|django|todomvc] [--against CHECKOUT]',
  );
  process.exit(2);
}

const conditions = { browser: findBrowser(), workers: values.workers };
const limits = { traced: 0.8, plain: 1.2, help: 3, otherBuild: 1.05 };

function ratio(ours: number[], theirs: number[], limit: number): string {
  const share = median(ours) / median(theirs);
  if (share > limit) process.exitCode = 1;
  return `${share.toFixed(2)}${share > limit ? `, over ${limit}` : ''}`;
}

const rows: Record<string, object> = {};
let midscene = '';
for (const [name, start] of chosen) {
  const suite = await start();
  try {
    if (values.against) {
      const { ours, theirs } = await timeBothBuilds(suite, conditions, values.against, rounds);
      rows[name] = {
        'This build': inSeconds(ours),
        'The other': inSeconds(theirs),
        ratio: ratio(ours, theirs, limits.otherBuild),
      };
      continue;
    }
    await timeAgent(suite, conditions, false);
    const { ours, traced, plain } = await interleave(rounds, {
      ours: () => timeAgent(suite, conditions),
      traced: () => timePlaywright(name, suite, conditions, 'on'),
      plain: () => timePlaywright(name, suite, conditions, 'off'),
    });
    rows[name] = {
      'QA Agent': inSeconds(ours),
      'Playwright, traced': inSeconds(traced),
      Playwright: inSeconds(plain),
      'to traced': ratio(ours, traced, limits.traced),
      'to plain': ratio(ours, plain, limits.plain),
    };
    if (name === 'todomvc')
      midscene = await compareWithMidscene(suite, conditions, rounds).catch(
        (error: Error) => `Midscene did not run: ${error.message}`,
      );
  } finally {
    await suite.stop();
    await rm(suite.folder, { recursive: true });
  }
}
console.log(`Medians (least-most) of ${rounds} rounds, with --workers ${values.workers}:`);
console.table(rows);
if (midscene) console.log(midscene);

const { help, bare } = await interleave(20, {
  help: async () => (await timeNode([command, '--help'])).ms,
  bare: async () => (await timeNode(['--eval', ''])).ms,
});
console.log(`--help: ${inSeconds(help)}; Node alone: ${inSeconds(bare)}; ratio ${ratio(help, bare, limits.help)}`);
