import type { ReactElement } from 'react';
import { Brand } from '../parts/brand.tsx';
import { CompanyLogo } from '../parts/company-logo.tsx';
import { JobFacts } from '../parts/job-facts.tsx';
import { RemoveButton } from '../parts/remove-button.tsx';
import type { Design, FrameProps, JobListProps } from './design.ts';

function TopBarFrame({ navigation, account, children }: FrameProps): ReactElement {
  return (
    <>
      <header className="top-bar">
        <Brand />
        {navigation}
        {account}
      </header>
      <main>{children}</main>
    </>
  );
}

function JobCards({ jobs, action }: JobListProps): ReactElement {
  return (
    <ul className="cards" data-job-list>
      {jobs.map((job) => (
        <li key={job.id} className="panel card" data-job>
          <div className="identity">
            <CompanyLogo company={job.company} />
            <div>
              <h3>
                <a href={`/jobs/${job.id}`}>{job.title}</a>
              </h3>
              <p className="muted">{job.company.name}</p>
            </div>
          </div>
          <p>{job.summary}</p>
          <JobFacts job={job} />
          <div className="card-end">
            <strong>{job.salary}</strong>
            {action?.(job)}
          </div>
        </li>
      ))}
    </ul>
  );
}

export const classic: Design = {
  labels: {
    signIn: 'Sign in',
    signOut: 'Sign out',
    jobsLink: 'Find jobs',
    savedLink: 'Saved jobs',
    search: 'Search',
    searchField: 'Keywords',
    save: 'Save',
    saved: 'Saved',
    savedToast: 'Job saved',
    removedToast: 'Job removed',
    apply: 'Apply',
    review: 'Review application',
    submit: 'Submit application',
  },
  searchFields: ['query', 'team', 'workplace'],
  applicationFields: ['fullName', 'email', 'noticePeriod', 'mayWork', 'coverNote'],
  asksForCookies: false,
  Frame: TopBarFrame,
  JobList: JobCards,
  RemoveControl: RemoveButton,
};
