import { type Lender, ListLendersResponseSchema } from '@qa-agent/proto';
import { Laptop, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMessage } from '../../api/messages.ts';
import { FormAction, listFrom, nameRule } from '../../ui/action.tsx';
import { joined, Status } from '../../ui/figures.tsx';
import { TextField } from '../../ui/form.tsx';
import { Card, Notice } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

function HostControls({ name }: { name: string }): ReactNode {
  const row = { about: name, kind: 'quiet', danger: true, needs: 'admin', scope: 'pool' } as const;
  return (
    <>
      <FormAction
        {...row}
        label="Take back"
        title={`Give ${name}'s phones back?`}
        run={(api) => api('POST /v1/hosts/{name}/take-back', { name, body: {} })}
      >
        Tests on them end at once. Only their owner can lend them again.
      </FormAction>
      <FormAction
        {...row}
        label="Revoke"
        title={`Revoke ${name}?`}
        run={(api) => api('DELETE /v1/hosts/{name}', { name })}
      >
        Its token stops working, and its phones leave the pool.
      </FormAction>
    </>
  );
}

const columns: Column<Lender>[] = [
  {
    title: 'Host',
    kind: 'main',
    cell: ({ name, owner, projects, takenBack }) => (
      <Subject
        detail={joined(
          owner,
          projects.length > 0 && `for ${projects.join(', ')}`,
          takenBack.length > 0 && `taken back: ${takenBack.join(', ').replace('*', 'all phones')}`,
        )}
      >
        {name}
      </Subject>
    ),
  },
  { title: 'Hours', cell: ({ hours, timeZone }) => (hours ? joined(hours, timeZone) : 'Always') },
  { title: 'State', cell: ({ connected }) => <Status of={connected ? 'connected' : 'away'} /> },
  { title: 'Controls', kind: 'actions', cell: ({ name }) => <HostControls name={name} /> },
];

export function Hosts(): ReactNode {
  const hosts = useMessage(ListLendersResponseSchema, 'GET /v1/hosts', {}, { everyMs: 5000 });
  const [command, setCommand] = useState('');
  const enrol = (
    <FormAction
      label="Enrol a host"
      title="Enrol a computer that lends phones"
      submit="Enrol"
      icon={Plus}
      needs="admin"
      scope="pool"
      initial={{ name: '', owner: '', projects: '' }}
      run={(api, { name, owner, projects }) =>
        api('POST /v1/hosts', { body: { name, owner, projects: listFrom(projects) } })
      }
      onDone={(reply) => setCommand(reply.command)}
    >
      {(bind) => (
        <>
          <TextField label="Name" {...nameRule} {...bind('name')} />
          <TextField label="Owner" required {...bind('owner')} />
          <TextField label="Projects" placeholder="All" {...bind('projects')} />
        </>
      )}
    </FormAction>
  );
  return (
    <>
      {command && (
        <Notice>
          <p>Its owner runs this. It holds a token, and is not shown again.</p>
          <code className="command">{command}</code>
        </Notice>
      )}
      <Card
        title="Lent phones"
        about="People's own computers, with the phones that are plugged into them."
        actions={enrol}
        flush
      >
        <Loaded query={hosts}>
          {(data) => (
            <Table
              label="Hosts"
              rows={data.hosts}
              keyOf={({ name }) => name}
              columns={columns}
              empty={<Empty icon={Laptop} title="No one lends a phone yet" />}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}
