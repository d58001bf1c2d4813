import { AccountPoolSchema, ListAccountsResponseSchema } from '@qa-agent/proto';
import { noteActivity, readMessage } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addAccountRoutes(serve: Serve, { pool }: Parts): void {
  serve('GET accounts', async ({ params }, context) => {
    const listed = await askPool(context, (call) => pool.listAccounts(params, call));
    return inFull(ListAccountsResponseSchema, listed);
  });

  serve('PUT accounts/{persona}', async ({ params: { project, persona }, body }, context) => {
    const given = { ...readMessage(AccountPoolSchema, body), persona };
    await askPool(context, (call) => pool.putAccounts({ project, pool: given }, call));
    noteActivity(context, 'stored the accounts of', persona);
  });

  serve('DELETE accounts/{persona}', async ({ params }, context) => {
    await askPool(context, (call) => pool.removeAccounts(params, call));
    noteActivity(context, 'removed the accounts of', params.persona);
  });
}
