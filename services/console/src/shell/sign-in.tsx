import { createApi } from '@qa-agent/api';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { connection } from '../api/connection.ts';
import { sessionUrl } from '../api/session.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/form.tsx';
import { Notice } from '../ui/page.tsx';

const problems = new Map([
  ['unreachable', 'Your identity provider cannot be reached. Try again, or use a token.'],
  ['no-role', 'You signed in, but you have no role here. Ask an admin to add you.'],
  ['failed', 'Signing in did not work. Try again.'],
]);

export function SignIn({ oidc }: { oidc: boolean }): ReactNode {
  const [token, setToken] = useState('');
  const queries = useQueryClient();
  const signIn = useMutation({
    mutationFn: () => createApi(connection)('POST /v1/session', { body: { token } }),
    onSuccess: () => queries.resetQueries(),
  });
  const problem = signIn.error?.message ?? problems.get(new URLSearchParams(location.search).get('sign-in') ?? '');
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate();
        }}
      >
        <img src="/assets/icon.svg" alt="" width={44} height={44} />
        <header>
          <h1>Sign in to QA Agent</h1>
          <p className="about">Write tests, review runs and decide on bugs.</p>
        </header>
        {problem && <Notice tone="failed">{problem}</Notice>}
        {oidc && (
          <>
            <a className="button is-primary" href={`${sessionUrl}/oidc?next=${encodeURIComponent(location.pathname)}`}>
              <LogIn />
              Continue with single sign-on
            </a>
            <p className="divider">or</p>
          </>
        )}
        <TextField label="Token" type="password" autoComplete="off" required value={token} onChange={setToken} />
        <Button type="submit" kind={oidc ? 'plain' : 'primary'} busy={signIn.isPending}>
          Sign in with the token
        </Button>
      </form>
    </main>
  );
}
