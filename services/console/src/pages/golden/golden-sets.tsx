import type { GoldenSetView } from '@qa-agent/api';
import { decode, isReviewed, type QueryOf } from '@qa-agent/api';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import { formatNumber } from '@qa-agent/report/timeline';
import { Gem, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { FormAction } from '../../ui/action.tsx';
import { Ago, joined, Status } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const counted = {
  cases: 'Cases',
  tasks: 'Steps',
  reviewed: 'Reviewed',
  negatives: 'Negative',
  stale: 'Stale',
} as const;
const views: [string, string][] = [
  ['', 'All'],
  ['unreviewed', 'To review'],
  ['negative', 'Negative'],
  ['stale', 'Stale'],
];

const setColumns: Column<GoldenSetView>[] = [
  {
    title: 'Set',
    kind: 'main',
    cell: ({ name }) => (
      <Subject>
        <Link href={`/golden/${name}`}>{name}</Link>
      </Subject>
    ),
  },
  ...Object.entries(counted).map(
    ([key, title]): Column<GoldenSetView> => ({
      title,
      kind: 'number',
      cell: (set) => formatNumber(set[key as keyof typeof counted]),
    }),
  ),
  { title: 'Changed', kind: 'number', cell: ({ updatedAt }) => <Ago at={updatedAt} /> },
];

export function GoldenSetsPage(): ReactNode {
  const query = useRead('GET golden');
  const empty = (
    <Empty icon={Gem} title="No golden sets yet">
      Open a run that has ended, and choose “Add to a golden set”.
    </Empty>
  );
  return (
    <Page title="Golden sets" about="Runs that are frozen and labelled, against which the agent is scored.">
      <Card flush>
        <Loaded query={query}>
          {({ sets }) => (
            <Table label="Golden sets" rows={sets} keyOf={({ name }) => name} columns={setColumns} empty={empty} />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function caseColumns(set: string): Column<GoldenCase>[] {
  return [
    {
      title: 'Case',
      kind: 'main',
      cell: ({ id, test, variant, tags, tasks }) => (
        <Subject detail={joined(variant, tags.join(', '))}>
          <Link href={`/golden/${set}/${id}`}>{test}</Link>
          {tasks.some(({ shouldFail }) => shouldFail) && <Status of="should fail" />}
          {tasks.some(({ falseAlarm }) => falseAlarm) && <Status of="false alarm" />}
          {tasks.some(({ stale }) => stale) && <Status of="stale" />}
        </Subject>
      ),
    },
    {
      title: 'Steps reviewed',
      kind: 'number',
      cell: ({ tasks }) => `${tasks.filter(isReviewed).length} of ${tasks.length}`,
    },
    { title: 'Recorded', kind: 'number', cell: ({ recordedAtMs }) => <Ago at={recordedAtMs} /> },
  ];
}

export function GoldenSetPage({ set }: { set: string }): ReactNode {
  const [[only, setOnly], [, navigate]] = [useParameter<QueryOf<'GET golden/{set}'>['only']>('only'), useLocation()];
  const query = useRead('GET golden/{set}', { set, query: { only } });
  const remove = (
    <FormAction
      label="Delete"
      title={`Delete ${set}?`}
      danger
      icon={Trash2}
      kind="quiet"
      needs="admin"
      onDone={() => navigate('/golden')}
      run={(api) => api('DELETE golden/{set}', { set })}
    >
      Its cases and their labels cannot be brought back.
    </FormAction>
  );
  return (
    <Page title={set} back={{ href: '/golden', label: 'Golden sets' }} actions={remove}>
      <Tabs label="Show" options={views} value={only} onChange={setOnly} />
      <Card flush>
        <Loaded query={query}>
          {({ cases }) => (
            <Table
              label="Cases"
              rows={cases.map((json) => decode(GoldenCaseSchema, json))}
              keyOf={({ id }) => id}
              columns={caseColumns(set)}
              empty={<Empty icon={Gem} title="No case fits" />}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
