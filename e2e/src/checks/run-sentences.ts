// Runs sentences as tests of one command, each on a stage of its own.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { JsonReport } from '@qa-agent/report';
import { stringify } from 'yaml';
import type { CheckedApp } from './checked-app.ts';
import type { AppName, Sentence } from './sentences.ts';
import { type Observed, type Stage, startStage } from './stage.ts';

export type Condition = 'healthy' | 'fault' | 'harmless';

export interface Trial extends Observed {
  sentence: Sentence;
  condition: Condition;
  verdict: string;
  reason: string;
  /** The verdict of the sentence's own step. */
  ofCheck?: string;
}

export interface RunOptions {
  command: string;
  apps: Map<AppName, CheckedApp>;
  /** Where the projects are made. */
  root: string;
  /** Only a healthy run writes to it. */
  memory: string;
  workers: number;
  /** `learn` alone has a model, and `prove` leaves the sentence out. */
  mode: 'measure' | 'learn' | 'prove';
}

// No other variable is passed on, so that no model is set.
const passedOn = ['PATH', 'HOME', 'TMPDIR', 'QA_AGENT_BROWSER', 'QA_AGENT_DRIVER'];
const settings = {
  // Each test has an address of its own.
  targets: {
    default: { url: 'http://127.0.0.1:8000', visual: false },
    german: { url: 'http://127.0.0.1:8000', locale: 'de-DE', visual: false },
  },
  timeout: '20s',
  budget: { time: '3h' },
};

const memoryFileOf = (memory: string, { id, target }: Sentence): string =>
  join(memory, target ?? 'default', 'tests', `${id}.json`);

export function isLearned(memory: string, sentence: Sentence): boolean {
  const file = memoryFileOf(memory, sentence);
  return existsSync(file) && readFileSync(file, 'utf8').includes(JSON.stringify(sentence.expect).slice(1, -1));
}

function testOf({ id, url, target, steps = [], expect }: Sentence, stage: Stage, proving: boolean): object {
  const check = proving ? { 'not-see': 'Words that no page has' } : { expect, timeout: '2s' };
  // A replay that confirms a bug would double the time, and would not change the verdict.
  return { name: id, target: target ?? 'default', url: stage.url + url, rerun: false, steps: [...steps, check] };
}

async function runCommand(folder: string, frozen: boolean, options: RunOptions): Promise<JsonReport> {
  const { command, workers, mode } = options;
  const env =
    mode === 'learn'
      ? { QA_AGENT_MODEL_TIMEOUT: '30m', ...process.env }
      : Object.fromEntries(passedOn.map((name) => [name, process.env[name]]));
  const args = [command, 'run', '--json', '--workers', `${workers}`, ...(frozen ? ['--frozen'] : [])];
  const child = spawn(process.execPath, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = (): boolean => child.kill();
  process.once('exit', stop);
  if (mode === 'learn') child.stderr.pipe(process.stderr);
  const [output, progress] = await Promise.all([text(child.stdout), text(child.stderr)]);
  process.off('exit', stop);
  writeFileSync(join(folder, 'output.txt'), progress);
  const report = output.startsWith('{') ? (JSON.parse(output) as JsonReport) : undefined;
  if (!report?.tests) throw new Error(`The command gave no results:\n${output}${progress.slice(-2000)}`);
  return report;
}

export async function runSentences(sentences: Sentence[], condition: Condition, options: RunOptions): Promise<Trial[]> {
  const folder = join(options.root, condition);
  for (const path of [join(folder, '.qa-agent'), options.memory]) mkdirSync(path, { recursive: true });
  // A link, so that an interrupted run keeps what it has learned.
  symlinkSync(options.memory, join(folder, '.qa-agent/memory'));
  writeFileSync(join(folder, 'qa-agent.yaml'), stringify(settings));
  const stages = new Map<Sentence, Stage>();
  try {
    for (const sentence of sentences) {
      const app = options.apps.get(sentence.app);
      if (!app) throw new Error(`${sentence.app} is not running`);
      const stage = await startStage(app, sentence, condition === 'healthy' ? undefined : sentence[condition]);
      stages.set(sentence, stage);
      const test = testOf(sentence, stage, options.mode === 'prove');
      writeFileSync(join(folder, `${sentence.id}.qa.yaml`), stringify(test));
    }
    const { tests } = await runCommand(folder, condition !== 'healthy', options);
    return [...stages].map(([sentence, stage]) => {
      const { verdict = 'no verdict', reason = '', steps = [] } = tests.find(({ name }) => name === sentence.id) ?? {};
      const ofCheck = steps.find((step) => step.text.includes(sentence.expect))?.verdict;
      return { sentence, condition, verdict, reason, ofCheck, ...stage.observed() };
    });
  } finally {
    for (const stage of stages.values()) stage.close();
  }
}
