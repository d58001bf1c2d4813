import { decode, encode } from '@qa-agent/api';
import { AccountPoolSchema, ListAccountsResponseSchema, ListSecretsResponseSchema } from '@qa-agent/proto';
import { connect, readAccountPools, type ServerOptions } from '@qa-agent/runner/remote';
import { references } from '@qa-agent/text/templates';
import { confirmPush } from '../cluster/confirm.ts';
import { say, table } from '../cluster/print.ts';
import { exitCodes } from '../exit.ts';
import { type ListOptions, showList } from './listing.ts';

interface PushOptions extends ServerOptions {
  folder: string;
  personas: string[];
  yes?: boolean;
}

export async function pushAccounts(options: PushOptions): Promise<number> {
  const client = connect(options);
  const pools = await readAccountPools(options.folder, options.personas);
  const stored = decode(ListAccountsResponseSchema, await client('GET accounts')).pools;
  // They may have been added in the console, and be nowhere else.
  const removals = pools.flatMap((pool) =>
    (stored.find(({ persona }) => persona === pool.persona)?.accounts ?? [])
      .filter(({ name }) => !pool.accounts.some((account) => account.name === name))
      .map(({ name }) => `Removes ${name} from ${pool.persona}, since qa-agent.yaml lacks it.`),
  );
  for (const removal of removals) say(removal);
  if (removals.length > 0 && !options.yes) await confirmPush();
  for (const pool of pools) {
    await client('PUT accounts/{persona}', { persona: pool.persona, body: encode(AccountPoolSchema, pool) });
    say(`Stored ${pool.persona}: ${pool.accounts.map(({ name }) => name).join(', ')}`);
  }
  const { secrets } = decode(ListSecretsResponseSchema, await client('GET secrets'));
  const named = new Set(references(JSON.stringify(pools)).secrets);
  for (const name of named)
    if (!secrets.some((secret) => secret.name === name))
      console.error(`! the cluster lacks ${name}, and lends no account that needs it: qa-agent secrets set ${name}`);
  return exitCodes.ok;
}

export async function listAccounts(options: ServerOptions & ListOptions): Promise<number> {
  const listed = await connect(options)('GET accounts');
  const known = decode(ListAccountsResponseSchema, listed);
  const accounts = known.accounts.map(({ persona, name, state, holder, problem }) => [
    persona,
    name,
    state,
    holder || problem,
  ]);
  const locks = known.locks.map(({ name, holder }) => [name, holder]);
  return showList(options, listed, [
    ...table(['PERSONA', 'ACCOUNT', 'STATE', 'TEST OR PROBLEM'], accounts, 'The project has no accounts.'),
    '',
    ...table(['LOCK', 'TEST'], locks, 'No lock is held.'),
  ]);
}

export async function removeAccounts(options: ServerOptions & { persona: string }): Promise<number> {
  await connect(options)('DELETE accounts/{persona}', { persona: options.persona });
  return say(`Removed the accounts of ${options.persona}`);
}
