// Does a replay see? Draws visual flaws and harmless changes for short flows on real apps.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createWebDevices } from '@qa-agent/devices/web';
import { Command, Option } from 'commander';
import pLimit from 'p-limit';
import { launch } from '../real-apps/launch.ts';
import type { RealApp } from '../real-apps/real-app.ts';
import {
  type Change,
  type Choose,
  flawsForEyes,
  freeChanges,
  harmlessChanges,
  type Kind,
  provableFlaws,
} from '../sight/changes.ts';
import { type Replay, Stage, unchanged } from '../sight/stage.ts';
import { heldOut, subjects } from '../sight/subjects.ts';
import { inSeededOrder } from './seeded-order.ts';

interface Case {
  id: string;
  kind: string;
  stage: Stage;
  change: Change;
}

interface Condition {
  figure: string;
  met: boolean;
}

const options = new Command('bench:sight')
  .addOption(
    new Option('--part <names...>')
      .choices(['flaws', 'harmless', 'speed', 'model'])
      .default(['flaws', 'harmless', 'speed']),
  )
  .option('--seed <n>', 'what the cases are drawn by', '1')
  .option('--held-out', `run ${heldOut} in place of the other apps`)
  .option('--cases <n>', 'how many of each part, in place of its usual number', Number)
  .option('--app <name>', 'only this app')
  .option('--only <pattern>', 'only the cases whose id matches', (text) => new RegExp(text))
  .option('--workers <n>', 'how many cases run at once', Number, 2)
  .option('--keep', "keep each case's report")
  .parse()
  .opts<{
    part: string[];
    seed: string;
    heldOut?: true;
    cases?: number;
    app?: string;
    only?: RegExp;
    workers: number;
    keep?: true;
  }>();

const counts = options.heldOut
  ? { flaws: 20, harmless: 30, speed: 5, model: 5 }
  : { flaws: 50, harmless: 200, speed: 5, model: 10 };
const countOf = (part: keyof typeof counts): number => options.cases ?? counts[part];
const root = mkdtempSync(join(tmpdir(), 'qa-sight-'));
const browser = createWebDevices({ programs: {} });
const devices = { open: browser.open, close: async (): Promise<void> => undefined };
const limit = pLimit(options.workers);
const apps: RealApp[] = [];

/** Kinds and flows take turns, and the seed chooses what each does. */
function draw(stages: Stage[], kinds: Record<string, Kind>, count: number): Case[] {
  const cases: Case[] = [];
  const entries = Object.entries(kinds);
  for (let turn = 0; cases.length < count && turn < count * 20; turn++) {
    const [kind, make] = entries[turn % entries.length] as [string, Kind];
    const round = Math.floor(turn / entries.length);
    const stage = inSeededOrder(stages, `${options.seed}/${kind}`, ({ subject }) => subject.id)[
      round % stages.length
    ] as Stage;
    const id = `${kind}-${round} ${stage.subject.id}`;
    let choices = 0;
    const choose: Choose = (items) =>
      inSeededOrder([...items.entries()], `${options.seed}/${id}/${choices++}`, ([at]) => `${at}`)[0]?.[1];
    const change = make(stage.survey, choose);
    if (change) cases.push({ id, kind, stage, change });
  }
  return cases.filter(({ id }) => options.only?.test(id) ?? true);
}

const isFound = ({ test }: Replay): boolean => test.verdict === 'passed' && test.bugs.some(({ visual }) => visual);
const isQuiet = ({ test }: Replay): boolean =>
  test.verdict === 'passed' && test.bugs.length + test.suspicions.length === 0;

async function runAll(
  cases: Case[],
  isRight: (replay: Replay, drawn: Case) => boolean,
  env = {},
): Promise<(Case & Replay)[]> {
  return limit.map(cases, async (drawn) => {
    const replay = await drawn.stage.replay(drawn.change, env);
    const { verdict, reason, bugs, suspicions, warnings } = replay.test;
    const said = [verdict, reason, ...[...bugs, ...suspicions].map(({ title }) => title), ...warnings].filter(Boolean);
    const line = `${drawn.id} (${drawn.change.detail}): ${said.join('; ')}; ${replay.questions} questions`;
    if (isRight(replay, drawn)) console.error(`ok    ${line}`);
    else console.log(`WRONG ${line}${options.keep ? `\n      ${replay.folder}` : ''}`);
    if (!options.keep) rmSync(replay.folder, { recursive: true });
    return { ...drawn, ...replay, exchanges: [] };
  });
}

async function flaws(stages: Stage[]): Promise<Condition[]> {
  const runs = await runAll(draw(stages, provableFlaws, countOf('flaws')), isFound);
  const found = runs.filter(isFound).length;
  return [{ figure: `${found} of ${runs.length} provable flaws found with no model`, met: found >= runs.length * 0.9 }];
}

