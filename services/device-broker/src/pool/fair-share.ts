import { existsOn } from '@qa-agent/replay';
import { fits, type Labels, type Wanted } from './labels.ts';
import { allows, type Needs, type Terms } from './needs.ts';

export interface Claimant {
  project: string;
  runId: string;
  locks?: string[];
}

export interface Waiter extends Pick<Claimant, 'project' | 'runId'> {
  attemptId: string;
  wanted: Wanted;
  priority?: number;
  needs?: Needs;
}

export interface FreeDevice {
  id: string;
  labels: Labels;
  terms?: Terms | null;
}

export interface FreeAccount {
  project: string;
  persona: string;
  name: string;
  targets: string[];
}

export interface Grant<Device> {
  device: Device;
  account?: FreeAccount;
}

export const suits = ({ labels, terms }: FreeDevice, { wanted, project, needs }: Waiter): boolean =>
  fits(labels, wanted) && allows(terms, project, needs);

export const serves = (account: FreeAccount, { project, needs = {} }: Waiter): boolean =>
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
    const device = devices.find((one) => suits(one, waiter));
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
