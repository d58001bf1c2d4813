// The record of who did what.

import type { OpenAPIHono } from '@hono/zod-openapi';
import { encode } from '@qa-agent/api';
import { Activity } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { ActivityLogSchema } from '@qa-agent/proto';
import type { Context, ContextVariableMap, MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { callerOf } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

const longestSubject = 500;
const longestDetail = 2000;

/** For an admin's change whose route did not describe it. */
function describeByRoute(app: OpenAPIHono, context: Context): ContextVariableMap['activity'] {
  const method = context.req.method.toLowerCase();
  if (method === 'get' || context.get('neededRole') !== 'admin') return undefined;
  const path = routePath(context).replace(/:(\w+)/g, '{$1}');
  const routes = app.openAPIRegistry.definitions.flatMap((entry) => (entry.type === 'route' ? [entry.route] : []));
  const { project: _, ...names } = context.req.param() as Record<string, string>;
  const action = routes.find((route) => route.method === method && route.path === path)?.summary ?? `${method} ${path}`;
  const subject = Object.values(names).join(' ');
  return { action: subject ? `${action}:` : action, subject };
}

export function recordActivity(app: OpenAPIHono, { database }: Parts): MiddlewareHandler {
  return async (context, next) => {
    await next();
    const who = context.get('caller')?.name;
    const done = who && context.res.ok && (context.get('activity') ?? describeByRoute(app, context));
    const changes = context.get('changes') ?? [];
    if (!done || !changes) return;
    const project = context.req.param('project') ?? '';
    const [subject, detail] = [done.subject.slice(0, longestSubject), changes.join('\n').slice(0, longestDetail)];
    // The change has been made, so the caller must not be told that it failed.
    await new Activity(database, project)
      .add({ who, action: done.action, subject, detail }, done.once !== undefined)
      .catch((error: unknown) => log.error({ error, project, who, ...done }, 'a change could not be recorded'));
  };
}

export function addActivityRoutes(serve: Serve, parts: Parts): void {
  serve('GET activity', async ({ params: { project }, query: { before } }, context) => {
    const { rows, next } = await new Activity(parts.database, project).list(callerOf(context).seesPool, before);
    return encode(ActivityLogSchema, {
      entries: rows.map(({ who, action, subject, detail, at }) => ({
        who,
        action,
        subject,
        detail,
        atMs: at.getTime(),
      })),
      next,
    });
  });
}
