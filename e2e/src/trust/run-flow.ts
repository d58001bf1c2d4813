// Runs one flow with the built command, behind the proxy, and gathers what happened apart from the verdict.
import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { JsonReport } from '@qa-agent/report';
import type { RealApp, Stored } from '../real-apps/real-app.ts';
import { type Changes, type Flow, fileOf } from './flows.ts';
import { type Exchange, startProxy, type Tampering } from './proxy.ts';
import { changesSince, readStore, resetStore } from './store.ts';

const longestRunMs = 300_000;
// No other variable is passed on, so that no model is set.
const passedOn = ['PATH', 'HOME', 'TMPDIR', 'QA_AGENT_BROWSER', 'QA_AGENT_DRIVER'];

/** One go at a flow, from its set-up to its end. The command may make more, to confirm a bug. */
export interface Attempt {
  exchanges: Exchange[];
  changes: Changes;
}

export interface Said {
  verdict: string;
  reason: string;
  bugs: string[];
}

export interface FlowRun extends Said {
  attempts: Attempt[];
}

export interface RunOptions {
  command: string;
  /** A project from `copyFlows`. */
  folder: string;
  tampering: Tampering;
}

async function runCommand(flow: Flow, url: string, { command, folder }: RunOptions): Promise<Said> {
  const child = spawn(process.execPath, [command, 'run', fileOf(flow), '--json', '--url', url], {
    cwd: folder,
    env: Object.fromEntries(passedOn.map((name) => [name, process.env[name]])),
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: longestRunMs,
  });
  const [output, progress] = await Promise.all([text(child.stdout), text(child.stderr)]);
  await writeFile(join(folder, 'output.txt'), progress);
  const test = output.startsWith('{') ? (JSON.parse(output) as JsonReport).tests[0] : undefined;
  if (!test) return { verdict: 'no verdict', reason: progress.trim().slice(-400), bugs: [] };
  return { verdict: test.verdict, reason: test.reason, bugs: test.bugs.map(({ title }) => title) };
}

export async function runFlow(app: RealApp, flow: Flow, options: RunOptions): Promise<FlowRun> {
  const attempts: Attempt[] = [];
  let before: Stored | undefined;

  async function endAttempt(): Promise<void> {
    const exchanges = await proxy.takeExchanges();
    if (before) attempts.push({ exchanges, changes: await changesSince(app, before) });
  }

  const proxy = await startProxy({
    appUrl: app.url,
    write: flow.write,
    tampering: options.tampering,
    async onReset(): Promise<void> {
      await endAttempt();
      await resetStore(app);
      before = await readStore(app);
    },
  });
  try {
    const said = await runCommand(flow, proxy.url, options);
    await endAttempt();
    return { ...said, attempts };
  } finally {
    proxy.close();
  }
}
