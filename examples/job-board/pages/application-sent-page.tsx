import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { Icon } from '../parts/icon.tsx';
import { PageEvent } from '../parts/page-event.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function ApplicationSentPage({ visit, job }: { visit: SignedInVisit; job: Job }): ReactElement {
  return (
    <SignedInPage visit={visit} title="Application sent">
      <div className="panel notice narrow">
        <Icon name="check" />
        <h1>Application sent</h1>
        <p className="muted">
          {job.company.name} has your application for {job.title}.
        </p>
        <a className="button primary" href="/applications">
          View your applications
        </a>
      </div>
      <PageEvent name="application_submitted" properties={{ jobId: job.id }} />
    </SignedInPage>
  );
}
