import { AccountPoolSchema, ListAccountsResponseSchema } from '@qa-agent/proto';
import { references } from '@qa-agent/text/templates';
import { callerOf, noteActivity, readMessage } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addAccountRoutes(serve: Serve, { pool }: Parts): void {
  serve('GET accounts', async ({ params }, context) => {
    const listed = await askPool(context, (call) => pool.listAccounts(params, call));
    const json = inFull(ListAccountsResponseSchema, listed);
    if (callerOf(context).role === 'admin') return json;
    // What names no secret may be the password itself, typed in the wrong place.
    const { secrets } = await askPool(context, (call) => pool.listSecrets(params, call));
    const named = references(JSON.stringify(listed.pools)).secrets;
    const unknown = new Set(named.filter((name) => !secrets.some((secret) => secret.name === name)));
    const blanked = (whole: string, lead: string, name: string): string =>
      unknown.has(name) ? `${lead}NOT_SET` : whole;
    const text = JSON.stringify(json).replace(/(secret[. ])([\w-]+)/g, blanked);
    return JSON.parse(text.replaceAll('the secret NOT_SET is', 'a secret that it names is'));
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
