import { Fragment, type ReactElement } from 'react';
import { type Job, teams, workplaces } from '../board/jobs.ts';
import type { Search } from '../board/search.ts';
import type { Design } from '../designs/design.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Field } from '../parts/field.tsx';
import { Icon } from '../parts/icon.tsx';
import { Options } from '../parts/options.tsx';
import { PageEvent } from '../parts/page-event.tsx';
import { SaveButton } from '../parts/save-button.tsx';
import { SignedInPage } from '../parts/signed-in-page.tsx';
import type { SignedInVisit } from '../routes/route.ts';

export function JobsPage({
  visit,
  search,
  found,
}: {
  visit: SignedInVisit;
  search: Search;
  found: readonly Job[];
}): ReactElement {
  const { JobList } = visit.design;
  return (
    <SignedInPage visit={visit} title="Jobs">
      <h1 className="page-heading">Find your next role</h1>
      <SearchForm design={visit.design} search={search} />
      <section aria-label="Results">
        <h2 className="section-heading">{found.length === 1 ? '1 job' : `${found.length} jobs`}</h2>
        {found.length > 0 ? (
          <JobList jobs={found} action={(job) => <SaveButton visit={visit} job={job} source="list" />} />
        ) : (
          <EmptyState icon="search" title="Nothing matches" hint="Try fewer words or another filter." />
        )}
      </section>
      {visit.url.searchParams.has('q') && (
        <PageEvent name="search_performed" properties={{ ...search, results: found.length }} />
      )}
    </SignedInPage>
  );
}

function SearchForm({ design, search }: { design: Design; search: Search }): ReactElement {
  const fields = {
    query: (
      <Field name="q" label={design.labels.searchField}>
        {(control) => (
          <input
            {...control}
            type="search"
            defaultValue={search.query}
            placeholder="Title, company or city"
            autoComplete="off"
          />
        )}
      </Field>
    ),
    team: (
      <Field name="team" label="Team">
        {(control) => (
          <select {...control} defaultValue={search.team}>
            <Options blank="All teams" values={teams} />
          </select>
        )}
      </Field>
    ),
    workplace: (
      <Field name="workplace" label="Workplace">
        {(control) => (
          <select {...control} defaultValue={search.workplace}>
            <Options blank="Anywhere" values={workplaces} />
          </select>
        )}
      </Field>
    ),
  };
  return (
    <search>
      <form className="search-form" action="/jobs">
        {design.searchFields.map((name) => (
          <Fragment key={name}>{fields[name]}</Fragment>
        ))}
        <button type="submit" className="button primary">
          <Icon name="search" /> {design.labels.search}
        </button>
      </form>
    </search>
  );
}
