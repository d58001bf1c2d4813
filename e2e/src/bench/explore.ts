// Measures how many planted crashes and dead controls an exploration finds, and whether it reports any other bug. See docs/figures.md.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createWebDevices } from '@qa-agent/devices/web';
import { exploreApp } from '@qa-agent/runner/explore';
import pLimit from 'p-limit';
import { startProxy } from '../bugs/bench/proxy.ts';
import { noise, type Subject, subjects } from '../bugs/explore/subjects.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    workers: { type: 'string', default: '2' },
    keep: { type: 'boolean', default: false },
  },
});

const modes = ['no model', 'no model, destructive', ...(process.env.QA_AGENT_MODEL ? ['model'] : [])];
const browser = createWebDevices({ programs: {} });

interface Trial {
  subject: Subject;
  mode: string;
  isFaulty: boolean;
}

const nameOf = ({ mode, subject, isFaulty }: Trial): string =>
  `${mode} | ${subject.name} | ${isFaulty ? 'faulty' : 'healthy'}`;

async function run(trial: Trial): Promise<Trial & { planted: number; found: number; phantoms: number }> {
  const { subject, mode, isFaulty } = trial;
  const planted = isFaulty ? subject.planted : [];
  const app = await subject.start(isFaulty);
  const proxy = await startProxy(app, [...noise, ...planted.flatMap(({ tampering }) => tampering ?? [])]);
  const folder = mkdtempSync(join(tmpdir(), 'qa-bench-explore-'));
  writeFileSync(join(folder, 'qa-agent.yaml'), 'models: { grounding: none }');
  try {
    const { result, map } = await exploreApp({
      folder,
      url: proxy.url + subject.path,
      actions: 200,
      minutes: 600,
      allowDestructive: mode.endsWith('destructive'),
      env: mode === 'model' ? process.env : {},
      devices: { open: browser.open, close: async () => undefined },
      stream: { write: () => undefined },
      interruption: new AbortController().signal,
    });
    const { bugs = [], steps = [] } = result.tests[0] ?? {};
    const missed = planted.filter(({ title }) => !bugs.some((bug) => title.test(bug.title)));
    const phantoms = bugs.filter((bug) => !planted.some(({ title }) => title.test(bug.title)));
    const calls = steps.flatMap(({ modelCalls }) => modelCalls).length;
    const lines = [
      `${nameOf(trial)}: ${map.screens.length} screens, ${map.actions} actions, ${calls} model calls, ${map.doubts.length} doubts; ${map.ending}`,
      ...bugs.map((bug) => `  ${phantoms.includes(bug) ? 'PHANTOM' : 'found'}: ${bug.title}`),
      ...missed.map(({ kind, name }) => `  missed ${kind}: ${name}`),
      ...(options.keep ? [`  ${folder}`] : []),
    ];
    console.log(lines.join('\n'));
    return { ...trial, planted: planted.length, found: planted.length - missed.length, phantoms: phantoms.length };
  } finally {
    proxy.close();
    await app.stop();
    if (!options.keep) rmSync(folder, { recursive: true, force: true });
  }
}

const trials = modes
  .flatMap((mode) => subjects.flatMap((subject) => [true, false].map((isFaulty) => ({ subject, mode, isFaulty }))))
  .filter(
    (trial) =>
      (trial.subject.isExpendable || !trial.mode.endsWith('destructive')) &&
      new RegExp(options.only).test(nameOf(trial)),
  );
const outcomes = await pLimit(Number(options.workers)).map(trials, run).finally(browser.close);

const rows = modes.flatMap((mode) =>
  subjects.flatMap(({ name: app }) => {
    const own = outcomes.filter((one) => one.mode === mode && one.subject.name === app);
    const sum = (field: 'planted' | 'found' | 'phantoms'): number => own.reduce((total, one) => total + one[field], 0);
    return own.length > 0 ? { mode, app, planted: sum('planted'), found: sum('found'), phantoms: sum('phantoms') } : [];
  }),
);
console.table(rows);
const short = rows.filter(({ planted, found, phantoms }) => phantoms > 0 || found < planted / 2);
for (const { mode, app } of short) console.error(`${mode}, ${app}: a phantom bug, or under half of the faults found`);
process.exitCode = short.length > 0 ? 1 : 0;
