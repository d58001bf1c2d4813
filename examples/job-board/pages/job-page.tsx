import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { CompanyLogo } from '../parts/company-logo.tsx';
import { Icon } from '../parts/icon.tsx';
import { JobFacts } from '../parts/job-facts.tsx';
import { SaveButton } from '../parts/save-button.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function JobPage({ visit, job }: { visit: SignedInVisit; job: Job }): ReactElement {
  return (
    <SignedInPage visit={visit} title={job.title}>
      <a className="back" href="/jobs">
        <Icon name="back" /> All jobs
      </a>
      <article className="job">
        <header className="panel job-header">
          <div className="identity">
            <CompanyLogo company={job.company} />
            <div>
              <h1>{job.title}</h1>
              <p className="muted">{job.company.name}</p>
            </div>
          </div>
          <div className="actions">
            <SaveButton visit={visit} job={job} source="detail" />
            {visit.session.applications.has(job) ? (
              <span className="tag success">Applied</span>
            ) : (
              <a className="button primary" href={`/jobs/${job.id}/apply`}>
                {visit.design.labels.apply}
              </a>
            )}
          </div>
        </header>
        <div className="panel prose">
          <h2>About the role</h2>
          <p>
            {job.summary} You will join the {job.team} team, a group of six who plan their own work and talk to
            customers every week.
          </p>
          <h2>What you bring</h2>
          <ul>
            <li>Work you are proud of, and the story of how it came about</li>
            <li>Clear writing, since most decisions are made in documents</li>
            <li>The habit of shipping small and learning from it</li>
          </ul>
          <h2>What you get</h2>
          <ul>
            <li>Thirty days of paid leave</li>
            <li>A yearly budget for books, courses and conferences</li>
            <li>Six months of parental leave on full pay</li>
          </ul>
        </div>
        <div className="panel prose">
          <h2>At a glance</h2>
          <p>
            <strong>{job.salary}</strong> a year, full time
          </p>
          <JobFacts job={job} />
          <h2>The company</h2>
          <p>{job.company.about}</p>
        </div>
      </article>
    </SignedInPage>
  );
}
