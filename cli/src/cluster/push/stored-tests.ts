import { posix } from 'node:path';
import type { Api, TestView } from '@qa-agent/api';
import { BadInput } from '@qa-agent/runner/bad-input';
import { connect, type ServerOptions, writeSources } from '@qa-agent/runner/remote';
import { inMinutes, say, show, table } from '../print.ts';

type OneTest = ServerOptions & { test: string };

async function find(options: OneTest): Promise<{ gateway: Api; test: TestView }> {
  const gateway = connect(options);
  const { tests } = await gateway('GET tests');
  const test = tests.find(({ path, name }) => path === posix.normalize(options.test) || name === options.test);
  if (!test) throw new BadInput(`the cluster has no test at or named ${options.test}`);
  return { gateway, test };
}

export async function listTests(options: ServerOptions & { json?: boolean }): Promise<number> {
  const reply = await connect(options)('GET tests');
  const rows = reply.tests.map(({ path, name, master, repository, owner, approved, mutedUntil, skip, problem }) => {
    const notes = [
      !approved && 'not approved',
      mutedUntil && `muted until ${inMinutes(mutedUntil)}`,
      skip && 'skipped',
      problem,
    ];
    return [path, name, master === 'console' ? master : repository, owner, notes.filter(Boolean).join('; ')];
  });
  return show(options, reply, table(['PATH', 'NAME', 'MASTER', 'OWNER', ''], rows, 'No test is stored.'));
}

export async function approveTest(options: OneTest): Promise<number> {
  const { gateway, test } = await find(options);
  await gateway('POST tests/{id}/approve', { id: test.id, body: { revision: test.revision } });
  return say(`Approved ${test.path}.`);
}

export async function removeTest(options: OneTest): Promise<number> {
  const { gateway, test } = await find(options);
  await gateway('DELETE tests/{id}', { id: test.id, query: { revision: test.revision } });
  return say(`Removed ${test.path}.`);
}

export async function pullTest(options: OneTest & { folder: string }): Promise<number> {
  const [{ gateway, test }, { folder }] = [await find(options), options];
  const { sources } = await gateway('GET tests/{id}', { id: test.id });
  writeSources(folder, sources);
  return say(`Wrote ${Object.keys(sources).join(', ')}. Push it unchanged to make this repository its master.`);
}