async function harmless(stages: Stage[]): Promise<Condition[]> {
  const isDear = ({ questions }: Replay, { kind }: Case): boolean => kind in freeChanges && questions > 0;
  const runs = await runAll(
    draw(stages, harmlessChanges, countOf('harmless')),
    (one, drawn) => isQuiet(one) && !isDear(one, drawn),
  );
  const [noisy, dear] = [runs.filter((run) => !isQuiet(run)).length, runs.filter((run) => isDear(run, run)).length];
  const free = runs.filter(({ kind }) => kind in freeChanges).length;
  return [
    {
      figure: `${noisy} of ${runs.length} healthy or harmlessly changed runs reported something, or did not pass`,
      met: noisy === 0,
    },
    { figure: `${dear} of ${free} runs with no change, new data or a clock wanted a model`, met: dear === 0 },
  ];
}

/** Each flow in turns with and without looking, one at a time. */
async function speed(stages: Stage[]): Promise<Condition[]> {
  const totals = [0, 0];
  for (const stage of stages) {
    const times: number[][] = [[], []];
    for (let turn = 0; turn < countOf('speed') * 2; turn++) {
      const side = [0, 1, 1, 0][turn % 4] ?? 0;
      times[side]?.push((await stage.replay({ ...unchanged, target: { visual: side === 1 } })).test.durationMs);
    }
    const medians = times.map((own) => own.sort((a, b) => a - b)[Math.floor(own.length / 2)] ?? 0);
    console.error(`${stage.subject.id}: ${medians.join(' ms blind, and ')} ms looking`);
    for (const [side, median] of medians.entries()) totals[side] = (totals[side] ?? 0) + median;
  }
  const [blind = 0, looking = 0] = totals;
  return [
    {
      figure: `looking takes ${(looking / blind).toFixed(3)} of the time without (${looking} and ${blind} ms)`,
      met: looking <= blind * 1.05,
    },
  ];
}

/** A flaw for eyes that geometry happens to prove is passed over. */
async function model(stages: Stage[]): Promise<Condition[]> {
  const count = countOf('model');
  const tried = await runAll(
    draw(stages, flawsForEyes, count * 2),
    (replay) => isFound(replay) || replay.questions > 0,
  );
  const cases = tried.filter((run) => isQuiet(run)).slice(0, count);
  const noticed = cases.filter(({ questions }) => questions > 0).length;
  console.log(`${noticed} of ${cases.length} flaws for eyes go to the reasoner`);
  if (!process.env.QA_AGENT_MODEL) return [{ figure: 'the reasoner was not measured: set QA_AGENT_MODEL', met: false }];
  const { theme, font } = harmlessChanges as Record<'theme' | 'font', Kind>;
  const [seen, calm] = await Promise.all([
    runAll(cases, isFound, process.env),
    runAll(draw(stages, { theme, font }, count), isQuiet, process.env),
  ]);
  const [found, noisy] = [seen.filter(isFound).length, calm.filter((run) => !isQuiet(run)).length];
  return [
    { figure: `${found} of ${seen.length} flaws for eyes found`, met: found >= count * 0.8 },
    { figure: `${noisy} of ${calm.length} new themes and fonts reported`, met: noisy === 0 },
  ];
}

async function measure(): Promise<boolean> {
  const began = Date.now();
  const chosen = subjects.filter(
    ({ app }) => (app === heldOut) === Boolean(options.heldOut) && (options.app ?? app) === app,
  );
  if (chosen.length === 0) throw new Error(`There is no flow on ${options.app}`);
  for (const name of new Set(chosen.map(({ app }) => app))) apps.push(await launch(name));
  const stages = await limit.map(chosen, (subject) =>
    Stage.prepare(subject, { app: apps.find(({ name }) => name === subject.app) as RealApp, devices, root }),
  );
  const conditions: Condition[] = [];
  for (const [name, part] of Object.entries({ flaws, harmless, speed, model }))
    if (options.part.includes(name)) conditions.push(...(await part(stages)));
  for (const { figure, met } of conditions) console.log(`${met ? 'met    ' : 'NOT MET'} ${figure}`);
  console.log(
    `Seed ${options.seed}, ${apps.map(({ name }) => name).join(', ')}, ${((Date.now() - began) / 60_000).toFixed(1)} minutes`,
  );
  return conditions.every(({ met }) => met);
}

process.setMaxListeners(0);
// Exiting ends the apps' servers, which a signal by itself would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
try {
  process.exitCode = (await measure()) ? 0 : 1;
} finally {
  limit.clearQueue();
  await Promise.all([browser.close(), ...apps.map((app) => app.stop())]);
  if (options.keep) console.log(`The reports are in ${root}`);
  else rmSync(root, { recursive: true, force: true });
}
