// The routes of a host that lends phones. Its token opens these, for that host, and nothing else.
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { type ExchangeRequest, ExchangeRequestSchema, ExchangeResponseSchema, LenderSchema } from '@qa-agent/proto';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { askPool, inFull } from './pool-answers.ts';

function readExchange(body: ArrayBuffer): ExchangeRequest {
  try {
    return fromBinary(ExchangeRequestSchema, new Uint8Array(body));
  } catch {
    refuse(400, 'the body is not an ExchangeRequest');
  }
}

export function addOwnHostRoutes(serve: Serve, { pool }: Parts): void {
  serve('GET /v1/host', async (_, context) => inFull(LenderSchema, context.get('lender')));

  serve('PUT /v1/host/hours', async ({ body }, context) => {
    const { name } = context.get('lender');
    await askPool(context, (call) => pool.setHours({ ...body, name }, call));
  });

  for (const verb of ['take-back', 'resume'] as const) {
    serve(`POST /v1/host/${verb}`, async ({ body }, context) => {
      const request = {
        name: context.get('lender').name,
        udid: body.udid,
        undo: verb === 'resume',
      };
      await askPool(context, (call) => pool.takeBack(request, call));
    });
  }

  serve('POST /v1/host/exchange', async (_, context) => {
    const { name } = context.get('lender');
    const request = { ...readExchange(await context.req.arrayBuffer()), name, forwarded: false };
    const reply = await askPool(context, (call) => pool.exchange(request, call)).catch((error: unknown) =>
      // A host hangs up on its own poll as it leaves, which is no fault.
      context.req.raw.signal.aborted ? refuse(408, 'the host hung up') : Promise.reject(error),
    );
    return context.body(toBinary(ExchangeResponseSchema, reply), 200, { 'content-type': 'application/x-protobuf' });
  });
}
