import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { decode } from '@qa-agent/api';
import { ListSecretsResponseSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { connect, type ServerOptions } from '@qa-agent/runner/remote';
import { say, table } from '../cluster/print.ts';
import { type ListOptions, showList } from './listing.ts';

function checked(name: string): string {
  // Not quoted, in case it is NAME=VALUE.
  if (!/^\w[\w-]*$/.test(name))
    throw new BadInput(`a secret's name is letters, digits, "_" and "-"; its value is piped in`);
  return name;
}

/** Never an argument, which the shell's history and other users' `ps` would show. */
async function readValue(name: string): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/^\uFEFF|\r?\n$/g, '');
  process.stderr.write(`${name} (not shown): `);
  const output = new Writable({ write: (_chunk, _encoding, written) => written() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  return terminal.question('').finally(() => {
    terminal.close();
    process.stderr.write('\n');
  });
}

export async function setSecret(options: ServerOptions & { name: string; fromEnv?: boolean }): Promise<number> {
  const { name, fromEnv } = options;
  const client = connect(options);
  checked(name);
  const value = fromEnv ? process.env[name] : await readValue(name);
  if (!value) throw new BadInput(fromEnv ? `the environment variable ${name} is not set` : 'no value was given');
  await client('PUT secrets/{name}', { name, body: { value } });
  return say(`Set ${name}`);
}

export async function listSecrets(options: ServerOptions & ListOptions): Promise<number> {
  const listed = await connect(options)('GET secrets');
  const rows = decode(ListSecretsResponseSchema, listed).secrets.map(({ name, source, updatedAt }) => [
    name,
    source,
    updatedAt,
  ]);
  return showList(options, listed, table(['NAME', 'SOURCE', 'CHANGED'], rows, 'The project has no secrets.'));
}

export async function removeSecret(options: ServerOptions & { name: string }): Promise<number> {
  await connect(options)('DELETE secrets/{name}', { name: checked(options.name) });
  return say(`Removed ${options.name}`);
}
