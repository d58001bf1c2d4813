import type { TestView } from '@qa-agent/api';
import { dayMs } from '@qa-agent/text/time';
import { BellOff, Check, Play, Trash2 } from 'lucide-react';
import { type ComponentProps, lazy, type ReactNode, Suspense } from 'react';
import { Redirect, useLocation } from 'wouter';
import { hasStatus } from '../../api/connection.ts';
import { useRead } from '../../api/hooks.ts';
import { runPage } from '../../shell/addresses.ts';
import { Action, FormAction } from '../../ui/action.tsx';
import { formatTime, joined } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Notice, Page } from '../../ui/page.tsx';
import { Loaded, Loading } from '../../ui/states.tsx';
import { useDrafts, useHasDraft } from '../../ui/unsaved.ts';
import { TestSchedules } from '../release/suites.tsx';
import { TestHistory } from './test-history.tsx';
import { TestBadges } from './tests-page.tsx';

const Editor = lazy(() => import('../editor/editor.tsx'));
const back = { href: '/tests', label: 'Tests' };
const views: [string, string][] = [
  ['steps', 'Steps'],
  ['history', 'History'],
  ['schedules', 'Schedules'],
];

function Muting({ name }: { name: string }): ReactNode {
  const isMuted = useRead('GET mutes').data?.mutes.some(({ test }) => test === name);
  if (isMuted)
    return (
      <Action
        label="Unmute"
        needs="author"
        done="The test is back in its suites"
        run={(api) => api('DELETE mutes', { query: { test: name } })}
      />
    );
  return (
    <FormAction
      label="Mute"
      title="Leave this test out of suites and gates"
      icon={BellOff}
      kind="quiet"
      needs="author"
      done="The test is muted"
      initial={{ days: '1', reason: '' }}
      run={(api, { days, reason }) =>
        api('PUT mutes', {
          body: { test: name, reason, until: new Date(Date.now() + Number(days) * dayMs).toISOString() },
        })
      }
    >
      {(bind) => (
        <>
          <SelectField label="For" options={{ 1: 'A day', 7: 'A week', 30: '30 days' }} {...bind('days')} />
          <TextField label="Why?" required maxLength={200} {...bind('reason')} />
        </>
      )}
    </FormAction>
  );
}

/** For what acts on the stored test. It asks first while there are edits that it would leave out. */
function OnSaved<Reply>({ id, ...action }: ComponentProps<typeof Action<Reply>> & { id: string }): ReactNode {
  const verb = action.label.replace(' now', '');
  if (!useHasDraft(id)) return <Action {...action} />;
  return (
    <FormAction {...action} title="You have unsaved edits" submit={`${verb} the saved version`}>
      They are not part of the saved test. To {verb.toLowerCase()} them, cancel, and press{' '}
      {verb === 'Run' ? 'Try it' : 'Save and approve'} under the steps.
    </FormAction>
  );
}

function Controls({ test: { id, name, revision, approved, master } }: { test: TestView }): ReactNode {
  const [[, navigate], drafts] = [useLocation(), useDrafts()];
  return (
    <>
      {master === 'console' && (
        <FormAction
          label="Delete"
          title="Delete this test?"
          danger
          icon={Trash2}
          kind="quiet"
          needs="author"
          done="The test is deleted"
          onDone={() => {
            drafts.set(id, undefined);
            navigate('/tests');
          }}
          run={(api) => api('DELETE tests/{id}', { id, query: { revision } })}
        >
          Its steps cannot be brought back. Its runs are kept.
        </FormAction>
      )}
      <Muting name={name} />
      {!approved && (
        <OnSaved
          id={id}
          label="Approve"
          icon={Check}
          needs="author"
          done="The test is approved"
          run={(api) => api('POST tests/{id}/approve', { id, body: { revision } })}
        />
      )}
      <OnSaved
        id={id}
        label="Run now"
        icon={Play}
        needs="runner"
        run={(api) => api('POST tests/{id}/runs', { id })}
        onDone={(run) => navigate(runPage(run.id))}
      />
    </>
  );
}

export function TestPage({ id }: { id: string }): ReactNode {
  const [view, setView] = useParameter('view', 'steps');
  const query = useRead('GET tests/{id}', { id });
  const [test, hasDraft] = [query.data, useHasDraft(id)];
  if (hasDraft && hasStatus(query.error, 404)) {
    return (
      <Page title={test?.name ?? 'Test'} back={back}>
        <Notice tone="inconclusive">Someone has deleted this test. Saving your edits makes a new one.</Notice>
        <Suspense fallback={<Loading />}>
          <Editor key={`${id} gone`} name={id} />
        </Suspense>
      </Page>
    );
  }
  const about =
    test &&
    joined(
      test.approvedAt
        ? `Approved by ${test.approvedBy} on ${formatTime(test.approvedAt)}`
        : `Saved by ${test.updatedBy} on ${formatTime(test.updatedAt)}`,
      test.master === 'repository' && `from ${test.repository}`,
      test.mutedUntil && `muted until ${formatTime(test.mutedUntil)}`,
      test.skip && `skipped: ${test.skip}`,
    );
  return (
    <Page
      title={test?.name ?? 'Test'}
      status={<TestBadges test={test} />}
      about={about}
      back={back}
      actions={test && <Controls test={test} />}
    >
      <Loaded query={query}>
        {(stored) => (
          <>
            {stored.problem && (
              <Notice tone="inconclusive">
                It runs as it last did, but its text no longer works: {stored.problem}
              </Notice>
            )}
            <Tabs label="View" options={views} value={view} onChange={setView} />
            <Suspense fallback={<Loading />}>
              {view === 'steps' && <Editor key={id} name={id} test={stored} />}
            </Suspense>
            {view === 'history' && <TestHistory name={stored.name} />}
            {view === 'schedules' && <TestSchedules test={stored} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function NamedTestPage(): ReactNode {
  const [name] = useParameter('name');
  const tests = useRead('GET tests');
  const stored = tests.data?.tests.find((test) => test.name === name);
  if (stored) return <Redirect to={`/tests/${stored.id}?view=history`} replace />;
  const about = tests.data && 'This test was sent with a run or a suite, so its steps are edited where it came from.';
  return (
    <Page title={name || 'Test'} about={about} back={back} actions={<Muting name={name} />}>
      <Loaded query={tests}>{() => <TestHistory name={name} />}</Loaded>
    </Page>
  );
}

export function NewTestPage(): ReactNode {
  return (
    <Page title="Write a test" back={back}>
      <Suspense fallback={<Loading />}>
        <Editor name="new" />
      </Suspense>
    </Page>
  );
}
