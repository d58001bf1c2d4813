import type { ReactElement } from 'react';
import type { Application } from '../board/application.ts';
import type { Job } from '../board/jobs.ts';
import { ApplyHeading } from '../parts/apply-heading.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function ReviewPage({
  visit,
  job,
  draft,
}: {
  visit: SignedInVisit;
  job: Job;
  draft: Application;
}): ReactElement {
  const answers = {
    'Full name': draft.fullName,
    Email: draft.email,
    'Notice period': draft.noticePeriod,
    'Right to work in the EU': draft.mayWork ? 'Yes' : 'No',
    'Cover note': draft.coverNote || 'None',
  };
  return (
    <SignedInPage visit={visit} title="Review your application">
      <div className="narrow">
        <ApplyHeading job={job} step={2} />
        <form
          className="panel stack"
          method="post"
          action={`/jobs/${job.id}/apply/submit`}
          aria-labelledby="review-heading"
        >
          <h2 id="review-heading">Review your application</h2>
          <dl className="answers">
            {Object.entries(answers).map(([question, answer]) => (
              <div key={question}>
                <dt className="muted">{question}</dt>
                <dd>{answer}</dd>
              </div>
            ))}
          </dl>
          <div className="actions">
            <a className="button" href={`/jobs/${job.id}/apply`}>
              Edit
            </a>
            <button type="submit" className="button primary">
              {visit.design.labels.submit}
            </button>
          </div>
        </form>
      </div>
    </SignedInPage>
  );
}
