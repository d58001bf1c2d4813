// The words in which the routes are written.
import type { DescMessage } from '@bufbuild/protobuf';
import * as z from 'zod';
import type { JsonOf } from '../messages.ts';
import type { Role } from '../roles.ts';

export interface Answering {
  status: 200 | 201 | 202 | 204;
  description: string;
  format?: z.ZodType;
  raw?: true;
}

export interface Route {
  /** With none, the route is left out of /openapi.json. */
  summary?: string;
  /** `host` is a lending host's own token. With `nothing`, the handler must check the caller. */
  needs: Role | 'host' | 'nothing';
  /** In place of those in `pathFormats`. */
  params?: Record<string, z.ZodString>;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  bodyIsOptional?: true;
  /** One megabyte by default. */
  bodyBytes?: number;
  answer: Answering;
  /** For an answer that has this format instead. */
  otherwise?: Answering;
}

export type RouteTable = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} ${string}`, Route>;

export const megabyte = 1024 * 1024;
export const uploadBytes = 32 * megabyte;
export const nameFormat = z.string().regex(/^[a-z\d][a-z\d-]{0,62}$/, 'must be lower-case letters, digits and hyphens');
export const caseId = z.string().regex(/^[a-z\d][\w.-]{0,99}$/i, 'must be letters, digits, dots and hyphens');
export const time = z.iso.datetime();
export const limit = z.coerce.number<number>().int().min(1).max(200).default(50);

/** What each name in a path may be. */
export const pathFormats: Record<string, z.ZodString> = {
  project: nameFormat,
  suite: nameFormat,
  gate: nameFormat,
  set: nameFormat,
  experiment: nameFormat,
  persona: nameFormat,
  name: nameFormat,
  run: z.string().max(200),
  id: z.string().max(100),
  key: z.string().regex(/^[a-f\d]{32}\.[a-z\d]{1,10}$/),
  case: caseId,
  file: z.string().regex(/^[a-f\d]{32}\.json\.js$/),
};

export function json<Format extends z.ZodType>(
  description: string,
  format: Format,
  status: Answering['status'] = 200,
): Answering & { format: Format } {
  return { status, description, format };
}

export const empty = (description: string): Answering => ({ status: 204, description });

/** A file, a page or a stream. */
export const raw = (description: string): Answering & { raw: true } => ({ status: 200, description, raw: true });

type MessageFormat<Desc extends DescMessage> = z.ZodType<JsonOf<Desc>, JsonOf<Desc>>;

/** A message is defined in proto/, and only named here. */
export function message<Desc extends DescMessage>({ typeName }: Desc): MessageFormat<Desc> {
  const format: z.ZodType = z.record(z.string(), z.unknown()).describe(`${typeName}, in protobuf's JSON form.`);
  return format as MessageFormat<Desc>;
}
