// The cluster's pools of accounts. One that has been used is lent again only after its reset has worked.
import { fromJson, type JsonValue, type MessageInitShape, toJsonString } from '@bufbuild/protobuf';
import type { Database } from '@qa-agent/platform/database';
import { count, log } from '@qa-agent/platform/telemetry';
import { type Account, type AccountPool, AccountPoolSchema, type ListAccountsResponseSchema } from '@qa-agent/proto';
import { resetAccount, variablesOf } from '@qa-agent/replay';
import type { SecretResolver } from '@qa-agent/text/secrets';
import { references } from '@qa-agent/text/templates';
import { BadRequest, LeaseRefused, NotFound } from './refusals.ts';

interface Used {
  project: string;
  name: string;
  usedOn: string;
  pool: JsonValue;
}

const mostAccounts = 500;
const mostResetRequests = 5;
// Longer than a reset can take, so that no two brokers send one at once.
const claimUsed = `
  update accounts a set reset_after = now() + interval '100 seconds' from account_pools p
  where (p.project, p.persona) = (a.project, a.persona) and used_on is not null and reset_after <= now()
    and not exists (select from leases where project = a.project and account = a.name)
    and ($1::text is null or (a.project, name) = ($1, $2))
  returning a.project, name, used_on as "usedOn", pool`;
const selectStatus = `
  select name, persona, problem, coalesce(holder, '') as holder,
    case when holder is not null then 'leased' when problem <> '' then 'quarantined'
         when used_on is not null then 'resetting' else 'free' end as state
  from accounts a left join leases l on (l.project, account) = (a.project, name) where a.project = $1 order by persona, name`;

const poolOf = (json: JsonValue): AccountPool => fromJson(AccountPoolSchema, json, { ignoreUnknownFields: true });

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
  readonly #database: Database;
  readonly #secretsOf: (project: string) => SecretResolver;

  constructor(database: Database, secretsOf: (project: string) => SecretResolver) {
    this.#database = database;
    this.#secretsOf = secretsOf;
  }

  /** An account that stays keeps its state, and a test that has one keeps it. */
  put(project: string, pool: AccountPool): Promise<void> {
    const why = whyUnusable(pool);
    if (why) return Promise.reject(new BadRequest(why));
    const [names, resets] = [pool.accounts.map(({ name }) => name), pool.reset.length > 0];
    return this.#database.exclusively('device-pool', async ({ query }) => {
      const where = [project, pool.persona];
      const [other] = await query<{ name: string; persona: string }>(
        'select name, persona from accounts where project = $1 and persona <> $2 and name = any($3)',
        ...[...where, names],
      );
      if (other) throw new BadRequest(`the account ${other.name} is in the pool ${other.persona}`);
      await query(
        'insert into account_pools values ($1, $2, $3) on conflict (project, persona) do update set pool = $3',
        ...[...where, toJsonString(AccountPoolSchema, pool)],
      );
      await query('delete from accounts where project = $1 and persona = $2 and name <> all($3)', ...where, names);
      await query(
        `insert into accounts as a (project, persona, resets, name, targets)
         select $1, $2, $3, name, targets from jsonb_to_recordset($4) as given (name text, targets text[])
         on conflict (project, name) do update set resets = $3, targets = excluded.targets, failing_since = null,
           used_on = case when $3 then a.used_on end, problem = case when $3 then a.problem else '' end`,
        ...[...where, resets, JSON.stringify(pool.accounts.map(({ name, targets }) => ({ name, targets })))],
      );
    });
  }

  async remove(project: string, persona: string): Promise<void> {
    const sql = 'delete from account_pools where project = $1 and persona = $2 returning 1';
    if ((await this.#database.query(sql, project, persona)).length === 0)
      throw new NotFound(`the project has no accounts for ${persona}`);
  }

  async list(project: string): Promise<MessageInitShape<typeof ListAccountsResponseSchema>> {
    const { query } = this.#database;
    const sql = 'select pool from account_pools where project = $1 order by persona';
    return {
      pools: (await query<{ pool: JsonValue }>(sql, project)).map(({ pool }) => poolOf(pool)),
      accounts: await query(selectStatus, project),
      locks: await query('select unnest(locks) as name, holder from leases where project = $1 order by 1', project),
    };
  }

  async get(project: string, name: string): Promise<Account> {
    const sql = 'select pool from account_pools natural join accounts where project = $1 and name = $2';
    const [row] = await this.#database.query<{ pool: JsonValue }>(sql, project, name);
    const account = row && poolOf(row.pool).accounts.find((one) => one.name === name);
    if (!account) throw new LeaseRefused(`the account ${name} has been removed`);
    return account;
  }

  /** Resets one account, or all that wait for it, such as those of a broker that died. Answers whether any is now free. */
  async resetUsed(project?: string, name?: string): Promise<boolean> {
    const used = await this.#database.query<Used>(claimUsed, project, name);
    return (await Promise.all(used.map((one) => this.#reset(one)))).includes(true);
  }

  async #reset({ project, name, usedOn, pool }: Used): Promise<boolean> {
    const { accounts, reset } = poolOf(pool);
    const account = accounts.find((one) => one.name === name);
    const problem =
      account &&
      (await resetAccount(account, reset, usedOn, this.#secretsOf(project)).catch(({ message }: Error) => message));
    count('accounts.resets', { outcome: problem ? 'failed' : 'done' });
    if (problem) log.warn({ project, account: name, problem }, 'an account could not be reset');
    await this.#database.query(
      `update accounts set problem = $3, reset_after = now() + interval '5 seconds',
         used_on = case when $3 <> '' then used_on end,
         failing_since = case when $3 <> '' then coalesce(failing_since, now()) end
       where project = $1 and name = $2`,
      ...[project, name, problem ?? ''],
    );
    return !problem;
  }
}
