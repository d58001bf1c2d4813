import type { OpenAPIHono } from '@hono/zod-openapi';
import { AccountPoolSchema, ListAccountsResponseSchema } from '@qa-agent/proto';
import { nameFormat } from '../access.ts';
import { answers, inProject, jsonBody, message, needs, noteActivity, readMessage } from '../http.ts';
import type { Parts } from '../parts.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addAccountRoutes(app: OpenAPIHono, { access, pool }: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: '/v1/projects/{project}/accounts',
      summary: 'List test accounts, and the locks that are held',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('The pools and their state.', message(ListAccountsResponseSchema)),
    },
    async (context) => {
      const listed = await askPool(context, (call) => pool.listAccounts(context.req.valid('param'), call));
      return context.json(inFull(ListAccountsResponseSchema, listed));
    },
  );

  const [path, params] = ['/v1/projects/{project}/accounts/{persona}', inProject.extend({ persona: nameFormat })];
  app.openapi(
    {
      method: 'put',
      path,
      summary: "Replace a persona's accounts",
      ...needs(access, 'admin'),
      request: { params, body: jsonBody(message(AccountPoolSchema)) },
      responses: answers('Stored.', undefined, 204),
    },
    async (context) => {
      const { project, persona } = context.req.valid('param');
      const given = { ...readMessage(AccountPoolSchema, context.req.valid('json')), persona };
      await askPool(context, (call) => pool.putAccounts({ project, pool: given }, call));
      noteActivity(context, 'stored the accounts of', persona);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path,
      summary: "Remove a persona's accounts",
      ...needs(access, 'admin'),
      request: { params },
      responses: answers('Removed.', undefined, 204),
    },
    async (context) => {
      await askPool(context, (call) => pool.removeAccounts(context.req.valid('param'), call));
      noteActivity(context, 'removed the accounts of', context.req.valid('param').persona);
      return context.body(null, 204);
    },
  );
}
