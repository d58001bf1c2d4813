// Times Midscene's cached run of one flow beside our replay of it.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startScriptedEndpoint } from '@qa-agent/models/scripted-endpoint';
import { build } from 'esbuild';
import { stringify } from 'yaml';
import { install } from '../real-apps/install.ts';
import { type Conditions, timeAgent } from './contenders.ts';
import type { Suite } from './suite.ts';
import { inSeconds, interleave, shareOf, timeNode } from './timing.ts';

const version = '1.13.1';
/** What a first run with a model would have cached. */
const places = {
  'the field for a new todo': '//*[@id="new-todo"]',
  'the checkbox of "Walk the dog"': '//*[@id="todo-list"]/li[2]/div/input',
};

async function writeCache(folder: string): Promise<void> {
  const [field, checkbox] = Object.entries(places).map(([prompt, xpath]) => ({
    type: 'locate',
    prompt,
    cache: { xpaths: [xpath] },
  }));
  const cache = { midsceneVersion: version, cacheId: 'todos', caches: [field, field, checkbox] };
  await mkdir(join(folder, 'midscene_run/cache'), { recursive: true });
  await writeFile(
    join(folder, 'midscene_run/cache/todos.cache.yaml'),
    stringify(cache, { aliasDuplicateObjects: false }),
  );
}

/** Midscene never caches a check. Its model answers at once here, so a real one would add its own seconds. */
export async function compareWithMidscene(todos: Suite, conditions: Conditions, rounds: number): Promise<string> {
  const script = join(todos.folder, 'midscene-flow.mjs');
  const entryPoints = [fileURLToPath(new URL('midscene-flow.ts', import.meta.url))];
  await Promise.all([build({ entryPoints, outfile: script }), writeCache(todos.folder)]);
  const installed = await install('npm', '@midscene/web', version);
  const model = await startScriptedEndpoint(() => '<data-json>{"StatementIsTruthy":true}</data-json>');
  const env = {
    MIDSCENE_FOLDER: installed,
    MIDSCENE_MODEL_NAME: 'scripted',
    MIDSCENE_MODEL_FAMILY: 'qwen3-vl',
    MIDSCENE_MODEL_BASE_URL: model.url,
    MIDSCENE_MODEL_API_KEY: 'none',
    QA_AGENT_BROWSER: conditions.browser,
    APP_URL: todos.url ?? '',
  };
  const { ours, theirs } = await interleave(rounds, {
    ours: () => timeAgent({ ...todos, paths: ['todomvc/vanillajs-complete.qa.yaml'] }, conditions),
    theirs: () => timeNode([script], todos.folder, env),
  }).finally(model.close);
  const [calls, ratio] = [model.requests.length / (rounds + 1), shareOf(ours, theirs).toFixed(2)];
  return `One flow: QA Agent ${inSeconds(ours)}, 0 model calls; Midscene ${version}, cached, ${inSeconds(theirs)}, ${calls} model calls; ratio ${ratio}`;
}
