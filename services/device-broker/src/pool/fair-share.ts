import type { Claimant, FreeAccount, FreeDevice, Grant, PersonaAccount, Waiter } from '@qa-agent/platform/database';
import { LeaseRefused } from '@qa-agent/platform/grpc';
import { existsOn } from '@qa-agent/replay';
import { fits, inWords } from './labels.ts';
import { allows } from './needs.ts';

const suits = ({ labels, terms }: FreeDevice, { wanted, project, needs }: Waiter): boolean =>
  fits(labels, wanted) && allows(terms, project, needs);

const serves = (account: FreeAccount, { project, needs = {} }: Waiter): boolean =>
  account.project === project && account.persona === needs.persona && existsOn(account, needs.target ?? '');

const locksOf = (project: string, names: string[] = []): string[] => names.map((name) => `${project}/${name}`);

function countsOf(keys: string[]): (key: string) => number {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

function inTurn<One extends Waiter>(queue: One[], holders: Claimant[]): One[] {
  const ofProject = countsOf(holders.map(({ project }) => project));
  const ofRun = countsOf(holders.map(({ runId }) => runId));
  return [...queue].sort(
    (a, b) =>
      (b.priority ?? 0) - (a.priority ?? 0) ||
      ofProject(a.project) - ofProject(b.project) ||
      ofRun(a.runId) - ofRun(b.runId),
  );
}

function nextGrant<One extends Waiter, Device extends FreeDevice>(
  queue: One[],
  devices: Device[],
  accounts: FreeAccount[],
  holders: Claimant[],
): [One, Grant<Device>] | undefined {
  const taken = new Set(holders.flatMap(({ project, locks }) => locksOf(project, locks)));
  for (const waiter of inTurn(queue, holders)) {
    const locks = locksOf(waiter.project, waiter.needs?.locks);
    if (locks.some((lock) => taken.has(lock))) {
      // Its other locks are kept for it, or tests that need just one of them could take turns for ever.
      for (const lock of locks) taken.add(lock);
      continue;
    }
    const account = accounts.find((one) => serves(one, waiter));
    const device = devices.find((one) => suits(one, waiter) && (one.keptFor ?? 0) <= (waiter.priority ?? 0));
    if (device && (account || !waiter.needs?.persona)) return [waiter, { device, account }];
  }
  return undefined;
}

/**
 * Gives each next device to the highest priority, then to the project that holds fewest, then to its run that holds
 * fewest, then to whoever came first. So a suite of hundreds cannot starve a single test. A test gets its device,
 * account and locks together or not at all, so none holds one while it waits for another.
 */
export function shareOut<One extends Waiter, Device extends FreeDevice>(
  queue: One[],
  free: Device[],
  held: Claimant[],
  freeAccounts: FreeAccount[] = [],
): Map<One, Grant<Device>> {
  const grants = new Map<One, Grant<Device>>();
  const holders = [...held];
  let [waiting, devices, accounts] = [queue, free, freeAccounts];
  while (devices.length > 0) {
    const [waiter, grant] = nextGrant(waiting, devices, accounts, holders) ?? [];
    if (!waiter || !grant) break;
    grants.set(waiter, grant);
    holders.push({ ...waiter, locks: waiter.needs?.locks });
    waiting = waiting.filter((other) => other !== waiter);
    devices = devices.filter((other) => other !== grant.device);
    accounts = accounts.filter((other) => other !== grant.account);
  }
  return grants;
}

/** Throws where waiting would be of no use. */
export function checkCanBeServed(waiter: Waiter, devices: FreeDevice[], pool: PersonaAccount[]): void {
  const { wanted, needs: { persona, target, app } = {} } = waiter;
  if (!devices.some((device) => suits(device, waiter))) {
    const areLent = devices.some(({ labels }) => fits(labels, wanted));
    const but = areLent ? `, but for lent phones whose owners' terms do not cover this target and ${app}` : '';
    throw new Error(`the pool has no device with ${inWords(wanted)}${but}`);
  }
  if (!persona) return;
  const served = pool.filter((account) => serves(account, waiter));
  if (served.length === 0)
    throw new LeaseRefused(
      `the project has no account for ${persona} on the target ${target}; see \`qa-agent accounts push\``,
    );
  const [first, ...others] = served.filter(({ lacksSecret }) => !lacksSecret);
  if (!first)
    throw new LeaseRefused(
      `each account for ${persona} names a secret that is not set; see \`qa-agent accounts list\``,
    );
  if (first.isOut && others.every(({ isOut }) => isOut))
    throw new LeaseRefused(`no account for ${persona} can be reset: ${first.problem}`);
}
