// A session says only who someone is. Their rights are looked up for each request, so a changed access file holds at once.
import { randomBytes } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { type Person, sha256 } from '../access.ts';
import type { Parts } from '../parts.ts';

interface Holder {
  tokenHash?: string;
  person?: Person;
}

const cookie = 'qa_session';
const lifeSeconds = 12 * 3600;

export function cookieOptions({ publicUrl }: Parts, maxAge: number): CookieOptions {
  return { httpOnly: true, sameSite: 'Lax', secure: publicUrl.startsWith('https:'), path: '/v1', maxAge };
}

export async function openSession(parts: Parts, context: Context, { tokenHash, person }: Holder): Promise<void> {
  const id = randomBytes(32).toString('base64url');
  await parts.database.query('delete from sessions where expires_at < now()');
  await parts.database.query(
    'insert into sessions values ($1, $2, $3, now() + make_interval(secs => $4))',
    ...[sha256(id), tokenHash, person, lifeSeconds],
  );
  setCookie(context, cookie, id, cookieOptions(parts, lifeSeconds));
}

export async function closeSession(parts: Parts, context: Context): Promise<void> {
  const id = deleteCookie(context, cookie, cookieOptions(parts, 0));
  if (id) await parts.database.query('delete from sessions where id_hash = $1', sha256(id));
}

export function readSession({ access, database }: Parts): MiddlewareHandler {
  const sql = 'select token_hash as "tokenHash", person from sessions where id_hash = $1 and expires_at > now()';
  return async (context, next) => {
    const id = getCookie(context, cookie);
    const [{ tokenHash, person } = {}] = id ? await database.query<Holder>(sql, sha256(id)) : [];
    const grant = tokenHash ? access.grantOfHash(tokenHash) : undefined;
    if (grant) context.set('signedIn', { name: grant.name, rights: [grant] });
    if (person) context.set('signedIn', { name: person.name, rights: access.rightsOf(person) });
    return next();
  };
}
