// A session says only who someone is. Their rights are looked up for each request, so a changed access file holds at once.

import { randomBytes } from 'node:crypto';
import { type SessionHolder, Sessions } from '@qa-agent/platform/database';
import { sha256 } from '@qa-agent/text/digest';
import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import type { Parts } from '../parts.ts';

const cookie = 'qa_session';
const lifeSeconds = 12 * 3600;

export function cookieOptions({ publicUrl }: Parts, maxAge: number): CookieOptions {
  return { httpOnly: true, sameSite: 'Lax', secure: publicUrl.startsWith('https:'), path: '/v1', maxAge };
}

export async function openSession(parts: Parts, context: Context, holder: SessionHolder): Promise<void> {
  const id = randomBytes(32).toString('base64url');
  await new Sessions(parts.database).open(sha256(id), holder, lifeSeconds);
  setCookie(context, cookie, id, cookieOptions(parts, lifeSeconds));
}

export async function closeSession(parts: Parts, context: Context): Promise<void> {
  const id = deleteCookie(context, cookie, cookieOptions(parts, 0));
  if (id) await new Sessions(parts.database).close(sha256(id));
}

export function readSession({ access, database }: Parts): MiddlewareHandler {
  const sessions = new Sessions(database);
  return async (context, next) => {
    const id = getCookie(context, cookie);
    const { tokenHash, person }: SessionHolder = id ? await sessions.holderOf(sha256(id)) : {};
    const grant = tokenHash ? access.grantOfHash(tokenHash) : undefined;
    if (grant) context.set('signedIn', { name: grant.name, rights: [grant] });
    if (person) context.set('signedIn', { name: person.name, rights: access.rightsOf(person) });
    return next();
  };
}
