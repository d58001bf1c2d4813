import type { ReactElement } from 'react';
import { EmptyState } from '../parts/empty-state.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function ApplicationsPage({ visit }: { visit: SignedInVisit }): ReactElement {
  const { JobList } = visit.design;
  const applied = [...visit.session.applications.keys()];
  return (
    <SignedInPage visit={visit} title="Applications">
      <h1>Applications</h1>
      <section aria-label="Applications">
        <h2 className="section-heading">{applied.length === 1 ? '1 application' : `${applied.length} applications`}</h2>
        {applied.length > 0 ? (
          <JobList
            jobs={applied}
            actionHeading="Status"
            action={() => <span className="tag success">Submitted</span>}
          />
        ) : (
          <EmptyState icon="send" title="No applications yet" hint="Follow each one here once it is sent." />
        )}
      </section>
    </SignedInPage>
  );
}
