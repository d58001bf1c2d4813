import { type OpenAPIHono, z } from '@hono/zod-openapi';
import type { Deployed } from '@qa-agent/platform/database';
import type { Context } from 'hono';
import { answers, atMost, inSuite, jsonBody, megabyte, needs, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { previewOrigin } from '../preview-origins.ts';
import { runView, startRun } from '../start-run.ts';
import { argoFormat, readSigned } from '../webhooks/read-deployment.ts';
import { findSuite, suitePath } from './suites.ts';

const responses = {
  ...answers('The one run for this deployment, new or not.', runView, 202),
  ...answers('The event starts nothing.', z.object({ ignored: z.string() })),
};

export function addWebhookRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access } = parts;

  async function start(
    context: Context,
    params: z.infer<typeof inSuite>,
    source: string,
    deployed?: Deployed,
  ): Promise<Response> {
    if (!deployed) return context.json({ ignored: 'it is not a successful deployment' });
    const { id, environment, repository, build } = deployed;
    const { environments, previewOrigins, concurrency, frozen } = await findSuite(parts, params);
    if (environments.length > 0 && !environments.some((one) => one.toLowerCase() === environment.toLowerCase()))
      return context.json({ ignored: 'the suite is for other environments' });
    const url = deployed.url && previewOrigin(previewOrigins, deployed.url);
    if (url === undefined) refuse(422, "the deployment's URL is not among the suite's preview origins");
    const deployment = { source, id, environment, repository };
    const request = { ...params, trigger: 'webhook', build, url, concurrency, frozen, deployment };
    return context.json(await startRun(parts, [source, id], request), 202);
  }

  const signed = [
    { source: 'github', summary: "Take GitHub's deployment_status" },
    { source: 'standard', summary: 'Take a Standard Webhook with { data: { environment, build, url } }' },
  ] as const;
  for (const { source, summary } of signed) {
    const path = `${suitePath}/webhooks/${source}`;
    app.openapi(
      { method: 'post', path, summary, middleware: [atMost(megabyte)], request: { params: inSuite }, responses },
      async (context) => {
        const params = context.req.valid('param');
        return start(context, params, source, await readSigned(context, source, access.project(params.project)));
      },
    );
  }

  app.openapi(
    {
      method: 'post',
      path: `${suitePath}/webhooks/argocd`,
      summary: "Take Argo CD's notification",
      ...needs(access, 'runner'),
      request: { params: inSuite, body: jsonBody(argoFormat) },
      responses,
    },
    (context) => start(context, context.req.valid('param'), 'argocd', context.req.valid('json')),
  );
}
