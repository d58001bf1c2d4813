import { type DescMessage, type MessageShape, toJson } from '@bufbuild/protobuf';
import type { JsonOf } from '@qa-agent/api';
import type { Lender } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import type { Context, MiddlewareHandler } from 'hono';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';

/** Calls the pool for a request, and passes its refusals on in its own words. */
export function askPool<Reply>(context: Context, call: (context: CallContext) => Promise<Reply>): Promise<Reply> {
  return call({ signal: context.req.raw.signal }).catch((error: Error) => {
    if (error.name === 'BadRequest') refuse(400, error.message);
    if (error.name === 'NotFound') refuse(404, error.message);
    throw error;
  });
}

export function inFull<Desc extends DescMessage>(schema: Desc, reply: MessageShape<Desc>): JsonOf<Desc> {
  return toJson(schema, reply, { alwaysEmitImplicit: true }) as JsonOf<Desc>;
}

declare module 'hono' {
  interface ContextVariableMap {
    lender: Lender;
  }
}

/** For the routes that need a host's own token. */
export function checkHost({ pool }: Parts): MiddlewareHandler {
  return async (context, next) => {
    const token = /^Bearer (qah_\w{1,100})$/.exec(context.req.header('authorization') ?? '')?.[1];
    const found = token ? await askPool(context, (call) => pool.findLender({ token }, call)) : undefined;
    context.set('lender', found?.lender ?? refuse(401, "the host's token is unknown, or has been revoked"));
    await next();
  };
}
