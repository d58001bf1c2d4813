import type { ReactElement } from 'react';
import { recommendedJobs } from '../board/jobs.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function SavedPage({ visit }: { visit: SignedInVisit }): ReactElement {
  const { JobList, RemoveControl, labels } = visit.design;
  const saved = [...visit.session.saved];
  return (
    <SignedInPage visit={visit} title={labels.savedLink}>
      <h1>Your shortlist</h1>
      <section aria-labelledby="saved-heading">
        <h2 id="saved-heading" className="section-heading">
          Saved jobs
        </h2>
        {saved.length > 0 && <JobList jobs={saved} action={(job) => <RemoveControl job={job} />} />}
        <EmptyState
          icon="bookmark"
          title="No saved jobs"
          hint="Roles that you keep for later appear here."
          hidden={saved.length > 0}
        />
      </section>
      <section aria-labelledby="recommended-heading">
        <h2 id="recommended-heading" className="section-heading">
          Recommended
        </h2>
        <JobList jobs={recommendedJobs} />
      </section>
    </SignedInPage>
  );
}
