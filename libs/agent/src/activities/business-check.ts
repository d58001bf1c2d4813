// Runs a user's function in a process of its own, with the screen and its inputs, and none of our environment.
import { spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BundleSchema, type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { ancestorsOf, rowsOf } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import type { BusinessCheckOutcome, BusinessCheckRequest } from '../index.ts';
import type { Backends } from './backends.ts';

type Ruling = Omit<BusinessCheckOutcome, 'screen'>;

const leastTimeoutMs = 30_000;
const longestMessage = 2000;

// Only a failed assertion, or a plain "no", blames the app. Any other error is a fault in the check.
const runner = `process.once('message', async ({ name, page }) => {
  const rule = (answer, message) => process.send({ answer, message }, () => process.exit());
  try {
    const check = (await import('./check.mjs'))[name];
    if (typeof check !== 'function') throw new Error('the module exports no function "' + name + '"');
    const answer = await check(page);
    if (answer === undefined || answer === true) rule('holds', '');
    else if (answer === false || typeof answer === 'string') rule('fails', answer || 'the check returned false');
    else throw new Error('it must return nothing, a boolean, or a message');
  } catch (error) {
    rule(error?.name === 'AssertionError' ? 'fails' : 'broke', String(error?.message ?? error));
  }
});`;

function pageOf(screen: Screen, inputs: Record<string, string>): object {
  const shown = screen.elements.filter(({ visibility }) => visibility !== Visibility.BEHIND_MODAL);
  const elements = shown.map(({ role, name, text, value, disabled, checked }) => ({
    role,
    name,
    text,
    value,
    disabled,
    checked,
  }));
  const isRepeated = (index: number): boolean => ancestorsOf(screen, index).some((at) => screen.elements[at]?.text);
  const lines = screen.elements.filter(
    (element, index) => element.text && element.visibility !== Visibility.BEHIND_MODAL && !isRepeated(index),
  );
  return { inputs, url: screen.url, text: lines.map(({ text }) => text).join('\n'), rows: rowsOf(screen), elements };
}

function callInChild(folder: string, message: object, timeoutMs: number, signal: AbortSignal): Promise<Ruling> {
  return new Promise((resolve, reject) => {
    const options = { cwd: folder, env: {}, timeout: timeoutMs, killSignal: 'SIGKILL', signal } as const;
    const child = spawn(process.execPath, ['--max-old-space-size=512', 'runner.mjs'], {
      ...options,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    child.once('message', (ruling: Ruling) =>
      resolve({ answer: ruling.answer, message: String(ruling.message).slice(0, longestMessage) }),
    );
    child.once('error', reject);
    child.once('close', (_, killedBy) => {
      const message = killedBy
        ? `the check did not end within ${timeoutMs / 1000} s`
        : 'the check exited without an answer';
      resolve({ answer: 'broke', message });
    });
    child.send(message);
  });
}

export async function runBusinessCheck(
  { broker, artifacts }: Backends,
  request: BusinessCheckRequest,
  context: CallContext,
): Promise<BusinessCheckOutcome> {
  const { leaseId, bundleKey, check } = request;
  const { screen } = await broker.observe({ leaseId }, context);
  const tree = await getMessage(artifacts, ScreenSchema, screen?.treeKey ?? '');
  const { files } = await getMessage(artifacts, BundleSchema, bundleKey);
  const page = pageOf(tree, Object.fromEntries(check.inputs.map(({ name, value }) => [name, value])));
  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-check-'));
  try {
    await writeFile(join(folder, 'check.mjs'), await artifacts.get(files[check.module] ?? ''));
    await writeFile(join(folder, 'runner.mjs'), runner);
    const timeoutMs = Math.max(request.timeoutMs, leastTimeoutMs);
    return { ...(await callInChild(folder, { name: check.exportName, page }, timeoutMs, context.signal)), screen };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
