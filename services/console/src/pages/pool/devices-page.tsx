import { ListDevicesResponseSchema, type PoolDevice } from '@qa-agent/proto';
import { formatNumber } from '@qa-agent/report/timeline';
import { Globe, Lock, MonitorSmartphone, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessage } from '../../api/messages.ts';
import { useMay } from '../../api/session.ts';
import { Action } from '../../ui/action.tsx';
import { joined, Stat, Status } from '../../ui/figures.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';
import { Holder } from './holder.tsx';
import { Hosts } from './hosts.tsx';

const columns: Column<PoolDevice>[] = [
  {
    title: 'Device',
    kind: 'main',
    cell: ({ id, labels, problem }) => (
      <Subject
        mark={['android', 'ios'].includes(labels.platform ?? '') ? <Smartphone /> : <Globe />}
        detail={joined(problem, ...Object.entries(labels).map(([name, value]) => `${name}: ${value}`))}
      >
        {id}
      </Subject>
    ),
  },
  { title: 'State', cell: ({ state }) => <Status of={state} /> },
  { title: 'Used by', cell: ({ holder }) => <Holder holder={holder} /> },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ({ id, state }) => {
      const drained = state !== 'draining';
      const done = drained ? 'It finishes its test, and is given no other' : 'It is back in the pool';
      return (
        <Action
          label={drained ? 'Drain' : 'Put back'}
          about={id}
          needs="admin"
          scope="pool"
          done={done}
          run={(api) => api('POST /v1/devices/drain', { body: { name: id, drained } })}
        />
      );
    },
  },
];

function Pool(): ReactNode {
  const pool = useMessage(ListDevicesResponseSchema, 'GET /v1/devices', {}, { everyMs: 3000 });
  const { devices = [], waiting = 0 } = pool.data ?? {};
  const [free = 0, leased = 0] = ['free', 'leased'].map((name) => devices.filter(({ state }) => state === name).length);
  const figures = {
    Free: free,
    'In use': leased,
    'Out of service': devices.length - free - leased,
    'Tests waiting': waiting,
  };
  const empty = <Empty icon={MonitorSmartphone} title="The pool has no devices" />;
  return (
    <>
      {pool.data && (
        <dl className="stats">
          {Object.entries(figures).map(([label, count]) => (
            <Stat key={label} label={label} value={formatNumber(count)} />
          ))}
        </dl>
      )}
      <Card flush>
        <Loaded query={pool}>
          {() => <Table label="Devices" rows={devices} keyOf={({ id }) => id} columns={columns} empty={empty} />}
        </Loaded>
      </Card>
      <Hosts />
    </>
  );
}

export function DevicesPage(): ReactNode {
  return (
    <Page title="Devices" about="The browsers and phones that all projects share.">
      {useMay('viewer', 'pool') ? (
        <Pool />
      ) : (
        <Card flush>
          <Empty icon={Lock} title="Your role is for some projects only">
            The pool is shown to those who have a role in all of them.
          </Empty>
        </Card>
      )}
    </Page>
  );
}
