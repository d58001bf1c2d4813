// Whether `qa-agent challenge` tells a test that reads its write back from one that does not. See docs/figures.md.
import { parseArgs } from 'node:util';
import { type Challenge, challengeTests } from '@qa-agent/runner/challenge';
import { startJobBoard } from '../../../examples/job-board/server.ts';
import { launch } from '../real-apps/launch.ts';
import { inRepository } from './run-program.ts';

const { values: options } = parseArgs({ options: { only: { type: 'string', default: '' } } });

async function startDemo(): Promise<{ url: string; stop(): Promise<void> }> {
  const { url, close } = await startJobBoard();
  return { url, stop: close };
}

const apps: Record<string, typeof startDemo> = {
  demo: startDemo,
  django: () => launch('django'),
  'node-red': () => launch('node-red'),
};

function shortfallOf({ faults, undecided }: Challenge, readsBack: boolean): string | undefined {
  const lost = faults.filter(({ kind }) => kind === 'lost-write');
  if (undecided.length > 0) return `undecided: ${undecided[0]?.reason}`;
  if (lost.length === 0) return 'no write was lost';
  if (readsBack) return faults.find(({ caught }) => !caught)?.fault;
  return lost.find(({ caught }) => caught)?.fault;
}

for (const [name, start] of Object.entries(apps)) {
  const tests = [`${name}-trusts`, `${name}-reads`].filter((test) => new RegExp(options.only).test(test));
  if (tests.length === 0) continue;
  const app = await start();
  try {
    for (const test of tests) {
      const challenge = await challengeTests({
        folder: inRepository('e2e/src/bench/challenge'),
        paths: [`${test}.qa.yaml`],
        url: app.url,
        env: {},
        interruption: new AbortController().signal,
        say: console.log,
      });
      const shortfall = shortfallOf(challenge, test.endsWith('-reads'));
      const unnoticed = challenge.faults.filter(({ caught }) => !caught);
      for (const { check } of unnoticed) console.log(`  To fix: ${check}`);
      const caught = `${challenge.faults.length - unnoticed.length} of ${challenge.faults.length} caught`;
      console.log(`${test}: ${caught}; ${shortfall ? `WRONG: ${shortfall}` : 'as it should be'}`);
      if (shortfall) process.exitCode = 1;
    }
  } finally {
    await app.stop();
  }
}
