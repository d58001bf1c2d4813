// Pauses and maintenance windows.

import type { Hold } from '@qa-agent/api';
import { Controls, isActive, repeatMs, type Hold as StoredHold } from '@qa-agent/platform/database';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { findSuite } from './suites.ts';

function viewOf(hold: StoredHold): Hold {
  const [from, until] = [hold.from.toISOString(), hold.until?.toISOString() ?? null];
  return { ...hold, from, until, active: isActive(hold, Date.now()) };
}

export function addHoldRoutes(serve: Serve, parts: Parts): void {
  const { database } = parts;
  async function hold(project: string, fields: Omit<StoredHold, 'id'>): Promise<Hold> {
    if (fields.suite) await findSuite(parts, { project, suite: fields.suite });
    return viewOf(await new Controls(database, project).hold(fields));
  }

  serve('GET holds', async ({ params: { project } }) => ({
    holds: (await new Controls(database, project).holds()).map(viewOf),
  }));

  serve('POST pause', async ({ params: { project }, body: fields }, context) => {
    const by = callerOf(context).name;
    noteActivity(context, 'paused', fields.suite || 'every suite');
    const pause = { ...fields, by, kind: 'pause', from: new Date(), until: null, repeat: '', timeZone: 'UTC' } as const;
    return hold(project, pause);
  });

  serve('POST resume', async ({ params: { project }, body: { suite } }, context) => {
    const controls = new Controls(database, project);
    if (suite && (await controls.holds()).some((one) => one.kind === 'pause' && !one.suite))
      refuse(409, 'every suite is paused; end that pause first');
    await controls.resume(suite);
    noteActivity(context, 'resumed', suite || 'every suite');
  });

  serve('POST maintenance', async ({ params: { project }, body: fields }, context) => {
    const [from, until] = [new Date(fields.from), new Date(fields.until)];
    const lengthMs = until.getTime() - from.getTime();
    if (lengthMs <= 0 || lengthMs >= repeatMs[fields.repeat])
      refuse(400, 'a window must end after it starts, and before it repeats');
    if (!fields.repeat && until.getTime() <= Date.now()) refuse(400, 'the window is over already');
    const about = [`${fields.from} to ${fields.until}`, fields.repeat, fields.suite, fields.reason];
    noteActivity(context, 'added a maintenance window', about.filter(Boolean).join(' · '));
    const by = callerOf(context).name;
    return hold(project, { ...fields, from, until, by, kind: 'maintenance' });
  });

  serve('DELETE maintenance/{id}', async ({ params: { project, id } }) => {
    if (!(await new Controls(database, project).removeWindow(id))) refuse(404, 'there is no such window');
  });
}
