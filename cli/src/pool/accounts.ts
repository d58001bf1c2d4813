import { toJson } from '@bufbuild/protobuf';
import {
  type AccountPool,
  AccountPoolSchema,
  type ListAccountsResponse,
  type ListSecretsResponse,
} from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { loadSettings } from '@qa-agent/test-language';
import { references } from '@qa-agent/text/templates';
import { GatewayClient, type ServerOptions } from '../cluster/gateway-client.ts';
import { say, table } from '../cluster/print.ts';
import { type WatchedEnvironment, watchEnvironment } from '../cluster/watched-environment.ts';
import { exitCodes } from '../exit.ts';
import { type ListOptions, showList } from './listing.ts';

/** A pool is stored, and any viewer can list it. What the environment fills in may be a credential. */
function refuseFilledValues({ accounts, reset, persona }: AccountPool, watched: WatchedEnvironment): void {
  const texts = [
    ...accounts.flatMap(({ vars }) => Object.values(vars)),
    ...reset.flatMap(({ headers, body }) => [...Object.values(headers), body]),
  ];
  const name = watched.leakIn(texts);
  if (name)
    throw new BadInput(
      `the accounts of ${persona} would send the value of \${env.${name}} to the cluster; write \${secret.${name}}, and give the cluster that secret`,
    );
}

export async function pushAccounts(options: ServerOptions & { folder: string; personas: string[] }): Promise<number> {
  const { folder, personas } = options;
  const client = new GatewayClient(options, process.env);
  const watched = watchEnvironment(process.env);
  const { accounts } = await loadSettings({ folder, env: watched.env });
  const unknown = personas.find((name) => !accounts.some(({ persona }) => persona === name));
  if (unknown || accounts.length === 0)
    throw new BadInput(`qa-agent.yaml has no "accounts"${unknown ? ` for ${unknown}` : ''}`);
  const pools = accounts.filter(({ persona }) => personas.length === 0 || personas.includes(persona));
  for (const pool of pools) refuseFilledValues(pool, watched);
  for (const pool of pools) {
    await client.send(`/accounts/${pool.persona}`, { method: 'PUT', body: toJson(AccountPoolSchema, pool) });
    say(`Stored ${pool.persona}: ${pool.accounts.map(({ name }) => name).join(', ')}`);
  }
  const { secrets } = await client.json<ListSecretsResponse>('/secrets');
  const named = new Set(references(JSON.stringify(pools)).secrets);
  for (const name of named)
    if (!secrets.some((secret) => secret.name === name))
      console.error(`! the cluster lacks ${name}: qa-agent secrets set ${name}`);
  return exitCodes.ok;
}

export async function listAccounts(options: ServerOptions & ListOptions): Promise<number> {
  const listed = await new GatewayClient(options, process.env).json<ListAccountsResponse>('/accounts');
  const accounts = listed.accounts.map(({ persona, name, state, holder, problem }) => [
    persona,
    name,
    state,
    holder || problem,
  ]);
  const locks = listed.locks.map(({ name, holder }) => [name, holder]);
  return showList(options, listed, [
    ...table(['PERSONA', 'ACCOUNT', 'STATE', 'TEST OR PROBLEM'], accounts, 'The project has no accounts.'),
    '',
    ...table(['LOCK', 'TEST'], locks, 'No lock is held.'),
  ]);
}

export async function removeAccounts(options: ServerOptions & { persona: string }): Promise<number> {
  await new GatewayClient(options, process.env).send(`/accounts/${encodeURIComponent(options.persona)}`, {
    method: 'DELETE',
  });
  return say(`Removed the accounts of ${options.persona}`);
}
