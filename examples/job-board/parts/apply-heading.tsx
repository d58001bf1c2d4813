import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { CompanyLogo } from './company-logo.tsx';

export function ApplyHeading({ job, step }: { job: Job; step: 1 | 2 }): ReactElement {
  return (
    <div className="identity page-heading">
      <CompanyLogo company={job.company} />
      <div>
        <h1>Apply for {job.title}</h1>
        <p className="muted">
          {job.company.name} · Step {step} of 2
        </p>
      </div>
    </div>
  );
}
