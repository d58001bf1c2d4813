// The cluster's pools of accounts. One that has been used is lent again only after its reset has worked.
import { AccountPools, type Database, type UsedAccount } from '@qa-agent/platform/database';
import { BadRequest } from '@qa-agent/platform/grpc';
import { count, log } from '@qa-agent/platform/telemetry';
import type { AccountPool } from '@qa-agent/proto';
import { resetAccount, variablesOf } from '@qa-agent/replay';
import { references } from '@qa-agent/text/templates';
import type { Tunnels } from '../wall/tunnels.ts';
import type { ProjectSecrets } from './project-secrets.ts';

const mostAccounts = 500;
const mostResetRequests = 5;

function whyUnusable({ accounts, reset }: AccountPool): string | undefined {
  if (accounts.length === 0 || accounts.length > mostAccounts) return `a pool has from 1 to ${mostAccounts} accounts`;
  if (reset.length > mostResetRequests) return `a reset has at most ${mostResetRequests} requests`;
  if (new Set(accounts.map(({ name }) => name)).size < accounts.length) return 'two accounts have one name';
  if (reset.some(({ method, url }) => !/^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.test(method) || !url))
    return 'each request of a reset needs a URL, and a method in capitals';
  const named = references(JSON.stringify(reset)).variables;
  for (const account of accounts) {
    if (!/^\w[\w.@+-]{0,99}$/.test(account.name)) return "an account's name is up to 100 letters, digits and . @ + - _";
    if (references(JSON.stringify(account.vars)).variables.length > 0)
      return `the values of ${account.name} may name secrets, but no variables`;
    const missing = named.find((name) => !Object.hasOwn(variablesOf(account), name));
    if (missing) return `the reset uses \${${missing}}, which ${account.name} does not have`;
  }
  return undefined;
}

export class AccountBook {
  readonly pools: AccountPools;
  readonly #secrets: ProjectSecrets;
  readonly #tunnels: Tunnels;

  constructor(database: Database, secrets: ProjectSecrets, tunnels: Tunnels) {
    this.#tunnels = tunnels;
    this.pools = new AccountPools(database);
    this.#secrets = secrets;
  }

  async put(project: string, pool: AccountPool): Promise<void> {
    const why = whyUnusable(pool);
    if (why) throw new BadRequest(why);
    await this.pools.put(project, pool);
    await this.checkSecrets(project);
  }

  /** A pool may be pushed before its secrets, and a secret may be removed. Until it is set, its accounts are not lent. */
  checkSecrets(project: string): Promise<void> {
    return this.pools.noteLacking(project, async (pools) => {
      const known = new Set((await this.#secrets.list(project)).map(({ name }) => name));
      const lackedBy = (part: object): string | undefined =>
        references(JSON.stringify(part)).secrets.find((name) => !known.has(name));
      return new Map(
        pools.flatMap(({ accounts, reset }) => {
          const byAll = lackedBy(reset) ?? '';
          return accounts.map(({ name, vars }): [string, string] => [name, lackedBy(vars) ?? byAll]);
        }),
      );
    });
  }

  /** Mounted secrets come and go with no word to the broker. */
  async checkAllSecrets(): Promise<void> {
    for (const project of await this.pools.projects()) await this.checkSecrets(project);
  }

  /** Resets one account, or all that wait for it, such as those of a broker that died. Answers whether any is now free. */
  async resetUsed(project?: string, name?: string): Promise<boolean> {
    const used = await this.pools.claimUsed(project, name);
    return (await Promise.all(used.map((one) => this.#reset(one)))).includes(true);
  }

  async #reset({ project, name, usedOn, route, pool }: UsedAccount): Promise<boolean> {
    const { accounts, reset } = pool;
    const account = accounts.find((one) => one.name === name);
    const target = { url: usedOn, route: route ?? undefined, egress: this.#tunnels.of.bind(this.#tunnels, project) };
    const problem =
      account &&
      (await resetAccount(account, reset, target, this.#secrets.of(project)).catch(({ message }: Error) => message));
    count('accounts.resets', { outcome: problem ? 'failed' : 'done' });
    if (problem) log.warn({ project, account: name, problem }, 'an account could not be reset');
    await this.pools.noteReset(project, name, problem ?? '');
    return !problem;
  }
}
