import { TestHistorySchema, type TestOutcome } from '@qa-agent/proto';
import { formatDuration, formatNumber } from '@qa-agent/report/timeline';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/messages.ts';
import { runPage } from '../../shell/addresses.ts';
import { formatTime, joined, Mark, Status, Strip } from '../../ui/figures.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const longestStrip = 40;

const columns: Column<TestOutcome>[] = [
  {
    title: 'Run',
    kind: 'main',
    cell: ({ runId, position, verdict, healed, flaky, reason, atMs }) => (
      <Subject mark={<Mark status={verdict} />} detail={reason}>
        <Link href={runPage(runId, position)}>{formatTime(atMs)}</Link>
        {healed && <Status of="healed" />}
        {flaky && <Status of="flaky" />}
      </Subject>
    ),
  },
  { title: 'On', cell: ({ target, variant, detail }) => joined(target, detail || variant) },
  { title: 'Model calls', kind: 'number', cell: ({ modelCalls }) => formatNumber(modelCalls) },
  { title: 'Took', kind: 'number', cell: ({ durationMs }) => formatDuration(durationMs) },
];

export function TestHistory({ name }: { name: string }): ReactNode {
  const pages = usePages(TestHistorySchema, 'GET test-history', { query: { name } }, 3000);
  // As in the list of tests, a run's worst result counts as its latest: `passed` is last in the alphabet.
  const outcomes = (pages.data?.flatMap((page) => page.outcomes) ?? []).sort(
    (a, b) => b.atMs - a.atMs || a.verdict.localeCompare(b.verdict),
  );
  const strip = outcomes.length > 0 && (
    <Strip newestFirst={outcomes.slice(0, longestStrip).map(({ verdict }) => verdict)} />
  );
  const empty = <Empty icon={History} title="This test has not run yet" />;
  return (
    <Card title="Runs" actions={strip} flush>
      <Loaded query={pages}>
        {() => (
          <Table
            label="History"
            rows={outcomes}
            keyOf={({ runId, position }) => `${runId}/${position}`}
            columns={columns}
            empty={empty}
            more={pages.more}
          />
        )}
      </Loaded>
    </Card>
  );
}
