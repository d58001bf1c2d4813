// Shares accounts and locks among the tests of one process, as the ledger does for a cluster.
import { EventEmitter, once } from 'node:events';
import type { Account, AccountPool, AcquireRequest, DeviceBrokerService, Target } from '@qa-agent/proto';
import type { CallContext, Service } from '@qa-agent/proto/rpc';
import type { SecretResolver } from '@qa-agent/text/secrets';
import { existsOn, resetAccount, variablesOf, withSecretsOf } from './lent-account.ts';

type Broker = Service<typeof DeviceBrokerService>;
type Granted = Awaited<ReturnType<Broker['acquire']>>;

export interface ClaimOptions {
  pools: AccountPool[];
  secrets: SecretResolver;
  warn?(message: string): void;
}

interface Claim {
  target: Target;
  account?: Account;
}

class Claims {
  readonly #options: ClaimOptions;
  readonly #held = new Set<Claim>();
  readonly #waiting: Claim[] = [];
  readonly #changes = new EventEmitter().setMaxListeners(0);
  /** Accounts whose reset failed, with the target that they were used on. */
  readonly #dirty = new Map<Account, Target>();
  /** The account that has rested longest comes first. */
  #rested: Account[];

  constructor(options: ClaimOptions) {
    this.#options = options;
    this.#rested = options.pools.flatMap(({ accounts }) => accounts);
  }

  #poolOf({ account }: Target): AccountPool | undefined {
    return this.#options.pools.find(({ persona }) => persona === account);
  }

  #candidates(target: Target): Account[] {
    const { accounts = [] } = this.#poolOf(target) ?? {};
    return this.#rested.filter((account) => accounts.includes(account) && existsOn(account, target.name));
  }

  #tryToTake(claim: Claim): boolean {
    const { target } = claim;
    const ahead = [...this.#held, ...this.#waiting.slice(0, this.#waiting.indexOf(claim))];
    if (ahead.some((other) => other.target.locks.some((lock) => target.locks.includes(lock)))) return false;
    const candidates = this.#candidates(target);
    const clean = candidates.filter((account) => !this.#dirty.has(account));
    // A dirty account is tried again only when no clean one is left to wait for.
    claim.account = (clean.length > 0 ? clean : candidates).find(
      (one) => !ahead.some(({ account }) => account === one),
    );
    return !target.account || claim.account !== undefined;
  }

  async #reset({ account, target }: Claim, usedOn: Target): Promise<string | undefined> {
    if (!account) return undefined;
    const reset = this.#poolOf(target)?.reset ?? [];
    const problem = await resetAccount(account, reset, { url: usedOn.url, route: usedOn }, this.#options.secrets);
    if (problem) this.#dirty.set(account, usedOn);
    else this.#dirty.delete(account);
    return problem && `the account ${account.name} could not be reset: ${problem}`;
  }

  async take(target: Target, signal: AbortSignal): Promise<Claim> {
    if (target.account && this.#candidates(target).length === 0)
      throw new Error(`"accounts" in qa-agent.yaml has no account for ${target.account} on the target ${target.name}`);
    const claim: Claim = { target };
    this.#waiting.push(claim);
    try {
      while (!this.#tryToTake(claim)) await once(this.#changes, 'change', { signal });
      this.#held.add(claim);
    } finally {
      this.#waiting.splice(this.#waiting.indexOf(claim), 1);
      if (signal.aborted) this.#changes.emit('change');
    }
    const usedOn = claim.account && this.#dirty.get(claim.account);
    const problem = usedOn === undefined ? undefined : await this.#reset(claim, usedOn);
    if (!problem) return claim;
    this.free(claim);
    throw new Error(problem);
  }

  free(claim: Claim): void {
    const { account } = claim;
    if (account) this.#rested = [...this.#rested.filter((other) => other !== account), account];
    this.#held.delete(claim);
    this.#changes.emit('change');
  }

  async resetAndFree(claim: Claim): Promise<void> {
    const problem = await this.#reset(claim, claim.target).finally(() => this.free(claim));
    if (problem) this.#options.warn?.(problem);
  }
}

/** Makes a broker lend each test its account and locks along with its device. */
export function withAccountsAndLocks(broker: Broker, options: ClaimOptions): Broker {
  const claims = new Claims(options);
  const grants = new Map<string, Promise<Granted>>();
  const leases = new Map<string, { claim: Claim; attemptId: string }>();

  async function grant(request: AcquireRequest, target: Target, context: CallContext): Promise<Granted> {
    const claim = await claims.take(target, context.signal);
    try {
      const { leaseId = '' } = await broker.acquire(withSecretsOf(claim.account, request), context);
      leases.set(leaseId, { claim, attemptId: request.attemptId });
      return { leaseId, variables: claim.account && variablesOf(claim.account) };
    } catch (error) {
      claims.free(claim);
      grants.delete(request.attemptId);
      throw error;
    }
  }

  return {
    ...broker,
    acquire(request, context): Promise<Granted> {
      const { target, attemptId } = request;
      if (!target?.account && !target?.locks.length) return broker.acquire(request, context);
      const granted = grants.get(attemptId) ?? grant(request, target, context);
      grants.set(attemptId, granted);
      return granted;
    },
    async release(request, context): Promise<object> {
      const lent = leases.get(request.leaseId);
      leases.delete(request.leaseId);
      grants.delete(lent?.attemptId ?? '');
      return broker.release(request, context).finally(() => lent && claims.resetAndFree(lent.claim));
    },
  };
}
