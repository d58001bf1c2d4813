import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { type Right, roleIn } from '@qa-agent/api';
import { projectsInUse } from '@qa-agent/platform/database';
import { log } from '@qa-agent/platform/telemetry';
import { deleteCookie, setCookie } from 'hono/cookie';
import { isFromConsole, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { IdentityProvider } from './identity-provider.ts';
import { closeSession, cookieOptions, openSession } from './sessions.ts';

const attemptCookie = 'qa_sign_in';
const attemptSeconds = 600;
const callbackPath = '/v1/session/oidc/callback';
const consolePage = z
  .string()
  .max(1000)
  .regex(/^\/console\/[!-~]*$/)
  .catch('/console/');
const attemptFormat = z.object({ state: z.string(), nonce: z.string(), verifier: z.string(), next: consolePage });

async function projectsFor({ database }: Parts, rights: Right[]): Promise<string[]> {
  const named = rights.flatMap(({ projects }) => projects ?? []);
  if (!roleIn(rights)) return named;
  return ['default', ...named, ...(await projectsInUse(database))];
}

function addOidcRoutes(app: OpenAPIHono, parts: Parts, provider: IdentityProvider): void {
  app.get('/v1/session/oidc', async (context) => {
    try {
      const { url, attempt } = await provider.begin();
      const kept = JSON.stringify({ ...attempt, next: consolePage.parse(context.req.query('next')) });
      setCookie(context, attemptCookie, kept, cookieOptions(parts, attemptSeconds));
      return context.redirect(url);
    } catch (error) {
      log.warn({ cause: (error as Error).message }, 'the identity provider cannot be reached');
      return context.redirect('/console/?sign-in=unreachable');
    }
  });

  app.get(callbackPath, async (context) => {
    try {
      const kept = deleteCookie(context, attemptCookie, cookieOptions(parts, 0));
      const { next, ...attempt } = attemptFormat.parse(JSON.parse(kept ?? '{}'));
      const person = await provider.finish(new URL(context.req.url).search, attempt);
      if (parts.access.rightsOf(person).length === 0) return context.redirect('/console/?sign-in=no-role');
      await openSession(parts, context, { person });
      return context.redirect(next);
    } catch (error) {
      // The error's other fields can hold the provider's tokens.
      log.warn({ cause: (error as Error).message }, 'a sign-in failed');
      return context.redirect('/console/?sign-in=failed');
    }
  });
}

export function addSignInRoutes(app: OpenAPIHono, serve: Serve, parts: Parts): void {
  const { access, publicUrl, temporalUiUrl } = parts;
  if (access.oidc) addOidcRoutes(app, parts, new IdentityProvider(access.oidc, `${publicUrl}${callbackPath}`));

  serve('GET /v1/session', async (_, context) => {
    const { name = '', rights = [] } = context.get('signedIn') ?? {};
    const oidc = access.oidc !== undefined;
    if (rights.length === 0) return { oidc };
    const projects = [...new Set(await projectsFor(parts, rights))].sort();
    const shown = rights.map(({ role, projects }) => ({ role, projects }));
    return { oidc, user: { name, rights: shown, projects, temporalUiUrl } };
  });

  serve('POST /v1/session', async ({ body }, context) => {
    if (!isFromConsole(context)) refuse(403, 'only the console signs in');
    const grant = access.grantOf(body.token) ?? refuse(401, 'the token is unknown');
    await openSession(parts, context, { tokenHash: grant.sha256 });
  });

  serve('DELETE /v1/session', async (_, context) => {
    await closeSession(parts, context);
  });
}
