// What an admin does with the computers that lend phones. What their owners do is in own-host.ts.
import { ListLendersResponseSchema } from '@qa-agent/proto';
import { noteActivity } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { askPool, inFull } from './pool-answers.ts';

export function addHostRoutes(serve: Serve, { pool, publicUrl }: Parts): void {
  serve('GET /v1/hosts', async (_, context) =>
    inFull(ListLendersResponseSchema, await askPool(context, (call) => pool.listLenders({}, call))),
  );

  serve('POST /v1/hosts', async ({ body: { apps = [], ...lender } }, context) => {
    const { token } = await askPool(context, (call) => pool.enrolLender({ lender }, call));
    const command = `QA_AGENT_HOST_TOKEN=${token} qa-agent lend --server ${publicUrl} --app ${apps.join(',') || 'APP_ID'}`;
    noteActivity(context, 'enrolled the host', lender.name);
    context.header('cache-control', 'no-store');
    return { token, command };
  });

  serve('DELETE /v1/hosts/{name}', async ({ params }, context) => {
    await askPool(context, (call) => pool.revokeLender(params, call));
    noteActivity(context, 'revoked the host', params.name);
  });

  serve('POST /v1/hosts/{name}/take-back', async ({ params: { name }, body }, context) => {
    await askPool(context, (call) => pool.takeBack({ name, udid: body.udid }, call));
    noteActivity(context, 'gave back the phones of', name);
  });
}
