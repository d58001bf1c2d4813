import { type ActivityEntry, ActivityLogSchema } from '@qa-agent/proto';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../../api/messages.ts';
import { formatTime } from '../../ui/figures.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';

const columns: Column<[number, ActivityEntry]>[] = [
  { title: 'Who', cell: ([, { who }]) => who },
  {
    title: 'Did what',
    kind: 'main',
    cell: ([, { action, subject, detail }]) => (
      <>
        <span className="muted">{action}</span> {subject}
        {detail && <small className="changes">{detail}</small>}
      </>
    ),
  },
  { title: 'When', kind: 'number', cell: ([, { atMs }]) => formatTime(atMs) },
];

export function ActivityPage(): ReactNode {
  const pages = usePages(ActivityLogSchema, 'GET activity', {});
  const empty = <Empty icon={ScrollText} title="No one has changed anything yet" />;
  return (
    <Page title="Activity" about="Who approved, rejected or changed what, in the console or through the API.">
      <Card flush>
        <Loaded query={pages}>
          {(all) => (
            <Table
              label="Activity"
              rows={[...all.flatMap(({ entries }) => entries).entries()]}
              keyOf={([index]) => String(index)}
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
