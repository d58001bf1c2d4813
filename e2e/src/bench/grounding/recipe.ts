// The recipe of docs/measuring.md from end to end, on the weak model and a CPU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { inRepository, qaAgent, run } from '../run-program.ts';

const home = resolve(process.env.QA_AGENT_WEAK_MODEL_DIR ?? inRepository('.programs/weak-model'));
const env = { ...process.env, QA_AGENT_WEAK_MODEL_DIR: home, HF_HUB_DISABLE_TELEMETRY: '1' };
const weakModel = 'SmolVLM-256M-Instruct';
// Its answer is short, and in thousandths, which do not depend on how this model resizes a picture.
const family = 'uground';

async function serveAndScore(folder: string, items: string, tuned?: string): Promise<void> {
  const port = await getPort({ host: '127.0.0.1' });
  const server = spawn(inRepository('scripts/serve-weak-model.sh'), [String(port), ...(tuned ? [tuned] : [])], {
    env,
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  try {
    while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error('scripts/serve-weak-model.sh failed; run it to see why');
      await sleep(1000);
    }
    const grounding = {
      ...{ model: tuned ?? weakModel, 'base-url': `http://127.0.0.1:${port}/v1`, coordinates: family },
      ...{ 'token-field': 'max_tokens', 'max-tokens': 16, temperature: 0, timeout: '20m' },
    };
    writeFileSync(join(folder, 'qa-agent.yaml'), JSON.stringify({ models: { grounding } }));
    const report = join(folder, tuned ? 'after.html' : 'before.html');
    await qaAgent(['eval-grounding', items, '--workers', '1', '--report', report], { cwd: folder });
  } finally {
    server.kill();
    await exited;
  }
}

export async function runRecipe(dataset: string, folder: string): Promise<void> {
  const [exported, tuned, python] = [join(folder, 'export'), join(folder, 'tuned'), join(home, 'env/bin/python')];
  const heldOut = join(exported, 'test-items.jsonl');
  await qaAgent(['golden', 'export', dataset, '--to', exported, '--coordinates', family, '--hold-out', 'tiddlywiki']);
  console.log('Before training:');
  await serveAndScore(folder, heldOut);
  await run(python, ['-m', 'pip', 'install', '--quiet', 'trl>=1.20,<2', 'peft']);
  const training = [
    '--model',
    join(home, weakModel),
    '--to',
    tuned,
    ...'--epochs 1 --batch 1 --learning-rate 5e-4'.split(' '),
  ];
  await run(python, [inRepository('scripts/train-grounding.py'), exported, ...training], { env });
  console.log('After training:');
  await serveAndScore(folder, heldOut, tuned);
}
