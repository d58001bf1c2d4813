import { create, toJsonString } from '@bufbuild/protobuf';
import { z } from '@hono/zod-openapi';
import { RulingSchema } from '@qa-agent/proto';
import type { Context } from 'hono';
import { callerOf, inProject } from '../http.ts';

export const ofItem = inProject.extend({ id: z.string().max(200) });
export const note = z.string().trim().max(1000).default('');

/** The caller's decision, as it is stored. */
export function rulingBy(context: Context, fields: { decision: string; note: string }): string {
  return toJsonString(RulingSchema, create(RulingSchema, { ...fields, by: callerOf(context).name, atMs: Date.now() }));
}
