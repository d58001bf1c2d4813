// Incidents, and the caps that keep an outage cheap.

import type { Incident, Limits } from '@qa-agent/api';
import { Caps, Incidents, type Incident as StoredIncident } from '@qa-agent/platform/database';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

function viewOf({ place: _, openedAt, lastSeenAt, resolvedAt, ...incident }: StoredIncident): Incident {
  const times = { openedAt: openedAt.toISOString(), lastSeenAt: lastSeenAt.toISOString() };
  return {
    ...incident,
    ...times,
    state: resolvedAt ? 'resolved' : 'open',
    resolvedAt: resolvedAt?.toISOString() ?? null,
  };
}

const limitsOf = async (caps: Caps): Promise<Limits> => ({
  limits: await caps.limits(),
  today: await caps.spentToday(),
});

export function addOutageRoutes(serve: Serve, { database }: Parts): void {
  serve('GET incidents', async ({ params: { project }, query }) => {
    const found = await new Incidents(database, project).list(query.state);
    return { incidents: found.map(viewOf) };
  });

  serve('POST incidents/{id}/resolve', async ({ params: { project, id } }, context) => {
    const incident =
      (await new Incidents(database, project).resolve(id, callerOf(context).name)) ??
      refuse(404, 'there is no such incident');
    noteActivity(context, 'resolved the incident', incident.title);
    return viewOf(incident);
  });

  serve('GET limits', async ({ params: { project } }) => await limitsOf(new Caps(database, project)));

  serve('PUT limits', async ({ params: { project }, body }, context) => {
    const caps = new Caps(database, project);
    await caps.set(body);
    noteActivity(context, 'changed', 'the limits');
    return limitsOf(caps);
  });
}
