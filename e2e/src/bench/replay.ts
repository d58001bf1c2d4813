// Times whole commands: our replay beside Playwright specs of the same flows. See docs/figures.md.
import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { findBrowser } from '../harness/programs.ts';
import { timeAgent, timeFloor, timePlaywright } from '../speed/contenders.ts';
import { compareWithMidscene } from '../speed/midscene.ts';
import { timeBothBuilds } from '../speed/other-build.ts';
import type { Suite } from '../speed/suite.ts';
import { suites } from '../speed/suites.ts';
import { command, inSeconds, interleave, median, shareOf, type Timed, timeNode } from '../speed/timing.ts';

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    workers: { type: 'string', default: '1' },
    tests: { type: 'string', default: '100' },
    against: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});
const [rounds, tests] = [Number(values.rounds), Number(values.tests)];
const chosen = Object.entries(suites).filter(([name]) => name.includes(values.only));
if (!([rounds, tests, Number(values.workers)].every((count) => count >= 1) && chosen.length > 0)) {
  const names = Object.keys(suites).join('|');
  console.error(`usage: bench:replay [--rounds N] [--workers N] [--tests N] [--only ${names}] [--against CHECKOUT]`);
  process.exit(2);
}

const conditions = { browser: findBrowser(), workers: values.workers };
const goals: Record<string, number> = { 'Playwright, traced': 0.6, Playwright: 0.9 };
const picturedFloor = 'The floor, with screenshots';
const limits: Record<string, number> = {
  'Playwright, traced': 0.8,
  Playwright: 1.1,
  'The other build': 1.05,
  'Node alone': 3,
};

function report(title: string, ours: Timed[], others: Record<string, Timed[]>): void {
  const times = (runs: Timed[]): object => ({ wall: inSeconds(runs), processor: inSeconds(runs, 'cpuMs') });
  const rows: Record<string, object> = { 'QA Agent': times(ours) };
  for (const [name, theirs] of Object.entries(others)) {
    const [wall, limit = Number.POSITIVE_INFINITY] = [shareOf(ours, theirs), limits[name]];
    if (wall > limit) process.exitCode = 1;
    rows[name] = {
      ...times(theirs),
      'our share of wall': `${wall.toFixed(2)}${wall > limit ? `, over ${limit}` : ''}`,
      'of processor': shareOf(ours, theirs, 'cpuMs').toFixed(2),
    };
  }
  console.log(title);
  console.table(rows);
}

function reportGoals(times: Record<string, Timed[]>): void {
  const [floor = [], wallOf] = [times[picturedFloor], (runs: Timed[]): number => median(runs.map(({ ms }) => ms))];
  for (const [name, goal] of Object.entries(goals)) {
    const theirs = times[name] ?? [];
    const spareMs = (goal * wallOf(theirs) - wallOf(floor)) / tests;
    const room = spareMs < 0 ? 'lies under it' : `leaves ${Math.round(spareMs)} ms a test for all else`;
    console.log(`${picturedFloor}, is ${shareOf(floor, theirs).toFixed(2)} of ${name}. The goal of ${goal} ${room}.`);
  }
}

async function compare(name: string, suite: Suite): Promise<void> {
  if (values.against) {
    const { ours, theirs } = await timeBothBuilds(suite, conditions, values.against, rounds);
    return report(name, ours, { 'The other build': theirs });
  }
  await timeAgent(suite, conditions, false);
  const isLong = name === 'long';
  const floors = {
    'The floor': () => timeFloor(suite, conditions, false),
    [picturedFloor]: () => timeFloor(suite, conditions, true),
  };
  const contenders: Record<string, () => Promise<Timed>> = {
    ours: () => timeAgent(suite, conditions),
    'Playwright, traced': () => timePlaywright(name, suite, conditions, 'on'),
    Playwright: () => timePlaywright(name, suite, conditions, 'off'),
    ...(isLong && floors),
  };
  // A long suite does not feel cold caches.
  const { ours = [], ...others } = await interleave(rounds, contenders, isLong ? 0 : 1);
  report(isLong ? `${tests} tests of three apps` : name, ours, others);
  if (isLong) reportGoals(others);
  if (name !== 'todomvc') return;
  const failure = (error: Error): string => `Midscene did not run: ${error.message}`;
  console.log(await compareWithMidscene(suite, conditions, rounds).catch(failure));
}

console.log(`Medians (least-most) of ${rounds} rounds, with --workers ${values.workers}.`);
for (const [name, start] of chosen) {
  const suite = await start(tests);
  try {
    await compare(name, suite);
  } finally {
    await suite.stop();
    await rm(suite.folder, { recursive: true });
  }
}

const { help, bare } = await interleave(20, {
  help: () => timeNode([command, '--help']),
  bare: () => timeNode(['--eval', '']),
});
report('--help', help, { 'Node alone': bare });
