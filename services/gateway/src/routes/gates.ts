import { randomUUID } from 'node:crypto';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { Checks, Gates, promoteBuild, StoredTests } from '@qa-agent/platform/database';
import { nameFormat } from '../access.ts';
import { takeDeploy } from '../gates/advance-check.ts';
import { viewOfCheck } from '../gates/checks.ts';
import { buildFormat, checkView, gateFormat } from '../gates/formats.ts';
import { answers, atMost, callerOf, inProject, jsonBody, megabyte, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { argoFormat, deployedFormat, readSigned } from '../webhooks/read-deployment.ts';

const projectPath = '/v1/projects/{project}';
const checksView = z.object({ checks: z.array(checkView) });

function addRuleRoutes(app: OpenAPIHono, { access, database, suites }: Parts): void {
  const [path, params] = [`${projectPath}/gates/{gate}`, inProject.extend({ gate: nameFormat })];
  app.openapi(
    {
      method: 'get',
      path: `${projectPath}/gates`,
      summary: 'List gates',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('Their rules, by name.', z.object({ gates: z.record(z.string(), gateFormat) })),
    },
    async (context) =>
      context.json({ gates: Object.fromEntries(await new Gates(database, context.req.valid('param').project).all()) }),
  );

  app.openapi(
    {
      method: 'put',
      path,
      summary: 'Store a gate',
      ...needs(access, 'admin'),
      request: { params, body: jsonBody(gateFormat) },
      responses: answers('The gate, with its defaults.', gateFormat),
    },
    async (context) => {
      const [{ project, gate }, rule] = [context.req.valid('param'), context.req.valid('json')];
      const known = await suites.settings(project);
      for (const suite of rule.suites) if (!known.has(suite)) refuse(400, `there is no suite ${suite}`);
      const { targets } = await new StoredTests(database, project).library();
      if (rule.target && !targets.some(({ name }) => name === rule.target))
        refuse(400, `there is no target ${rule.target}; \`qa-agent push\` stores those in qa-agent.yaml`);
      await new Gates(database, project).save(gate, rule);
      noteActivity(context, 'set the gate', gate);
      return context.json(rule);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path,
      summary: 'Remove a gate',
      ...needs(access, 'admin'),
      request: { params },
      responses: answers('Removed. Its checks stay.', undefined, 204),
    },
    async (context) => {
      const { project, gate } = context.req.valid('param');
      const wasThere = await new Gates(database, project).remove(gate);
      noteActivity(context, 'removed the gate', gate);
      return wasThere ? context.body(null, 204) : refuse(404, 'there is no such gate');
    },
  );
}

function addDeployRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;
  const path = `${projectPath}/deploys`;
  const responses = answers('One check for each gate that matches, new or not.', checksView, 202);
  const deploy = deployedFormat.extend({
    build: buildFormat,
    id: argoFormat.shape.id.optional().describe('Requests with the same id make the same checks.'),
    repository: z.string().max(200).optional(),
  });
  app.openapi(
    {
      method: 'post',
      path,
      summary: 'Have the gates check a deploy',
      ...needs(access, 'runner'),
      request: { params: inProject, body: jsonBody(deploy.strict()) },
      responses,
    },
    async (context) => {
      const { id = randomUUID(), ...fields } = context.req.valid('json');
      return context.json(
        { checks: await takeDeploy(parts, context.req.valid('param').project, 'api', { id, ...fields }) },
        202,
      );
    },
  );
  app.openapi(
    {
      method: 'post',
      path: `${path}/webhooks/argocd`,
      summary: "Have the gates check Argo CD's deploy",
      ...needs(access, 'runner'),
      request: { params: inProject, body: jsonBody(argoFormat) },
      responses,
    },
    async (context) =>
      context.json(
        { checks: await takeDeploy(parts, context.req.valid('param').project, 'argocd', context.req.valid('json')) },
        202,
      ),
  );
  for (const source of ['github', 'standard'] as const) {
    app.openapi(
      {
        method: 'post',
        path: `${path}/webhooks/${source}`,
        summary: `Have the gates check the deploy in a signed webhook (${source})`,
        middleware: [atMost(megabyte)],
        request: { params: inProject },
        responses,
      },
      async (context) => {
        const { project } = context.req.valid('param');
        const deployed = await readSigned(context, source, access.project(project));
        return context.json({ checks: deployed ? await takeDeploy(parts, project, source, deployed) : [] }, 202);
      },
    );
  }

  app.openapi(
    {
      method: 'post',
      path: `${projectPath}/builds/promote`,
      summary: "Share what a build's preview has learned",
      ...needs(access, 'runner'),
      request: { params: inProject, body: jsonBody(z.strictObject({ build: buildFormat })) },
      responses: answers('How many memories were shared.', z.object({ memories: z.number() })),
    },
    async (context) => {
      const { build } = context.req.valid('json');
      noteActivity(context, 'promoted the build', build);
      return context.json({ memories: await promoteBuild(database, context.req.valid('param').project, build) });
    },
  );
}

function addCheckRoutes(app: OpenAPIHono, { access, database }: Parts): void {
  const checks = new Checks(database);
  const [path, params] = [`${projectPath}/checks`, inProject.extend({ id: z.string().max(100) })];
  const query = z.object({ gate: nameFormat.optional(), limit: z.coerce.number().int().min(1).max(200).default(50) });
  app.openapi(
    {
      method: 'get',
      path,
      summary: 'List checks of deploys, newest first',
      ...needs(access, 'viewer'),
      request: { params: inProject, query },
      responses: answers('The checks.', checksView),
    },
    async (context) => {
      const found = await checks.list(context.req.valid('param').project, context.req.valid('query'));
      return context.json({ checks: found.map(viewOfCheck) });
    },
  );

  app.openapi(
    {
      method: 'get',
      path: `${path}/{id}`,
      summary: 'Get a check',
      ...needs(access, 'viewer'),
      request: { params },
      responses: answers('The check.', checkView),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      return context.json(viewOfCheck((await checks.get(project, id)) ?? refuse(404, 'there is no such check')));
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${path}/{id}/override`,
      summary: 'Let a deploy through, whatever its tests say',
      ...needs(access, 'admin'),
      request: { params, body: jsonBody(z.strictObject({ reason: z.string().trim().min(1).max(500) })) },
      responses: answers('The check.', checkView),
    },
    async (context) => {
      const [{ project, id }, { reason }] = [context.req.valid('param'), context.req.valid('json')];
      await checks.override(project, id, callerOf(context).name, reason);
      const check = (await checks.get(project, id)) ?? refuse(404, 'there is no such check');
      if (check.state !== 'overridden') refuse(409, `the check is ${check.state}, so there is nothing to override`);
      noteActivity(context, 'overrode the gate', `${check.gate} for ${check.deploy.build}: ${reason}`);
      return context.json(viewOfCheck(check));
    },
  );
}

export function addGateRoutes(app: OpenAPIHono, parts: Parts): void {
  for (const addRoutes of [addRuleRoutes, addDeployRoutes, addCheckRoutes]) addRoutes(app, parts);
}
