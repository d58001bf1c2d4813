import type { ReactElement } from 'react';
import type { Job } from '../board/jobs.ts';
import { Brand } from '../parts/brand.tsx';
import { CompanyLogo } from '../parts/company-logo.tsx';
import { Icon } from '../parts/icon.tsx';
import { RemoveButton } from '../parts/remove-button.tsx';
import type { Design, FrameProps, JobListProps } from './design.ts';

function SidebarFrame({ navigation, account, children }: FrameProps): ReactElement {
  return (
    <div className="frame">
      <header className="sidebar">
        <Brand />
        {navigation}
        {account}
      </header>
      <main>{children}</main>
    </div>
  );
}

function JobRows({ jobs, action, actionHeading = 'Actions' }: JobListProps): ReactElement {
  return (
    <table className="rows" data-job-list>
      <thead>
        <tr>
          <th scope="col">Role</th>
          <th scope="col" className="wide-only">
            Location
          </th>
          <th scope="col" className="wide-only">
            Salary
          </th>
          <th scope="col">{action ? actionHeading : 'Team'}</th>
        </tr>
      </thead>
      <tbody>
        {jobs.map((job) => (
          <tr key={job.id} data-job>
            <td>
              <div className="identity">
                <CompanyLogo company={job.company} />
                <div>
                  <a href={`/jobs/${job.id}`}>{job.title}</a>
                  <p className="muted">{job.company.name}</p>
                </div>
              </div>
            </td>
            <td className="wide-only">
              {job.location} <span className="tag">{job.workplace}</span>
            </td>
            <td className="wide-only">{job.salary}</td>
            <td>{action ? action(job) : job.team}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function MoreMenu({ job }: { job: Job }): ReactElement {
  const id = `menu-${job.id}`;
  return (
    <div className="more">
      <button type="button" className="button" aria-expanded="false" aria-controls={id} data-menu-button>
        More <Icon name="down" />
      </button>
      <div id={id} className="menu" hidden>
        <a className="button" href={`/jobs/${job.id}`}>
          <Icon name="briefcase" /> View details
        </a>
        <RemoveButton job={job} />
      </div>
    </div>
  );
}

export const redesign: Design = {
  labels: {
    signIn: 'Log in',
    signOut: 'Log out',
    jobsLink: 'Explore',
    savedLink: 'Bookmarks',
    search: 'Show results',
    searchField: 'Role or company',
    save: 'Bookmark',
    saved: 'Bookmarked',
    savedToast: 'Bookmark added',
    removedToast: 'Bookmark removed',
    apply: 'Apply now',
    review: 'Continue',
    submit: 'Send application',
  },
  searchFields: ['workplace', 'team', 'query'],
  applicationFields: ['email', 'fullName', 'coverNote', 'noticePeriod', 'mayWork'],
  asksForCookies: true,
  Frame: SidebarFrame,
  JobList: JobRows,
  RemoveControl: MoreMenu,
};
