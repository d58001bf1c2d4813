// Values go in, and no route gives one out.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { ListSecretsResponseSchema } from '@qa-agent/proto';
import { answers, inProject, jsonBody, message, needs, noteActivity } from '../http.ts';
import type { Parts } from '../parts.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addSecretRoutes(app: OpenAPIHono, { access, pool }: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: '/v1/projects/{project}/secrets',
      summary: 'List the names of secrets',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('Names, and never values.', message(ListSecretsResponseSchema)),
    },
    async (context) => {
      const listed = await askPool(context, (call) => pool.listSecrets(context.req.valid('param'), call));
      return context.json(inFull(ListSecretsResponseSchema, listed));
    },
  );

  const [path, params] = ['/v1/projects/{project}/secrets/{name}', inProject.extend({ name: z.string().max(200) })];
  app.openapi(
    {
      method: 'put',
      path,
      summary: 'Set a secret',
      ...needs(access, 'admin'),
      // Not strict: the refusal would quote an unknown key, which could be the secret in the wrong place.
      request: { params, body: jsonBody(z.object({ value: z.string() })) },
      responses: answers('Stored, encrypted.', undefined, 204),
    },
    async (context) => {
      const secret = { ...context.req.valid('param'), value: context.req.valid('json').value };
      await askPool(context, (call) => pool.putSecret(secret, call));
      noteActivity(context, 'set the secret', secret.name);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path,
      summary: 'Remove a secret',
      ...needs(access, 'admin'),
      request: { params },
      responses: answers('Removed.', undefined, 204),
    },
    async (context) => {
      await askPool(context, (call) => pool.removeSecret(context.req.valid('param'), call));
      noteActivity(context, 'removed the secret', context.req.valid('param').name);
      return context.body(null, 204);
    },
  );
}
