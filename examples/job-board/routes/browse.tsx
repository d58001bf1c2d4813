import { html, redirect } from '../http/reply.ts';
import { JobPage } from '../pages/job-page.tsx';
import { JobsPage } from '../pages/jobs-page.tsx';
import { type Routes, signedIn, withJob } from './route.ts';

export const browseRoutes: Routes = {
  'GET /': () => redirect('/jobs'),

  'GET /jobs': signedIn((visit) => {
    const field = (name: string): string => visit.url.searchParams.get(name)?.trim() ?? '';
    const search = { query: field('q'), team: field('team'), workplace: field('workplace') };
    return html(<JobsPage visit={visit} search={search} found={visit.behaviour.search(search)} />);
  }),

  'GET /jobs/:job': withJob((visit, job) => html(<JobPage visit={visit} job={job} />)),
};
