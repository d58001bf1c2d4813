import { type DescMessage, type MessageShape, toJson } from '@bufbuild/protobuf';
import type { JsonOf } from '@qa-agent/api';
import type { CallContext } from '@qa-agent/proto/rpc';
import type { Context } from 'hono';
import { refuse } from '../http.ts';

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
