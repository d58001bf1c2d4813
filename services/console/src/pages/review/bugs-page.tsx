import { decisionOnBug, type QueryOf } from '@qa-agent/api';
import { type BugReview, BugReviewsSchema } from '@qa-agent/proto';
import { formatNumber } from '@qa-agent/report/timeline';
import { Bug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/messages.ts';
import { Ago, joined, PrecisionStat, Stat, Status } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const decisions: [string, string][] = [
  ['open', 'To review'],
  ['confirmed', 'Confirmed'],
  ['dismissed', 'Dismissed'],
];

const columns: Column<BugReview>[] = [
  {
    title: 'Bug',
    kind: 'main',
    cell: ({ record, ruling }) => (
      <Subject
        detail={joined(
          record?.bug?.sighting?.test,
          record?.bug?.sighting?.owner,
          ruling && `${decisionOnBug(record?.bug, ruling.decision)} by ${ruling.by}`,
        )}
      >
        <Link href={`/bugs/${record?.bug?.id}`}>{record?.bug?.title}</Link>
      </Subject>
    ),
  },
  {
    title: 'Severity',
    cell: ({ record }) => <Status of={record?.confirmed ? (record.bug?.severity ?? '') : 'suspected'} />,
  },
  { title: 'Sightings', kind: 'number', cell: ({ record }) => formatNumber(record?.bug?.sightings ?? 0) },
  { title: 'Last seen', kind: 'number', cell: ({ record }) => <Ago at={record?.sightings.at(-1)?.atMs} /> },
];

export function BugsPage(): ReactNode {
  const [decision, setDecision] = useParameter<QueryOf<'GET bug-reviews'>['decision']>('decision', 'open');
  const pages = usePages(BugReviewsSchema, 'GET bug-reviews', { query: { decision } });
  const precision = pages.data?.[0]?.precision;
  const empty = <Empty icon={Bug} title={decision === 'open' ? 'No bugs to review' : `No bug has been ${decision}`} />;
  return (
    <Page title="Bugs" about="Say which are real. Your answers measure how far the agent's reports can be trusted.">
      {precision && (
        <dl className="stats">
          <PrecisionStat precision={precision} />
          <Stat label="Confirmed" value={formatNumber(precision.confirmed)}>
            Reported and real, visual ones aside
          </Stat>
          <Stat label="Dismissed" value={formatNumber(precision.dismissed)}>
            False alarms, visual ones aside
          </Stat>
        </dl>
      )}
      <Tabs label="Decision" options={decisions} value={decision} onChange={setDecision} />
      <Card flush>
        <Loaded query={pages}>
          {(all) => (
            <Table
              label="Bugs"
              rows={all.flatMap(({ bugs }) => bugs)}
              keyOf={({ record }) => record?.bug?.id ?? ''}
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
