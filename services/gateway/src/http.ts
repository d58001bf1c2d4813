// What every route shares: refusals, the check of a token, limits of size, and their OpenAPI descriptions.
import { type DescMessage, fromJson, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
import { type RouteConfig, z } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { auth } from 'hono/utils/basic-auth';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Access, nameFormat, type Role, roles } from './access.ts';

export const megabyte = 1024 * 1024;
export const inProject = z.object({ project: nameFormat });
export const inSuite = inProject.extend({ suite: nameFormat });

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export function atMost(maxSize: number): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => refuse(413, `the body may have ${maxSize / megabyte} MB`) });
}

/** Spread into a route. The token is checked before any of the body is read. */
export function needs(
  access: Access,
  role: Role,
  bodyBytes = megabyte,
): Pick<RouteConfig, 'security' | 'description'> & { middleware: MiddlewareHandler[] } {
  const checkToken: MiddlewareHandler = (context, next) => {
    const { req } = context;
    // A browser sends its password with any request, even one that another site makes, so that form only reads.
    const password = req.method === 'GET' ? auth(req.raw)?.password : undefined;
    const grant = access.grantOf(/^Bearer (\S+)$/.exec(req.header('authorization') ?? '')?.[1] ?? password ?? '');
    if (!grant) {
      context.header('www-authenticate', 'Basic realm="QA Agent: give a token as the password"');
      refuse(401, 'the token is missing or unknown');
    }
    if (grant.projects && !grant.projects.includes(req.param('project') ?? ''))
      refuse(403, 'the token is for other projects');
    if (roles.indexOf(grant.role) < roles.indexOf(role)) refuse(403, `this needs the role ${role}`);
    return next();
  };
  return {
    security: [{ token: [] }],
    description: `Needs the role ${role}.`,
    middleware: [checkToken, atMost(bodyBytes)],
  };
}

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: { 'application/json': { schema: Schema } } } {
  return { required: true, content: { 'application/json': { schema } } };
}

export function answers(description: string, schema?: z.ZodType, status = 200): RouteConfig['responses'] {
  const error = z.object({ error: z.string() });
  return {
    [status]: { description, content: schema && { 'application/json': { schema } } },
    default: { description: 'A refusal.', content: { 'application/json': { schema: error } } },
  };
}

/** A message is defined in proto/, and only named here. */
export function message({ typeName }: DescMessage): z.ZodType<Record<string, unknown>> {
  return z.record(z.string(), z.unknown()).describe(`${typeName}, in protobuf's JSON form.`);
}

export function readMessage<Desc extends DescMessage>(schema: Desc, json: unknown): MessageShape<Desc> {
  try {
    return fromJson(schema, json as JsonValue);
  } catch (error) {
    refuse(400, `${(error as Error).message.slice(0, 300)}. Is the client newer than the server?`);
  }
}
