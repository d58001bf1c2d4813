import type { JsonValue, MessageInitShape } from '@bufbuild/protobuf';
import {
  type Account,
  type AccountPool,
  AccountPoolSchema,
  type ListAccountsResponseSchema,
  toStoredJson,
} from '@qa-agent/proto';
import { BadRequest, LeaseRefused, NotFound } from '../../grpc/refusals.ts';
import { inTurn } from '../console/turns.ts';
import { exclusively, query } from '../database.ts';
import { Store, stored } from '../store.ts';
import type { Needs } from './claims.ts';
import { poolLock } from './ledger.ts';

export interface UsedAccount {
  project: string;
  name: string;
  usedOn: string;
  route: Needs['route'] | null;
  pool: AccountPool;
}

// Longer than a reset can take, so that no two brokers send one at once.
const claimUsed = `
  update accounts a set reset_after = now() + interval '100 seconds' from account_pools p
  where (p.project, p.persona) = (a.project, a.persona) and used_on is not null and reset_after <= now()
    and not exists (select from leases where project = a.project and account = a.name)
    and ($1::text is null or (a.project, name) = ($1, $2))
  returning a.project, name, used_on as "usedOn", used_route as route, pool`;
const selectStatus = `
  select name, persona, coalesce(holder, '') as holder,
    case when lacks = '' then problem else 'the secret ' || lacks || ' is not set' end as problem,
    case when holder is not null then 'leased' when lacks <> '' then 'lacks a secret' when problem <> '' then 'quarantined'
         when used_on is not null then 'resetting' else 'free' end as state
  from accounts a left join leases l on (l.project, account) = (a.project, name) where a.project = $1 order by persona, name`;

const poolOf = (json: JsonValue): AccountPool => stored(AccountPoolSchema, json);

export class AccountPools extends Store {
  /** An account that stays keeps its state, and a test that has one keeps it. */
  put(project: string, pool: AccountPool): Promise<void> {
    const [names, resets] = [pool.accounts.map(({ name }) => name), pool.reset.length > 0];
    return exclusively(this.database, poolLock, async (queries) => {
      const where = [project, pool.persona];
      const [other] = await query<{ name: string; persona: string }>(
        queries,
        'select name, persona from accounts where project = $1 and persona <> $2 and name = any($3)',
        ...[...where, names],
      );
      if (other) throw new BadRequest(`the account ${other.name} is in the pool ${other.persona}`);
      await query(
        queries,
        'insert into account_pools values ($1, $2, $3) on conflict (project, persona) do update set pool = $3',
        ...[...where, toStoredJson(AccountPoolSchema, pool)],
      );
      await query(
        queries,
        'delete from accounts where project = $1 and persona = $2 and name <> all($3)',
        ...where,
        names,
      );
      await query(
        queries,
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
    if ((await this.query(sql, project, persona)).length === 0)
      throw new NotFound(`the project has no accounts for ${persona}`);
  }

  async projects(): Promise<string[]> {
    const rows = await this.query<{ project: string }>('select distinct project from account_pools');
    return rows.map(({ project }) => project);
  }

  async #pools(project: string): Promise<AccountPool[]> {
    const sql = 'select pool from account_pools where project = $1 order by persona';
    return (await this.query<{ pool: JsonValue }>(sql, project)).map(({ pool }) => poolOf(pool));
  }

  /** `find` answers with the secret that each account lacks, by its name. Those are not lent. */
  noteLacking(project: string, find: (pools: AccountPool[]) => Promise<Map<string, string>>): Promise<void> {
    return inTurn(this.database, `accounts/${project}`, async () => {
      const lacking = Object.fromEntries(await find(await this.#pools(project)));
      const lacks = "coalesce($2::jsonb ->> name, '')";
      const sql = `update accounts set lacks = ${lacks} where project = $1 and lacks <> ${lacks}`;
      await this.query(sql, project, JSON.stringify(lacking));
    });
  }

  async list(project: string): Promise<MessageInitShape<typeof ListAccountsResponseSchema>> {
    return {
      pools: await this.#pools(project),
      accounts: await this.query(selectStatus, project),
      locks: await this.query(
        'select unnest(locks) as name, holder from leases where project = $1 order by 1',
        project,
      ),
    };
  }

  async account(project: string, name: string): Promise<Account> {
    const sql = 'select pool from account_pools natural join accounts where project = $1 and name = $2';
    const [row] = await this.query<{ pool: JsonValue }>(sql, project, name);
    const account = row && poolOf(row.pool).accounts.find((one) => one.name === name);
    if (!account) throw new LeaseRefused(`the account ${name} has been removed`);
    return account;
  }

  /** One account, or all that wait for a reset. No one else gets them until that has had its time. */
  async claimUsed(project?: string, name?: string): Promise<UsedAccount[]> {
    const rows = await this.query<Omit<UsedAccount, 'pool'> & { pool: JsonValue }>(claimUsed, project, name);
    return rows.map((row) => ({ ...row, pool: poolOf(row.pool) }));
  }

  /** With no `problem`, the account is free again. */
  async noteReset(project: string, name: string, problem: string): Promise<void> {
    await this.query(
      `update accounts set problem = $3, reset_after = now() + interval '5 seconds',
         used_on = case when $3 <> '' then used_on end,
         failing_since = case when $3 <> '' then coalesce(failing_since, now()) end
       where project = $1 and name = $2`,
      ...[project, name, problem],
    );
  }
}
