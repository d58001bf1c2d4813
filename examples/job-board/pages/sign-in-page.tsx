import type { ReactElement } from 'react';
import type { Design } from '../designs/design.ts';
import { Brand } from '../parts/brand.tsx';
import { Document } from '../parts/document.tsx';
import { Field } from '../parts/field.tsx';

export function SignInPage({ design, refusedUser }: { design: Design; refusedUser?: string }): ReactElement {
  return (
    <Document design={design} title={design.labels.signIn}>
      <div className="entrance">
        <header className="pitch">
          <Brand />
          <p className="slogan">Good work is closer than you think.</p>
          <p>Roles at thoughtful companies, with salaries up front.</p>
        </header>
        <main>
          <form className="stack" method="post" action="/login">
            <div>
              <h1>Welcome back</h1>
              <p className="muted">Pick up your search where you left it.</p>
            </div>
            {refusedUser !== undefined && (
              <p className="alert" role="alert">
                Wrong username or password.
              </p>
            )}
            <Field name="username" label="Username">
              {(control) => (
                <input {...control} defaultValue={refusedUser} autoComplete="username" autoCapitalize="none" required />
              )}
            </Field>
            <Field name="password" label="Password">
              {(control) => <input {...control} type="password" autoComplete="current-password" required />}
            </Field>
            <button type="submit" className="button primary">
              {design.labels.signIn}
            </button>
          </form>
        </main>
      </div>
    </Document>
  );
}
