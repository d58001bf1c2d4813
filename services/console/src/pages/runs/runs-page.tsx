import type { QueryOf } from '@qa-agent/api';
import { type RunLine, RunLinesSchema } from '@qa-agent/proto';
import { formatDuration } from '@qa-agent/report/timeline';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/messages.ts';
import { runPage } from '../../shell/addresses.ts';
import { Ago, endedOf, joined, Mark } from '../../ui/figures.tsx';
import { SearchBox, Tabs, useParameter, useSettled } from '../../ui/filters.tsx';
import { Badge, Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const statuses: [string, string][] = [
  ['', 'All'],
  ['unfinished', 'Live'],
  ['passed', 'Passed'],
  ['failed', 'Failed'],
  ['inconclusive', 'Inconclusive'],
];
const triggers = new Map([
  ['accept', 'Accepting a change'],
  ['api', 'On request'],
  ['schedule', 'On schedule'],
  ['webhook', 'After a deploy'],
  ['gate', 'For a gate'],
  ['trial', 'A trial, which is in no figure'],
  ['rerun', 'A rerun'],
]);

export const describeTrigger = (trigger: string): string => triggers.get(trigger) ?? trigger;

export function runTitle(suite: string, firstTest: string | undefined, tests: number): string {
  return suite || (firstTest ? `${firstTest}${tests > 1 ? ` and ${tests - 1} more` : ''}` : 'Tests');
}

function Results({ run: { tally, tests, flaky } }: { run: RunLine }): ReactNode {
  const { passed = 0, failed = 0, inconclusive = 0 } = tally ?? {};
  const parts = Object.entries({ failed, inconclusive, passed, waiting: tests - endedOf(tally) }).filter(
    ([, count]) => count > 0,
  );
  return (
    <span className="results">
      <span className="share-bar">
        {parts.map(([name, count]) => (
          <i key={name} className={name} style={{ flex: count }} />
        ))}
      </span>
      {parts.map(([name, count]) => `${count} ${name === 'waiting' ? 'to go' : name}`).join(', ')}
      {flaky > 0 && <Badge tone="flaky">{flaky} flaky</Badge>}
    </span>
  );
}

const columns: Column<RunLine>[] = [
  {
    title: 'Run',
    kind: 'main',
    cell: ({ id, suite, firstTest, tests, status, trigger, build }) => (
      <Subject mark={<Mark status={status} />} detail={joined(describeTrigger(trigger), build.slice(0, 40))}>
        <Link href={runPage(id)}>{runTitle(suite, firstTest, tests)}</Link>
      </Subject>
    ),
  },
  { title: 'Tests', cell: (run) => <Results run={run} /> },
  { title: 'Took', kind: 'number', cell: ({ durationMs }) => formatDuration(durationMs) },
  { title: 'Started', kind: 'number', cell: ({ atMs }) => <Ago at={atMs} /> },
];

export function RunsPage(): ReactNode {
  const [status, setStatus] = useParameter<QueryOf<'GET run-lines'>['status']>('status');
  const [search, setSearch] = useParameter('search');
  const pages = usePages(
    RunLinesSchema,
    'GET run-lines',
    { query: { status, search: useSettled(search.trim()) } },
    3000,
  );
  const empty =
    status || search ? (
      <Empty icon={Play} title="No run fits" />
    ) : (
      <Empty icon={Play} title="No runs yet">
        Run a test from its page, or give a suite a schedule.
      </Empty>
    );
  return (
    <Page title="Runs">
      <div className="toolbar">
        <Tabs label="Status" options={statuses} value={status} onChange={setStatus} />
        <SearchBox label="Suite, test or build" value={search} onChange={setSearch} />
      </div>
      <Card flush>
        <Loaded query={pages}>
          {(all) => (
            <Table
              label="Runs"
              rows={all.flatMap(({ runs }) => runs)}
              keyOf={({ id }) => id}
              columns={columns}
              empty={empty}
              more={pages.more}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
