import type { AccountPool } from '@qa-agent/proto';
import { loadSettings } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { type WatchedEnvironment, watchEnvironment } from './watched-environment.ts';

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

/** Those in the settings, fit to be stored. With no personas, all of them. */
export async function readAccountPools(folder: string, personas: string[]): Promise<AccountPool[]> {
  const watched = watchEnvironment(process.env);
  const { accounts } = await loadSettings({ folder, env: watched.env });
  const unknown = personas.find((name) => !accounts.some(({ persona }) => persona === name));
  if (unknown || accounts.length === 0)
    throw new BadInput(`qa-agent.yaml has no "accounts"${unknown ? ` for ${unknown}` : ''}`);
  const pools = accounts.filter(({ persona }) => personas.length === 0 || personas.includes(persona));
  for (const pool of pools) refuseFilledValues(pool, watched);
  return pools;
}
