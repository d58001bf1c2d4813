import { create } from '@bufbuild/protobuf';
import { RulingSchema, toStoredJson } from '@qa-agent/proto';
import type { Context } from 'hono';
import { callerOf } from '../http.ts';

/** The caller's decision, as it is stored. */
export function rulingBy(context: Context, fields: { decision: string; note: string }): string {
  return toStoredJson(RulingSchema, create(RulingSchema, { ...fields, by: callerOf(context).name, atMs: Date.now() }));
}
