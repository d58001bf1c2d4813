import type { Incident } from '@qa-agent/api';
import { formatNumber } from '@qa-agent/report/timeline';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { runPage } from '../../shell/addresses.ts';
import { Action } from '../../ui/action.tsx';
import { Ago, formatTime, joined } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const states: [string, string][] = [
  ['open', 'Open'],
  ['resolved', 'Resolved'],
];

const columns: Column<Incident>[] = [
  {
    title: 'Incident',
    kind: 'main',
    cell: ({ title, reason, runId, owners, resolvedAt, resolvedBy }) => (
      <Subject
        detail={joined(
          reason,
          owners.join(', '),
          resolvedAt && `resolved by ${resolvedBy || 'itself'} on ${formatTime(resolvedAt)}`,
        )}
      >
        <Link href={runPage(runId)}>{title}</Link>
      </Subject>
    ),
  },
  { title: 'Target', cell: ({ target }) => target },
  { title: 'Tests blocked', kind: 'number', cell: ({ blocked }) => formatNumber(blocked) },
  { title: 'Opened', kind: 'number', cell: ({ openedAt }) => <Ago at={openedAt} /> },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ({ id, title, state }) =>
      state === 'open' && (
        <Action
          label="Resolve"
          about={title}
          needs="admin"
          done="The incident is resolved"
          run={(api) => api('POST incidents/{id}/resolve', { id })}
        />
      ),
  },
];

export function IncidentsPage(): ReactNode {
  const [state, setState] = useParameter<Incident['state']>('state', 'open');
  const query = useRead('GET incidents', { query: { state } }, { everyMs: 5000 });
  const empty = <Empty icon={Siren} title={`No ${state} incidents`} />;
  return (
    <Page
      title="Incidents"
      about="When an app or its sign-in is down, it is reported once, and the tests behind it are blocked."
    >
      <Tabs label="State" options={states} value={state} onChange={setState} />
      <Card flush>
        <Loaded query={query}>
          {({ incidents }) => (
            <Table label="Incidents" rows={incidents} keyOf={({ id }) => id} columns={columns} empty={empty} />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
