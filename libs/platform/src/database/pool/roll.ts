// The computers that have been enrolled to lend phones, and what their owners have decided.
import { randomBytes } from 'node:crypto';
import type { Lender } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import { BadRequest, NotFound } from '../../grpc/refusals.ts';
import { Store } from '../store.ts';

export interface LenderRow extends Omit<Lender, '$typeName' | '$unknown'> {
  linkId: string;
  /** Of the broker that holds its connection. */
  address: string;
}

export const everyPhone = '*';

const select = `
  select name, owner, projects, labels, hours, time_zone as "timeZone", taken_back as "takenBack", link_id as "linkId",
    address, seen_at > now() - interval '15 seconds' as connected, to_json(enrolled_at) as "enrolledAt" from lenders`;

export class Roll extends Store {
  async enrol({ name, owner, projects, labels }: Lender): Promise<string> {
    const token = `qah_${randomBytes(24).toString('hex')}`;
    const added = await this.query(
      'insert into lenders values ($1, $2, $3, $4, $5) on conflict do nothing returning 1',
      ...[name, sha256(token), owner, projects, JSON.stringify(labels)],
    );
    if (added.length === 0) throw new BadRequest(`${name} is enrolled already; revoke it first to get a new token`);
    return token;
  }

  list(): Promise<LenderRow[]> {
    return this.query(`${select} order by name`);
  }

  named(names: string[]): Promise<LenderRow[]> {
    return this.query(`${select} where name = any($1)`, names);
  }

  async withToken(token: string): Promise<LenderRow | undefined> {
    return (await this.query<LenderRow>(`${select} where token_sha256 = $1`, sha256(token)))[0];
  }

  async #change(sql: string, name: string, ...values: unknown[]): Promise<void> {
    if ((await this.query(`${sql} where name = $1 returning 1`, name, ...values)).length === 0)
      throw new NotFound(`no host is named ${name}`);
  }

  async revoke(name: string): Promise<void> {
    await this.#change('delete from lenders', name);
    await this.query("delete from devices where terms is not null and labels->>'host' = $1", name);
  }

  async setHours(name: string, hours: string, timeZone: string): Promise<void> {
    await this.#change('update lenders set hours = $2, time_zone = $3', name, hours.trim(), timeZone);
  }

  async takeBack(name: string, udid: string): Promise<void> {
    const sql = "select from devices where labels->>'host' = $1 and labels->>'udid' = $2";
    // A slip in the name must not leave the owner believing that the phone is free.
    if (udid && (await this.query(sql, name, udid)).length === 0) throw new NotFound(`${name} lends no phone ${udid}`);
    await this.#change(
      'update lenders set taken_back = array_remove(taken_back, $2) || $2::text',
      name,
      udid || everyPhone,
    );
  }

  async lendAgain(name: string, udid: string): Promise<void> {
    if (!udid) return this.#change("update lenders set taken_back = '{}'", name);
    const [row] = await this.named([name]);
    if (row?.takenBack.includes(everyPhone)) throw new BadRequest('every phone was taken back together; name none');
    await this.#change('update lenders set taken_back = array_remove(taken_back, $2)', name, udid);
  }

  connect(name: string, linkId: string, address: string): Promise<void> {
    return this.#change('update lenders set link_id = $2, address = $3, seen_at = now()', name, linkId, address);
  }

  async noteSeen(linkIds: string[], isConnected: boolean): Promise<void> {
    const sql = "update lenders set seen_at = case when $2 then now() else 'epoch' end where link_id = any($1)";
    await this.query(sql, linkIds, isConnected);
  }
}
