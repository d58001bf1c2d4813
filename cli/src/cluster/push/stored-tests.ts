import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, posix } from 'node:path';
import { BadInput } from '@qa-agent/runner/bad-input';
import { GatewayClient, type ServerOptions } from '../gateway-client.ts';
import { inMinutes, say, show, table } from '../print.ts';
import { blobsOf, seenBlobs } from './checkout.ts';
import type { RemoteTest } from './plan-push.ts';
import { textOf } from './read-packages.ts';

interface Listed extends RemoteTest {
  owner: string;
  approved: boolean;
  mutedUntil: string | null;
  problem: string;
}

type OneTest = ServerOptions & { test: string };

async function find(options: OneTest): Promise<{ gateway: GatewayClient; test: Listed }> {
  const gateway = new GatewayClient(options, process.env);
  const { tests } = await gateway.json<{ tests: Listed[] }>('/tests');
  const test = tests.find(({ path, name }) => path === posix.normalize(options.test) || name === options.test);
  if (!test) throw new BadInput(`the cluster has no test at or named ${options.test}`);
  return { gateway, test };
}

export async function listTests(options: ServerOptions & { json?: boolean }): Promise<number> {
  const reply = await new GatewayClient(options, process.env).json<{ tests: Listed[] }>('/tests');
  const rows = reply.tests.map(({ path, name, master, repository, owner, approved, mutedUntil, problem }) => {
    const notes = [!approved && 'not approved', mutedUntil && `muted until ${inMinutes(mutedUntil)}`, problem];
    return [path, name, master === 'console' ? master : repository, owner, notes.filter(Boolean).join('; ')];
  });
  return show(options, reply, table(['PATH', 'NAME', 'MASTER', 'OWNER', ''], rows, 'No test is stored.'));
}

export async function approveTest(options: OneTest): Promise<number> {
  const { gateway, test } = await find(options);
  await gateway.send(`/tests/${test.id}/approve`, { method: 'POST', body: { revision: test.revision } });
  return say(`Approved ${test.path}.`);
}

export async function removeTest(options: OneTest): Promise<number> {
  const { gateway, test } = await find(options);
  await gateway.send(`/tests/${test.id}?revision=${encodeURIComponent(test.revision)}`, { method: 'DELETE' });
  return say(`Removed ${test.path}.`);
}

/** It replaces a file here only if git or the cluster has that file's text too. */
export async function pullTest(options: OneTest & { folder: string }): Promise<number> {
  const [{ gateway, test }, { folder }] = [await find(options), options];
  const { sources = {} } = await gateway.json<RemoteTest>(`/tests/${test.id}`);
  const paths = Object.keys(sources);
  if (
    paths.some((path) => isAbsolute(path) || path.split(/[/\\]/).includes('..') || !/\.(qa|skill)\.ya?ml$/i.test(path))
  )
    throw new Error('the cluster named a file that is not a test or a skill inside this folder');
  const replaced = paths.filter((path) => existsSync(join(folder, path)) && textOf(folder, path) !== sources[path]);
  const seen = seenBlobs(folder);
  const [unsaved] = [...blobsOf(folder, replaced)].find(([, blob]) => !seen.has(blob)) ?? [];
  if (unsaved) throw new BadInput(`${unsaved} has edits that would be lost; commit them first`);
  for (const [path, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return say(`Wrote ${paths.join(', ')}. Push it unchanged to make this repository its master.`);
}
