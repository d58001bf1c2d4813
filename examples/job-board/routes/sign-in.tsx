import { html, redirect } from '../http/reply.ts';
import { expiredSessionCookie, sessionCookie } from '../http/session-cookie.ts';
import { SignInPage } from '../pages/sign-in-page.tsx';
import { type Routes, signedIn } from './route.ts';

export const signInRoutes: Routes = {
  'GET /login': ({ design }) => html(<SignInPage design={design} />),

  'POST /login': ({ design, form, sessions }) => {
    const user = form.get('username')?.trim() ?? '';
    const session = sessions.signIn(user, form.get('password') ?? '');
    if (!session) return html(<SignInPage design={design} refusedUser={user} />);
    return redirect('/jobs', { 'set-cookie': sessionCookie(session.id) });
  },

  'POST /logout': signedIn(({ session, sessions }) => {
    sessions.signOut(session);
    return redirect('/login', { 'set-cookie': expiredSessionCookie });
  }),
};
