import { OpenAPIHono } from '@hono/zod-openapi';
import { log, measure } from '@qa-agent/platform/telemetry';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import { addActivityRoutes, recordActivity } from './console/activity.ts';
import { addBugReviewRoutes } from './console/bugs.ts';
import { addFigureRoutes } from './console/figures.ts';
import { addHealRoutes } from './console/heals.ts';
import { addConsolePages } from './console/pages.ts';
import { addScheduleRoutes } from './console/schedules.ts';
import type { Parts } from './parts.ts';
import { addReadiness, whatIsDown } from './readiness.ts';
import { RequestProblems } from './request-problems.ts';
import { addAccountRoutes } from './routes/accounts.ts';
import { addAuditRoutes } from './routes/audits.ts';
import { addDeviceRoutes } from './routes/devices.ts';
import { addEvidenceRoutes } from './routes/evidence.ts';
import { addExperimentRoutes } from './routes/experiments.ts';
import { addGateRoutes } from './routes/gates.ts';
import { addGoldenRoutes } from './routes/golden.ts';
import { addGoldenEditRoutes } from './routes/golden-edits.ts';
import { addHoldRoutes } from './routes/holds.ts';
import { addHostRoutes } from './routes/hosts.ts';
import { addKnowledgeRoutes } from './routes/knowledge.ts';
import { addOutageRoutes } from './routes/outages.ts';
import { addOwnHostRoutes } from './routes/own-host.ts';
import { addRecorderRoutes } from './routes/recorder.ts';
import { addRunRoutes } from './routes/runs.ts';
import { addSecretRoutes } from './routes/secrets.ts';
import { addSuiteRoutes } from './routes/suites.ts';
import { addTestRoutes } from './routes/tests.ts';
import { addTroubledTestRoutes } from './routes/troubled-tests.ts';
import { addWebhookRoutes } from './routes/webhooks.ts';
import { serveOn } from './serve.ts';
import { addSignInRoutes } from './sign-in/routes.ts';
import { readSession } from './sign-in/sessions.ts';

export function createGateway(parts: Parts): OpenAPIHono {
  const app = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw new RequestProblems(result.error);
    },
  });
  app.use(secureHeaders({ strictTransportSecurity: false }));
  app.use('/v1/*', async (context, next) => {
    const startedAtMs = Date.now();
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    measure('http.duration', Date.now() - startedAtMs, { method, route: routePath(context), status });
    // A host that lends phones polls all day.
    const isRoutine = method === 'GET' || path === '/v1/host/exchange';
    log[isRoutine ? 'debug' : 'info']({ method, path, status }, 'a request was answered');
  });
  app.use('/v1/*', readSession(parts), recordActivity(app, parts));
  app.onError((error, context) => {
    // Its body is left unread, so the connection is of no more use.
    if (error instanceof HTTPException && error.status === 413) context.header('connection', 'close');
    if (error instanceof RequestProblems) return context.json({ error: error.message, fields: error.fields }, 400);
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    log.error({ error, path: context.req.path }, 'a request failed');
    return error.name === 'Unavailable'
      ? context.json({ error: `${whatIsDown(error)}; try again` }, 503)
      : context.json({ error: "the request failed; the gateway's log says why" }, 500);
  });
  app.notFound((context) => context.json({ error: 'there is no such route; see /openapi.json' }, 404));

  const serve = serveOn(app, parts);
  for (const addRoutes of [
    addRunRoutes,
    addEvidenceRoutes,
    addAuditRoutes,
    addSuiteRoutes,
    addTestRoutes,
    addTroubledTestRoutes,
    addGateRoutes,
    addHoldRoutes,
    addOutageRoutes,
    addWebhookRoutes,
    addKnowledgeRoutes,
    addGoldenRoutes,
    addGoldenEditRoutes,
    addExperimentRoutes,
    addDeviceRoutes,
    addAccountRoutes,
    addSecretRoutes,
    addHostRoutes,
    addOwnHostRoutes,
    addRecorderRoutes,
    addFigureRoutes,
    addScheduleRoutes,
    addHealRoutes,
    addBugReviewRoutes,
    addActivityRoutes,
  ])
    addRoutes(serve, parts);
  addSignInRoutes(app, serve, parts);
  addConsolePages(app);
  addReadiness(app, parts);
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  app.doc31('/openapi.json', { openapi: '3.1.0', info: { title: 'QA Agent', version: '1' } });
  return app;
}
