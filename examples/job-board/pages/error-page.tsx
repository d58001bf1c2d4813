import type { ReactElement } from 'react';
import type { Design } from '../designs/design.ts';
import type { ErrorStatus } from '../http/http-error.ts';
import { Document } from '../parts/document.tsx';
import { Icon } from '../parts/icon.tsx';

const explanations: Record<ErrorStatus, { title: string; detail: string }> = {
  404: { title: 'Page not found', detail: 'The link may be out of date.' },
  413: { title: 'That was too long', detail: 'Go back and shorten what you wrote.' },
  500: { title: 'Something went wrong', detail: 'An internal server error stopped your request.' },
};

export function ErrorPage({ design, status }: { design: Design; status: ErrorStatus }): ReactElement {
  const { title, detail } = explanations[status];
  return (
    <Document design={design} title={title}>
      <main className="notice error-page">
        <Icon name="warning" />
        <h1>{title}</h1>
        <p className="muted">
          Error {status}. {detail}
        </p>
        <a className="button primary" href="/jobs">
          Back to jobs
        </a>
      </main>
    </Document>
  );
}
