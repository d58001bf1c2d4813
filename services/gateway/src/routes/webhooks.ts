import type { Answer } from '@qa-agent/api';
import type { Deployed } from '@qa-agent/platform/database';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { previewOrigin } from '../preview-origins.ts';
import type { Serve } from '../serve.ts';
import { startRun } from '../start-run.ts';
import { readSigned } from '../webhooks/read-deployment.ts';
import { findSuite } from './suites.ts';

export function addWebhookRoutes(serve: Serve, parts: Parts): void {
  const { access } = parts;

  async function start(
    params: { project: string; suite: string },
    source: string,
    deployed?: Deployed,
  ): Promise<Answer<'POST suites/{suite}/webhooks/github'>> {
    if (!deployed) return { ignored: 'it is not a successful deployment' };
    const { id, environment, repository, build } = deployed;
    const { environments, previewOrigins, concurrency, frozen } = await findSuite(parts, params);
    if (environments.length > 0 && !environments.some((one) => one.toLowerCase() === environment.toLowerCase()))
      return { ignored: 'the suite is for other environments' };
    const url = previewOrigin(previewOrigins, deployed.url);
    if (url === undefined && !deployed.url) refuse(422, 'the suite has preview origins, and the deployment has no URL');
    if (url === undefined) refuse(422, "the deployment's URL is not among the suite's preview origins");
    const deployment = { source, id, environment, repository };
    const request = { ...params, trigger: 'webhook', build, url, concurrency, frozen, deployment };
    return startRun(parts, [source, id], request);
  }

  for (const source of ['github', 'standard'] as const) {
    serve(`POST suites/{suite}/webhooks/${source}`, async ({ params }, context) => {
      return start(params, source, await readSigned(context, source, access.project(params.project)));
    });
  }

  serve('POST suites/{suite}/webhooks/argocd', async ({ params, body }) => start(params, 'argocd', body));
}
