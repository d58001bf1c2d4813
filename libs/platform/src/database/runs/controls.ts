// What the people on call have set for a project: mutes, pauses and maintenance windows.

import { randomUUID } from 'node:crypto';
import { wallClockMs } from '@qa-agent/api';
import { dayMs } from '@qa-agent/text/time';
import { ProjectStore } from '../store.ts';

export interface Mute {
  /** Its name. */
  test: string;
  until: Date;
  reason: string;
  by: string;
}

/** A time in which schedules start nothing. */
export interface Hold {
  id: string;
  kind: 'pause' | 'maintenance';
  /** Empty for every suite. */
  suite: string;
  from: Date;
  until: Date | null;
  repeat: '' | 'daily' | 'weekly';
  /** By whose clock it repeats. */
  timeZone: string;
  reason: string;
  by: string;
}

export const repeatMs = { '': Number.POSITIVE_INFINITY, daily: dayMs, weekly: 7 * dayMs };

/** A window comes back when the clocks of its zone show the same time. */
export function isActive({ from, until, repeat, timeZone }: Omit<Hold, 'id'>, atMs: number): boolean {
  if (atMs < from.getTime()) return false;
  if (!until || atMs < until.getTime()) return true;
  const startMs = wallClockMs(from.getTime(), timeZone);
  const sinceMs = wallClockMs(atMs, timeZone) - startMs;
  const lengthMs = wallClockMs(until.getTime(), timeZone) - startMs;
  // If the clocks went back during the first, it may seem to have no length.
  return sinceMs >= repeatMs[repeat] && sinceMs % repeatMs[repeat] < (lengthMs > 0 ? lengthMs : +until - +from);
}

export class Controls extends ProjectStore {
  mutes(): Promise<Mute[]> {
    const sql =
      'select test, until, reason, muted_by as by from mutes where project = $1 and until > now() order by test';
    return this.query(sql, this.project);
  }

  async mute({ test, until, reason, by }: Mute): Promise<void> {
    await this.query(
      `insert into mutes values ($1, $2, $3, $4, $5)
       on conflict (project, test) do update set until = $3, reason = $4, muted_by = $5`,
      ...[this.project, test, until, reason, by],
    );
  }

  async unmute(test: string): Promise<boolean> {
    const sql = 'delete from mutes where project = $1 and test = $2 and until > now() returning 1';
    return (await this.query(sql, this.project, test)).length > 0;
  }

  /** Those that are on, or are yet to come. */
  holds(): Promise<Hold[]> {
    return this.query(
      `select id, kind, suite, starts_at as "from", ends_at as until, repeat, time_zone as "timeZone", reason,
         held_by as by from holds
       where project = $1 and (ends_at is null or ends_at > now() or repeat <> '') order by starts_at`,
      this.project,
    );
  }

  async holdOn(suite: string): Promise<Hold | undefined> {
    return (await this.holds()).find((hold) => ['', suite].includes(hold.suite) && isActive(hold, Date.now()));
  }

  /** Asking for the same hold again only changes its reason. */
  async hold(fields: Omit<Hold, 'id'>): Promise<Hold> {
    const { kind, suite, from, until, repeat, reason, by, timeZone } = fields;
    const keyOf = (hold: Omit<Hold, 'id'>): string =>
      JSON.stringify([hold.kind, hold.suite, hold.until && hold.from, hold.until, hold.repeat, hold.timeZone]);
    const id = (await this.holds()).find((hold) => keyOf(hold) === keyOf(fields))?.id ?? randomUUID().slice(0, 13);
    await this.query(
      `insert into holds values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
       on conflict (id) do update set reason = $8, held_by = $9`,
      ...[id, this.project, kind, suite, from, until, repeat, reason, by, timeZone],
    );
    return { id, ...fields };
  }

  /** With no suite, it ends the pause of them all, and leaves those of single suites. */
  async resume(suite: string): Promise<void> {
    const sql = "delete from holds where project = $1 and kind = 'pause' and suite = $2";
    await this.query(sql, this.project, suite);
  }

  async removeWindow(id: string): Promise<boolean> {
    const sql = "delete from holds where project = $1 and kind = 'maintenance' and id = $2 returning 1";
    return (await this.query(sql, this.project, id)).length > 0;
  }
}
