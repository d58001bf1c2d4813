import { Fragment, type ReactElement } from 'react';
import {
  type Application,
  type ApplicationErrors,
  type ApplicationField,
  noticePeriods,
} from '../board/application.ts';
import type { Job } from '../board/jobs.ts';
import { ApplyHeading } from '../parts/apply-heading.tsx';
import { Field } from '../parts/field.tsx';
import { Options } from '../parts/options.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

interface ApplyPageProps {
  visit: SignedInVisit;
  job: Job;
  draft: Application;
  errors: ApplicationErrors;
}

export function ApplyPage({ visit, job, draft, errors }: ApplyPageProps): ReactElement {
  const fields = drawFields(draft, errors);
  return (
    <SignedInPage visit={visit} title={`Apply for ${job.title}`}>
      <div className="narrow">
        <ApplyHeading job={job} step={1} />
        {/* The server validates, because a browser's own messages are not part of the page. */}
        <form className="panel stack" method="post" aria-labelledby="details-heading" noValidate>
          <h2 id="details-heading">Your details</h2>
          {Object.keys(errors).length > 0 && (
            <p className="alert" role="alert">
              Some answers need another look.
            </p>
          )}
          {visit.design.applicationFields.map((name) => (
            <Fragment key={name}>{fields[name]}</Fragment>
          ))}
          <div className="actions">
            <a className="button" href={`/jobs/${job.id}`}>
              Cancel
            </a>
            <button type="submit" className="button primary">
              {visit.design.labels.review}
            </button>
          </div>
        </form>
      </div>
    </SignedInPage>
  );
}

function drawFields(draft: Application, errors: ApplicationErrors): Record<ApplicationField, ReactElement> {
  return {
    fullName: (
      <Field name="fullName" label="Full name" error={errors.fullName}>
        {(control) => <input {...control} defaultValue={draft.fullName} autoComplete="name" required />}
      </Field>
    ),
    email: (
      <Field name="email" label="Email" error={errors.email}>
        {(control) => <input {...control} type="email" defaultValue={draft.email} autoComplete="email" required />}
      </Field>
    ),
    noticePeriod: (
      <Field name="noticePeriod" label="Notice period" error={errors.noticePeriod}>
        {(control) => (
          <select {...control} defaultValue={draft.noticePeriod} required>
            <Options blank="Choose one" values={noticePeriods} />
          </select>
        )}
      </Field>
    ),
    mayWork: (
      <Field name="mayWork" label="I have the right to work in the EU" error={errors.mayWork}>
        {(control) => <input {...control} type="checkbox" defaultChecked={draft.mayWork} required />}
      </Field>
    ),
    coverNote: (
      <Field name="coverNote" label="Cover note">
        {(control) => (
          <textarea {...control} defaultValue={draft.coverNote} rows={3} placeholder="Optional: why this role?" />
        )}
      </Field>
    ),
  };
}
