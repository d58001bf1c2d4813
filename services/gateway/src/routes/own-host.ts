// The routes of a host that lends phones. Its token opens these, for that host, and nothing else.
import { fromBinary, toBinary } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import {
  type ExchangeRequest,
  ExchangeRequestSchema,
  ExchangeResponseSchema,
  type Lender,
  LenderSchema,
} from '@qa-agent/proto';
import type { MiddlewareHandler } from 'hono';
import { answers, atMost, jsonBody, megabyte, message, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { askPool, inFull } from './pool-answers.ts';

declare module 'hono' {
  interface ContextVariableMap {
    lender: Lender;
  }
}

const udid = z
  .string()
  .regex(/^\w[\w.:-]{0,127}$/, 'is not a UDID')
  .optional()
  .describe('Default: every phone.');
export const whichPhone = { ...jsonBody(z.strictObject({ udid })), required: false };

function readExchange(body: ArrayBuffer): ExchangeRequest {
  try {
    return fromBinary(ExchangeRequestSchema, new Uint8Array(body));
  } catch {
    refuse(400, 'the body is not an ExchangeRequest');
  }
}

export function addOwnHostRoutes(app: OpenAPIHono, { pool }: Parts): void {
  const checkToken: MiddlewareHandler = async (context, next) => {
    const token = /^Bearer (qah_\w{1,100})$/.exec(context.req.header('authorization') ?? '')?.[1];
    const found = token ? await askPool(context, (call) => pool.findLender({ token }, call)) : undefined;
    context.set('lender', found?.lender ?? refuse(401, "the host's token is unknown, or has been revoked"));
    await next();
  };
  const own = {
    security: [{ token: [] }],
    description: "Needs a host's own token.",
    // A screenshot must also fit in one gRPC message.
    middleware: [checkToken, atMost(3 * megabyte)],
  };
  const done = answers('Done.', undefined, 204);

  app.openapi(
    {
      method: 'get',
      path: '/v1/host',
      summary: 'Show this host',
      ...own,
      responses: answers('The host.', message(LenderSchema)),
    },
    (context) => context.json(inFull(LenderSchema, context.get('lender'))),
  );

  const hours = jsonBody(z.strictObject({ hours: z.string(), timeZone: z.string().max(100) }));
  app.openapi(
    {
      method: 'put',
      path: '/v1/host/hours',
      summary: 'Set when it lends',
      ...own,
      request: { body: hours },
      responses: done,
    },
    async (context) => {
      const { name } = context.get('lender');
      await askPool(context, (call) => pool.setHours({ ...context.req.valid('json'), name }, call));
      return context.body(null, 204);
    },
  );

  for (const [verb, summary] of Object.entries({
    'take-back': 'Take phones back at once',
    resume: 'Lend them again',
  })) {
    app.openapi(
      { method: 'post', path: `/v1/host/${verb}`, summary, ...own, request: { body: whichPhone }, responses: done },
      async (context) => {
        const request = {
          name: context.get('lender').name,
          udid: context.req.valid('json')?.udid,
          undo: verb === 'resume',
        };
        await askPool(context, (call) => pool.takeBack(request, call));
        return context.body(null, 204);
      },
    );
  }

  app.openapi(
    {
      method: 'post',
      path: '/v1/host/exchange',
      summary: 'Fetch calls for its phones, and answer them',
      ...own,
      responses: answers("For an ExchangeRequest, an ExchangeResponse, both in protobuf's binary form."),
    },
    async (context) => {
      const { name } = context.get('lender');
      const request = { ...readExchange(await context.req.arrayBuffer()), name, forwarded: false };
      const reply = await askPool(context, (call) => pool.exchange(request, call)).catch((error: unknown) =>
        // A host hangs up on its own poll as it leaves, which is no fault.
        context.req.raw.signal.aborted ? refuse(408, 'the host hung up') : Promise.reject(error),
      );
      return context.body(toBinary(ExchangeResponseSchema, reply), 200, { 'content-type': 'application/x-protobuf' });
    },
  );
}
