// Learns flows in English on two real apps, and runs them in their other languages. See docs/figures.md.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createWebDevices } from '@qa-agent/devices/web';
import { type Fault, faults } from '../languages/faults.ts';
import {
  type Case,
  copyProject,
  english,
  newProject,
  type Outcome,
  runCase,
  writeSettings,
} from '../languages/run-case.ts';
import { Score } from '../languages/score.ts';
import { type Stage, startStage } from '../languages/stage.ts';
import { type Subject, subjects } from '../languages/subjects.ts';
import type { Flow } from '../real-apps/flows.ts';
import { inSeededOrder } from './seeded-order.ts';

const partNames = ['catalogues', 'faults', 'aligned', 'aligned-faults'];
const { values } = parseArgs({
  options: {
    app: { type: 'string' },
    part: { type: 'string' },
    locale: { type: 'string' },
    only: { type: 'string', default: '' },
    'held-out': { type: 'boolean', default: false },
    'no-visual': { type: 'boolean', default: false },
    seed: { type: 'string', default: 'languages' },
    workers: { type: 'string', default: '1' },
  },
});
const hasModel = Boolean(process.env.QA_AGENT_MODEL);
const parts = values.part?.split(',') ?? partNames.filter((part) => hasModel || !part.startsWith('aligned'));
const chosen = subjects.filter(({ name }) => name === (values.app ?? name));
const workers = Number(values.workers);
if (chosen.length === 0 || !(workers >= 1) || parts.some((part) => !partNames.includes(part))) {
  console.error(`usage: bench:languages [--app django|gitea] [--part ${partNames.join(',')}] [--locale de,ja]
  [--only PART-OF-A-FLOW'S-NAME] [--held-out] [--no-visual] [--seed TEXT] [--workers N]`);
  process.exit(2);
}
if (!hasModel && parts.some((part) => part.startsWith('aligned'))) {
  console.error('The parts with no catalogues need a model: set QA_AGENT_MODEL.');
  process.exit(2);
}

const alwaysRun = /^(ar|he|ja|zh-CN|de|tr)\b/;
const alignedLocales = 6;
const devices = createWebDevices({ programs: {} });
const score = new Score();
const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

const isAsked = (locale: string): boolean =>
  values.locale?.split(',').some((one) => `${locale}-`.startsWith(`${one}-`)) ?? true;

function localesOf({ name, locales }: Subject): string[] {
  const others = locales.filter((locale) => !alwaysRun.test(locale));
  const heldOut = inSeededOrder(others, `held out/${name}`, String).slice(0, locales.length / 3);
  return locales.filter((locale) => heldOut.includes(locale) === values['held-out'] && isAsked(locale));
}

/** Each worker has an app to itself. */
async function runAll(stages: Stage[], cases: Case[], note: (outcome: Outcome) => void): Promise<void> {
  const waiting = [...cases];
  await Promise.all(
    stages.map(async (stage) => {
      for (let next = waiting.shift(); next && !interruption.signal.aborted; next = waiting.shift())
        note(await runCase(stage, devices, next));
    }),
  );
}

const casesOf = (flows: Flow[], locales: string[], rest: Pick<Case, 'folder' | 'env' | 'fault'>): Case[] =>
  locales.flatMap((locale) => flows.map((flow) => ({ flow, locale, ...rest })));

async function measure(subject: Subject, stages: Stage[]): Promise<string[]> {
  const locales = localesOf(subject);
  const own = faults.filter(({ app, flow }) => app === subject.name && flow.includes(values.only));
  const isNeeded = ({ name }: Flow): boolean =>
    parts.every((part) => part.endsWith('faults')) ? own.some(({ flow }) => flow === name) : name.includes(values.only);
  const flows = subject.flows.filter(isNeeded);
  const learned = newProject(subject);
  const translations = await subject.translations(learned);
  const folders = [learned];
  const projectFor = (part: string): Pick<Case, 'folder' | 'env'> => {
    const folder = copyProject(learned);
    const isAligned = part.startsWith('aligned');
    writeSettings(folder, isAligned ? undefined : translations, !values['no-visual']);
    folders.push(folder);
    return { folder, env: isAligned ? process.env : undefined };
  };
  writeSettings(learned);
  await runAll(stages, casesOf(flows, [english], { folder: learned }), (outcome) => score.learned(outcome));

  if (parts.includes('catalogues'))
    await runAll(stages, casesOf(flows, locales, projectFor('catalogues')), (outcome) =>
      score.ran('with catalogues', outcome, { mostCalls: 0, share: 0.98 }),
    );
  if (parts.includes('aligned')) {
    const asked = subject.locales.filter(isAsked);
    const drawn = inSeededOrder(asked, `${values.seed}/${subject.name}`, String).slice(0, alignedLocales);
    console.log(`${subject.name} with no catalogues, by the seed "${values.seed}": ${drawn.join(', ')}`);
    const cases = casesOf(flows, drawn, projectFor('aligned'));
    await runAll(stages, cases, (outcome) => score.ran('with none', outcome, { mostCalls: 1, share: 0.95 }));
    await runAll(stages, cases, (outcome) => score.ran('with none, again', outcome, { mostCalls: 0, share: 0.95 }));
  }
  // Each fault meets memory that is English alone. Another language runs beside it, and must not notice.
  const casesWith = (fault: Fault, part: string): Case[] =>
    casesOf(
      flows.filter(({ name }) => name === fault.flow),
      subject.locales.filter((locale) => locale.startsWith(fault.language) || locale.startsWith('ja')),
      { ...projectFor(part), fault },
    );
  for (const part of parts.filter((one) => one.endsWith('faults')))
    await runAll(
      stages,
      own.flatMap((fault) => casesWith(fault, part)),
      (outcome) => score.faulted(part === 'faults' ? 'with catalogues' : 'with none', outcome),
    );
  return folders;
}

const folders: string[] = [];
try {
  for (const subject of chosen) {
    if (subject.name === 'gitea')
      console.log("Gitea's catalogues are INI files, which this benchmark converts to JSON.");
    const stages: Stage[] = [];
    try {
      while (stages.length < workers) stages.push(await startStage(subject));
      folders.push(...(await measure(subject, stages)));
    } finally {
      await Promise.all(stages.map((stage) => stage.stop()));
    }
  }
} finally {
  await devices.close();
}

if (parts.includes('catalogues'))
  console.log(`With catalogues, ${values['held-out'] ? 'the' : 'all but the'} held-out locales ran.`);
if (values['no-visual']) console.log('Screens were not compared with their baselines, which may cost a call too.');
score.print();
if (!hasModel && !values.part) console.log('No model is set, so the parts with no catalogues did not run.');
if (score.isFlawless) for (const folder of folders) rmSync(folder, { recursive: true });
process.exitCode = score.isMet && !interruption.signal.aborted ? 0 : 1;
