// Do learned checks mean what their sentences say? Each meets a fault and a harmless change, with no model.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { startShop } from '../checks/apps/shop.ts';
import { startTodos } from '../checks/apps/todos.ts';
import { startTracker } from '../checks/apps/tracker.ts';
import { startWiki } from '../checks/apps/wiki.ts';
import { isLearned, type RunOptions, runSentences, type Trial } from '../checks/run-sentences.ts';
import { type Figures, figuresOf, flawOf, isRight, targetsOf } from '../checks/score.ts';
import { readSentences, type Sentence } from '../checks/sentences.ts';
import { inRepository } from './run-program.ts';

const starters = { shop: startShop, tracker: startTracker, todos: startTodos, wiki: startWiki };

const program = new Command('bench:checks')
  .option('--only <pattern>', 'only the sentences whose id matches, such as ^shop', (text) => new RegExp(text))
  .option('--held-out', 'also the 20 sentences that are held out')
  .option('--learn', 'learn the sentences that have no memory, with QA_AGENT_MODEL at OPENAI_BASE_URL')
  .addOption(
    new Option('--prove', 'check the benchmark itself: run the steps and changes, but no sentence').conflicts('learn'),
  )
  .option('--list', 'print the sentences')
  .option('--workers <n>', 'how many tests run at once', Number, 4)
  .option('--memory <folder>', 'where the sentences are remembered', inRepository('e2e/src/checks/.qa-agent/memory'))
  .option('--command <path>', "another build's dist/qa-agent.js", inRepository('dist/qa-agent.js'))
  .option('--keep', 'keep the reports')
  .parse();
const flags = program.opts<
  Partial<Record<'heldOut' | 'learn' | 'prove' | 'list' | 'keep', boolean>> &
    Pick<RunOptions, 'workers' | 'memory' | 'command'> & { only?: RegExp }
>();
const chosen = readSentences().filter(
  ({ id, heldOut }) => (flags.only?.test(id) ?? true) && (!heldOut || flags.heldOut),
);
if (chosen.length === 0) program.error(`No sentence matches ${flags.only}; those held out need --held-out`);
if (!existsSync(flags.command)) program.error(`${flags.command} does not exist`);
if (flags.learn && !(process.env.QA_AGENT_MODEL && process.env.OPENAI_BASE_URL)) {
  program.error('--learn needs QA_AGENT_MODEL and OPENAI_BASE_URL');
}

const began = Date.now();
const root = mkdtempSync(join(tmpdir(), 'qa-checks-'));
const options: RunOptions = {
  root,
  apps: new Map(),
  command: resolve(flags.command),
  workers: flags.workers,
  memory: flags.prove ? join(root, 'memory') : resolve(flags.memory),
  mode: flags.prove ? 'prove' : flags.learn ? 'learn' : 'measure',
};
const unlearned = (): Sentence[] => chosen.filter((sentence) => !isLearned(options.memory, sentence));

async function run(sentences: Sentence[], conditions: Trial['condition'][]): Promise<Trial[]> {
  const names = new Set(sentences.map(({ app }) => app));
  await Promise.all([...names].map(async (name) => options.apps.set(name, await starters[name]())));
  const trials: Trial[] = [];
  for (const condition of sentences.length > 0 ? conditions : []) {
    console.error(`Running ${sentences.length} sentences: ${condition}`);
    trials.push(...(await runSentences(sentences, condition, options)));
  }
  return trials;
}

function show(trial: Trial): void {
  const { sentence, condition, verdict, reason } = trial;
  const change = condition === 'healthy' ? condition : `${condition}: ${sentence[condition].what}`;
  const flaw = flawOf(trial);
  console.log(`\n${sentence.id}${sentence.heldOut ? ' (held out)' : ''}: ${sentence.expect}\n  ${change}`);
  console.log(`${flaw ? `  NOT PROVED: ${flaw}\n` : ''}  ${verdict}: ${reason}`);
}

async function learn(): Promise<boolean> {
  const trials = await run(unlearned(), ['healthy']);
  for (const trial of trials) if (!isRight(trial) || !isLearned(options.memory, trial.sentence)) show(trial);
  console.log(`\n${chosen.length - unlearned().length} of ${chosen.length} sentences are in ${options.memory}`);
  return unlearned().length === 0 && !trials.some(flawOf);
}

/** With no check after it, an action may be left in doubt, but no change may fail it. */
async function prove(): Promise<boolean> {
  const trials = await run(chosen, ['healthy', 'fault', 'harmless']);
  const unsound = trials.filter(
    (trial) => flawOf(trial) || (trial.condition === 'healthy' ? !isRight(trial) : trial.verdict === 'failed'),
  );
  unsound.forEach(show);
  console.log(`\n${trials.length - unsound.length} of ${trials.length} runs were what they claim to be`);
  return unsound.length === 0;
}

async function measure(): Promise<boolean> {
  const missing = unlearned();
  const learned = chosen.filter((sentence) => !missing.includes(sentence));
  const trials = await run(learned, ['fault', 'harmless']);
  trials.filter((trial) => !isRight(trial)).forEach(show);
  if (missing.length > 0) console.log(`\nNot learned: ${missing.map(({ id }) => id).join(', ')}`);

  function printBy(groupOf: (sentence: Sentence) => string): void {
    const figuresFor = (group: string): Figures =>
      figuresOf(
        chosen.filter((sentence) => groupOf(sentence) === group).length,
        trials.filter(({ sentence }) => groupOf(sentence) === group),
      );
    console.table(Object.fromEntries([...new Set(chosen.map(groupOf))].map((group) => [group, figuresFor(group)])));
  }
  printBy(({ kind }) => kind);
  printBy(({ app }) => app);
  printBy(({ heldOut }) => (heldOut ? 'held out' : 'not held out'));
  const targets = targetsOf(chosen.length, trials);
  for (const { figure, met } of targets) console.log(`${met ? 'met    ' : 'NOT MET'} ${figure}`);
  return targets.every(({ met }) => met);
}

// Exiting ends the apps' servers, which a signal by itself would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
try {
  if (flags.list) for (const { id, expect } of chosen) console.log(`${id}: ${expect}`);
  else {
    process.exitCode = (await { learn, prove, measure }[options.mode]()) ? 0 : 1;
    console.log(`${((Date.now() - began) / 60_000).toFixed(1)} minutes`);
  }
} finally {
  await Promise.all([...options.apps.values()].map((app) => app.stop()));
  if (flags.keep) console.log(`The reports are in ${root}`);
  else rmSync(root, { recursive: true, force: true });
}
