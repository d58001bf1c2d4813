import { checkApplication, readApplication } from '../board/application.ts';
import { html, redirect } from '../http/reply.ts';
import { ApplicationSentPage } from '../pages/application-sent-page.tsx';
import { ApplicationsPage } from '../pages/applications-page.tsx';
import { ApplyPage } from '../pages/apply-page.tsx';
import { ReviewPage } from '../pages/review-page.tsx';
import { type Routes, signedIn, withJob } from './route.ts';

export const applyRoutes: Routes = {
  'GET /applications': signedIn((visit) => html(<ApplicationsPage visit={visit} />)),

  'GET /jobs/:job/apply': withJob((visit, job) => {
    if (visit.session.applications.has(job)) return redirect('/applications');
    const draft = visit.session.drafts.get(job) ?? readApplication(new URLSearchParams());
    return html(<ApplyPage visit={visit} job={job} draft={draft} errors={{}} />);
  }),

  'POST /jobs/:job/apply': withJob((visit, job) => {
    const draft = readApplication(visit.form);
    const errors = checkApplication(draft);
    if (Object.keys(errors).length > 0) {
      return html(<ApplyPage visit={visit} job={job} draft={draft} errors={errors} />);
    }
    visit.session.drafts.set(job, draft);
    return redirect(`/jobs/${job.id}/apply/review`);
  }),

  'GET /jobs/:job/apply/review': withJob((visit, job) => {
    const draft = visit.session.drafts.get(job);
    return draft ? html(<ReviewPage visit={visit} job={job} draft={draft} />) : redirect(`/jobs/${job.id}/apply`);
  }),

  'POST /jobs/:job/apply/submit': withJob(({ behaviour, session }, job) => {
    const draft = session.drafts.get(job);
    if (!draft) return redirect(`/jobs/${job.id}/apply`);
    behaviour.submitApplication(session, job, draft);
    session.drafts.delete(job);
    return redirect(`/jobs/${job.id}/apply/sent`);
  }),

  'GET /jobs/:job/apply/sent': withJob((visit, job) =>
    visit.session.applications.has(job)
      ? html(<ApplicationSentPage visit={visit} job={job} />)
      : redirect(`/jobs/${job.id}/apply`),
  ),
};
