import type { TestView } from '@qa-agent/api';
import { type TestStanding, TestStandingsSchema } from '@qa-agent/proto';
import { CircleDot, ListChecks, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { useMessage } from '../../api/messages.ts';
import { useMay } from '../../api/session.ts';
import { testPage } from '../../shell/addresses.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Ago, joined, passRate, percent, Status, Strip } from '../../ui/figures.tsx';
import { SearchBox, Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';
import { useHasDraft } from '../../ui/unsaved.ts';

interface Row {
  name: string;
  stored?: TestView;
  standing?: TestStanding;
}

const rowsAtOnce = 100;
const views: [string, string][] = [
  ['', 'All'],
  ['failing', 'Not passing'],
  ['unapproved', 'Not approved'],
];

export function TestBadges({ test }: { test?: TestView }): ReactNode {
  const words = [
    useHasDraft(test?.id ?? '') && 'unsaved edits',
    test && !test.approved && 'not approved',
    test?.mutedUntil && 'muted',
    test?.skip && 'skipped',
    test?.problem && 'needs mending',
  ];
  return words.map((word) => word && <Status key={word} of={word} />);
}

function describe({ stored }: Row): string {
  if (!stored) return 'Sent with a run or a suite';
  return joined(
    stored.owner,
    stored.tags.join(', '),
    stored.master === 'repository' ? `from ${stored.repository}` : `saved by ${stored.updatedBy}`,
  );
}

const columns: Column<Row>[] = [
  {
    title: 'Test',
    kind: 'main',
    cell: (row) => (
      <Subject detail={describe(row)}>
        <Link href={row.stored ? `/tests/${row.stored.id}` : testPage(row.name)}>{row.name}</Link>
        <TestBadges test={row.stored} />
      </Subject>
    ),
  },
  { title: 'Latest', cell: ({ standing }) => <Strip newestFirst={standing?.verdicts ?? []} /> },
  { title: 'Passed in 30 days', kind: 'number', cell: ({ standing }) => percent(passRate(standing?.tally)) },
  { title: 'Last run', kind: 'number', cell: ({ standing }) => <Ago at={standing?.lastAtMs} /> },
];

function rowsOf(tests: TestView[], standings: TestStanding[]): Row[] {
  const byName = new Map(standings.map((standing) => [standing.name, standing]));
  const storedNames = new Set(tests.map(({ name }) => name));
  return [
    ...tests.map((stored) => ({ name: stored.name, stored, standing: byName.get(stored.name) })),
    ...standings.filter(({ name }) => !storedNames.has(name)).map((standing) => ({ name: standing.name, standing })),
  ].sort((a, b) => a.name.localeCompare(b.name));
}

export function TestsPage(): ReactNode {
  const [view, setView] = useParameter('show');
  const [search, setSearch] = useParameter('search');
  const [limit, setLimit] = useState(rowsAtOnce);
  const tests = useRead('GET tests');
  const standings = useMessage(TestStandingsSchema, 'GET test-standings', {}, { everyMs: 15_000 });
  const fits = (row: Row): boolean =>
    `${row.name} ${describe(row)}`.toLowerCase().includes(search.trim().toLowerCase()) &&
    (view !== 'failing' || (row.standing?.verdicts[0] ?? 'passed') !== 'passed') &&
    (view !== 'unapproved' || row.stored?.approved === false);
  const rows = rowsOf(tests.data?.tests ?? [], standings.data?.tests ?? []).filter(fits);
  const hasNewDraft = useHasDraft('new');
  const actions = useMay('author') && (
    <>
      <LinkButton href="/tests/new" icon={Plus}>
        {hasNewDraft ? 'Go on with your unsaved test' : 'Write a test'}
      </LinkButton>
      <LinkButton href="/record" icon={CircleDot} kind="primary">
        Record a test
      </LinkButton>
    </>
  );
  const empty =
    view || search ? (
      <Empty icon={ListChecks} title="No test fits" />
    ) : (
      <Empty icon={ListChecks} title="No tests yet">
        Record one by using your app, or write its steps in plain language.
      </Empty>
    );
  const more = rows.length > limit ? { load: () => setLimit(limit + rowsAtOnce), busy: false } : undefined;
  return (
    <Page title="Tests" actions={actions}>
      <div className="toolbar">
        <Tabs label="Show" options={views} value={view} onChange={setView} />
        <SearchBox label="Name, tag or owner" value={search} onChange={setSearch} />
      </div>
      <Card flush>
        <Loaded query={tests.data ? { ...standings, data: standings.data && tests.data } : tests}>
          {() => (
            <Table
              label="Tests"
              rows={rows.slice(0, limit)}
              keyOf={({ name, stored }) => stored?.id ?? name}
              columns={columns}
              empty={empty}
              more={more}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
