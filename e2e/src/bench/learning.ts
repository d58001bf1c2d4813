// Takes the configured model through the life of a test: learn, replay, heal, replay, and a broken app.
// Usage: learning.ts job-board|django [--broken-only]
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { summarize } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { createFileMemory } from '@qa-agent/storage/memory';
import { type State, subjects } from './learning/subjects.ts';

interface Outcome {
  verdict: string;
  healed: boolean;
  modelCalls: number;
  tokens: number;
  memoryChanged: boolean;
}

const stages: [name: string, state: State, isRight: (outcome: Outcome) => boolean][] = [
  ['learn', 'original', ({ verdict, memoryChanged }) => verdict === 'passed' && memoryChanged],
  ['replay', 'original', ({ verdict, modelCalls }) => verdict === 'passed' && modelCalls === 0],
  ['heal', 'redesigned', ({ verdict, healed }) => verdict === 'passed' && healed],
  ['replay healed', 'redesigned', ({ verdict, modelCalls }) => verdict === 'passed' && modelCalls === 0],
  ['broken app', 'broken', ({ verdict, memoryChanged }) => verdict === 'failed' && !memoryChanged],
];
const brokenOnly: typeof stages = [
  ['broken app', 'broken', ({ verdict, memoryChanged }) => verdict !== 'passed' && !memoryChanged],
];

const subject = subjects[process.argv[2] ?? ''];
if (!subject) throw new Error(`name one of: ${Object.keys(subjects).join(', ')}`);
const folder = mkdtempSync(join(tmpdir(), 'qa-learning-'));
for (const file of subject.files) cpSync(file, join(folder, basename(file)));
const memory = async (): Promise<string> =>
  JSON.stringify(await createFileMemory(join(folder, '.qa-agent/memory')).list());
const outcomes: Record<string, Outcome & { right: boolean }> = {};

for (const [name, state, isRight] of process.argv.includes('--broken-only') ? brokenOnly : stages) {
  const [app, before] = [await subject.start(state), await memory()];
  const options = {
    folder,
    paths: [],
    url: app.url,
    env: { ...process.env, ...subject.secrets },
    stream: process.stderr,
  };
  const { result } = await runLocally({ ...options, interruption: new AbortController().signal }).finally(app.close);
  const { verdict, healed, modelCalls, inputTokens, outputTokens } = summarize(result);
  const outcome = {
    verdict,
    healed: healed > 0,
    modelCalls,
    tokens: inputTokens + outputTokens,
    memoryChanged: before !== (await memory()),
  };
  outcomes[name] = { ...outcome, right: isRight(outcome) };
  if (!isRight(outcome)) break;
}
console.table(outcomes);
process.exitCode = Object.values(outcomes).every(({ right }) => right) ? 0 : 1;
