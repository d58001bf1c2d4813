// Values go in, and no route gives one out.
import { ListSecretsResponseSchema } from '@qa-agent/proto';
import { noteActivity } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addSecretRoutes(serve: Serve, { pool }: Parts): void {
  serve('GET secrets', async ({ params }, context) => {
    const listed = await askPool(context, (call) => pool.listSecrets(params, call));
    return inFull(ListSecretsResponseSchema, listed);
  });

  serve('PUT secrets/{name}', async ({ params, body }, context) => {
    const secret = { ...params, value: body.value };
    await askPool(context, (call) => pool.putSecret(secret, call));
    noteActivity(context, 'set the secret', secret.name);
  });

  serve('DELETE secrets/{name}', async ({ params }, context) => {
    await askPool(context, (call) => pool.removeSecret(params, call));
    noteActivity(context, 'removed the secret', params.name);
  });
}
