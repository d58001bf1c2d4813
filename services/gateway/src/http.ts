// What every route shares: refusals, the check of a token, and limits of size.
import { type DescMessage, fromJson, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
import { isAtLeast, type Right, type Role, roleIn } from '@qa-agent/api';
import { megabyte } from '@qa-agent/api/contract';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { auth } from 'hono/utils/basic-auth';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Access } from './access.ts';

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export function atMost(maxSize: number): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => refuse(413, `the body may have ${maxSize / megabyte} MB`) });
}

/** Who is calling. `role` is theirs in the route's project. */
export interface Caller {
  /** A token's name, or a person's email address. */
  name: string;
  role: Role;
  /** They have a role outside projects too. */
  seesPool: boolean;
}

export interface Identity {
  name: string;
  rights: Right[];
}

declare module 'hono' {
  interface ContextVariableMap {
    /** From the console's cookie. */
    signedIn?: Identity;
    caller?: Caller;
    neededRole?: Role;
    activity?: { action: string; subject: string; once?: 'once' };
    /** What the request changed, one thing a line. False if it changed nothing, and is not to be recorded. */
    changes?: string[] | false;
  }
}

/** Another site's page cannot add a header, so this one shows that a request is the console's own. */
export const isFromConsole = ({ req }: Context): boolean => req.header('x-qa-console') !== undefined;

/** In any route that needs a role. */
export function callerOf(context: Context): Caller {
  return context.get('caller') ?? refuse(401, 'the token is missing or unknown');
}

/**
 * If the request succeeds, the record of who did what gains "CALLER approved the test: Save a job".
 * With `once`, it does not if the record has just that already, as when a request is sent again.
 */
export function noteActivity(context: Context, action: string, subject: string, once?: 'once'): void {
  context.set('activity', { action, subject, once });
}

function identify(access: Access, context: Context): Identity | undefined {
  const { req } = context;
  // A browser sends its password and cookies with any request, even one that another site makes, so alone they only read.
  const isReading = req.method === 'GET';
  const bearer = /^Bearer (\S+)$/.exec(req.header('authorization') ?? '')?.[1];
  const signedIn = bearer === undefined && (isReading || isFromConsole(context)) && context.get('signedIn');
  if (signedIn) return signedIn;
  const grant = access.grantOf(bearer ?? (isReading ? auth(req.raw)?.password : undefined) ?? '');
  return grant && { name: grant.name, rights: [grant] };
}

export function checkRole(access: Access, role: Role): MiddlewareHandler {
  return (context, next) => {
    const identity = identify(access, context);
    if (!identity) {
      if (!isFromConsole(context))
        context.header('www-authenticate', 'Basic realm="QA Agent: give a token as the password"');
      refuse(401, 'the token is missing or unknown');
    }
    const held =
      roleIn(identity.rights, context.req.param('project')) ?? refuse(403, 'the token is for other projects');
    if (!isAtLeast(held, role)) refuse(403, `this needs the role ${role}`);
    context.set('caller', { name: identity.name, role: held, seesPool: roleIn(identity.rights) !== undefined });
    context.set('neededRole', role);
    return next();
  };
}

export function readMessage<Desc extends DescMessage>(schema: Desc, json: unknown): MessageShape<Desc> {
  try {
    return fromJson(schema, json as JsonValue);
  } catch (error) {
    refuse(400, `${(error as Error).message.slice(0, 300)}. Is the client newer than the server?`);
  }
}
