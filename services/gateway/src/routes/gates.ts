import { randomUUID } from 'node:crypto';
import { Checks, Gates, promoteBuild, StoredTests } from '@qa-agent/platform/database';
import { takeDeploy } from '../gates/advance-check.ts';
import { viewOfCheck } from '../gates/checks.ts';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { readSigned } from '../webhooks/read-deployment.ts';

function addRuleRoutes(serve: Serve, { database, suites }: Parts): void {
  serve('GET gates', async ({ params: { project } }) => ({
    gates: Object.fromEntries(await new Gates(database, project).all()),
  }));

  serve('PUT gates/{gate}', async ({ params: { project, gate }, body: rule }, context) => {
    const known = await suites.settings(project);
    for (const suite of rule.suites) if (!known.has(suite)) refuse(400, `there is no suite ${suite}`);
    const { targets } = await new StoredTests(database, project).library();
    if (rule.target && !targets.some(({ name }) => name === rule.target))
      refuse(400, `there is no target ${rule.target}; \`qa-agent push\` stores those in qa-agent.yaml`);
    await new Gates(database, project).save(gate, rule);
    noteActivity(context, 'set the gate', gate);
    return rule;
  });

  serve('DELETE gates/{gate}', async ({ params: { project, gate } }, context) => {
    const wasThere = await new Gates(database, project).remove(gate);
    noteActivity(context, 'removed the gate', gate);
    if (!wasThere) refuse(404, 'there is no such gate');
  });
}

function addDeployRoutes(serve: Serve, parts: Parts): void {
  const { access, database } = parts;
  serve('POST deploys', async ({ params: { project }, body: { id = randomUUID(), ...fields } }) => {
    return { checks: await takeDeploy(parts, project, 'api', { id, ...fields }) };
  });

  serve('POST deploys/webhooks/argocd', async ({ params: { project }, body }) => ({
    checks: await takeDeploy(parts, project, 'argocd', body),
  }));
  for (const source of ['github', 'standard'] as const) {
    serve(`POST deploys/webhooks/${source}`, async ({ params: { project } }, context) => {
      const deployed = await readSigned(context, source, access.project(project));
      return { checks: deployed ? await takeDeploy(parts, project, source, deployed) : [] };
    });
  }

  serve('POST builds/promote', async ({ params: { project }, body: { build } }, context) => {
    const memories = await promoteBuild(database, project, build);
    if (memories > 0) noteActivity(context, 'promoted the build', build);
    return { memories };
  });
}

function addCheckRoutes(serve: Serve, { database }: Parts): void {
  const checks = new Checks(database);

  serve('GET checks', async ({ params: { project }, query }) => {
    const found = await checks.list(project, query);
    return { checks: found.map(viewOfCheck) };
  });

  serve('GET checks/{id}', async ({ params: { project, id } }) => {
    return viewOfCheck((await checks.get(project, id)) ?? refuse(404, 'there is no such check'));
  });

  serve('POST checks/{id}/override', async ({ params: { project, id }, body: { reason } }, context) => {
    await checks.override(project, id, callerOf(context).name, reason);
    const check = (await checks.get(project, id)) ?? refuse(404, 'there is no such check');
    if (check.state !== 'overridden') refuse(409, `the check is ${check.state}, so there is nothing to override`);
    noteActivity(context, 'overrode the gate', `${check.gate} for ${check.deploy.build}: ${reason}`);
    return viewOfCheck(check);
  });
}

export function addGateRoutes(serve: Serve, parts: Parts): void {
  for (const addRoutes of [addRuleRoutes, addDeployRoutes, addCheckRoutes]) addRoutes(serve, parts);
}
