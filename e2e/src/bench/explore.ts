// Measures how many drawn faults an exploration finds from an app's tests, and whether it reports any other bug. See docs/figures.md.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Bug } from '@qa-agent/proto';
import { type Explored, exploreApp } from '@qa-agent/runner/explore';
import pLimit from 'p-limit';
import { startProxy } from '../bugs/bench/proxy.ts';
import { type Drawing, drawFaults, type Fault, markOf, tamperingFor } from '../bugs/explore/faults.ts';
import { noiseFor, type Subject, subjects } from '../bugs/explore/subjects.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    mode: { type: 'string', default: process.env.QA_AGENT_MODEL ? 'no-model,model' : 'no-model' },
    seed: { type: 'string', default: '1' },
    actions: { type: 'string', default: '500' },
    minutes: { type: 'string', default: '600' },
    workers: { type: 'string', default: '2' },
    'draw-only': { type: 'boolean', default: false },
    keep: { type: 'boolean', default: false },
  },
});

const target = 0.7;
const secondActions = 60;
const home = fileURLToPath(new URL('../bugs/explore', import.meta.url));

/** A drawing takes minutes, so it is kept. */
async function drawingFor(subject: Subject): Promise<Drawing> {
  const path = join(home, 'drawn', `${subject.name}-${options.seed}.json`);
  if (!existsSync(path)) {
    mkdirSync(join(home, 'drawn'), { recursive: true });
    writeFileSync(path, `${JSON.stringify(await drawFaults(subject, options.seed), null, 2)}\n`);
  }
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** The last fault that the app met in the replay which confirmed the bug, by the app's own word. */
function faultBehind({ attachments, title, visual }: Bug, faults: Fault[], runFolder: string): Fault | undefined {
  const { key } = attachments.find(({ name }) => name === 'console.log') ?? {};
  const lines = key && !visual ? readFileSync(join(runFolder, 'artifacts', key), 'utf8').split('\n') : [];
  const [met] = lines.reverse().flatMap((line) => faults.filter((_, number) => line.includes(markOf(number))));
  // A write that a script sends shows no page.
  const isWrite = ({ kind, path }: Fault): boolean =>
    kind === 'failed write' && title.includes(`POST ${path.replace(/\d+/g, '*')} `);
  return met ?? faults.find(isWrite);
}

interface Row {
  mode: string;
  app: string;
  faults: number;
  found: number;
  phantoms: number;
  calls: number;
  /** Unset where the first exploration left no screen unseen, having tried all that it saw. */
  newScreens?: number;
}

async function run(subject: Subject, mode: string, { faults, pool }: Drawing): Promise<Row> {
  const app = await subject.start();
  const proxy = await startProxy({ url: app.url, tamperings: noiseFor(subject) }, faults.map(tamperingFor));
  const folder = mkdtempSync(join(tmpdir(), 'qa-bench-explore-'));
  cpSync(join(home, 'tests', subject.name), folder, { recursive: true });
  const settings = { targets: { default: { url: proxy.url } }, models: { grounding: 'none' } };
  writeFileSync(join(folder, 'qa-agent.yaml'), JSON.stringify(settings));
  const explore = (actions: number): Promise<Explored> =>
    exploreApp({
      ...{ folder, url: proxy.url + subject.path, actions, env: mode === 'model' ? process.env : {} },
      minutes: Number(options.minutes),
      ...{ stream: { write: () => undefined }, interruption: new AbortController().signal },
    });
  try {
    const { result, map, known, runFolder, proposals } = await explore(Number(options.actions));
    const { bugs = [], steps = [], warnings = [], durationMs = 0 } = result.tests[0] ?? {};
    const causes = new Map(bugs.map((bug) => [bug, faultBehind(bug, faults, runFolder)]));
    const isOwn = ({ title }: Bug): boolean => subject.ownBugs?.some((own) => own.test(title)) ?? false;
    const phantoms = bugs.filter((bug) => !causes.get(bug) && !isOwn(bug));
    const sought = faults.filter(({ isProvable }) => isProvable || mode === 'model');
    const missed = sought.filter((fault) => ![...causes.values()].includes(fault));
    const calls = steps.flatMap(({ modelCalls }) => modelCalls).length;
    const tried = known?.controls.filter((control) => control.tried.length > 0).length;
    console.log(
      [
        `${mode} | ${subject.name}: ${map.screens.length} screens, ${tried} of ${known?.controls.length} controls tried (the crawl saw ${pool}), ${map.actions} actions, ${calls} model calls, ${map.doubts.length} doubts, ${proposals.length} proposed tests, ${Math.round(durationMs / 1000)} s; ${map.ending}`,
        ...warnings.map((warning) => `  warning: ${warning}`),
        ...bugs.map((bug) => `  ${causes.get(bug) ? 'found' : isOwn(bug) ? "the app's own" : 'PHANTOM'}: ${bug.title}`),
        ...missed.map(({ kind, control, page }) => `  missed: ${kind}, ${control}, on ${page}`),
        ...(options.keep ? [`  ${runFolder}`] : []),
      ].join('\n'),
    );
    const hasMore = mode !== 'model' && map.actions === map.asked?.actions;
    const second = hasMore ? await explore(secondActions) : undefined;
    return {
      ...{ mode, app: subject.isHeldOut ? `${subject.name} (held out)` : subject.name },
      ...{ faults: sought.length, found: sought.length - missed.length, phantoms: phantoms.length, calls },
      newScreens: second?.map.screens.filter(({ isNew }) => isNew).length,
    };
  } finally {
    proxy.close();
    await app.stop();
    if (!options.keep) rmSync(folder, { recursive: true, force: true });
  }
}

const names = options.only.split(',').filter(Boolean);
const chosen = subjects.filter(({ name, isHeldOut }) => (names.length > 0 ? names.includes(name) : !isHeldOut));
const modes = options['draw-only'] ? [] : options.mode.split(',');
if (
  chosen.length < names.length ||
  modes.some((mode) => mode !== 'no-model' && (mode !== 'model' || !process.env.QA_AGENT_MODEL))
)
  throw new Error(
    `--only takes ${subjects.map(({ name }) => name).join(', ')}; --mode takes no-model, and with QA_AGENT_MODEL model`,
  );

const limit = pLimit(Number(options.workers));
const drawn = await limit.map(chosen, async (subject) => ({ subject, drawing: await drawingFor(subject) }));
const trials = modes.flatMap((mode) => drawn.map((one) => ({ ...one, mode })));
const rows = await limit.map(trials, ({ subject, mode, drawing }) => run(subject, mode, drawing));
console.table(rows);
const short = rows.filter(({ faults, found, phantoms }) => phantoms > 0 || found < faults * target);
for (const { mode, app } of short) console.error(`${mode}, ${app}: a phantom bug, or under 70% of the faults found`);
const seconds = rows.flatMap(({ newScreens }) => newScreens ?? []);
const isStuck = seconds.length > 0 && seconds.every((count) => count === 0);
if (isStuck) console.error('no second exploration reached a new screen');
process.exitCode = short.length > 0 || isStuck ? 1 : 0;
