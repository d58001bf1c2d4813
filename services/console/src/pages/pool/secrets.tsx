import { noVersion } from '@qa-agent/api';
import { ListSecretsResponseSchema, type SecretEntry } from '@qa-agent/proto';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessage } from '../../api/messages.ts';
import { FormAction, RemoveAction } from '../../ui/action.tsx';
import { Ago } from '../../ui/figures.tsx';
import { TextField } from '../../ui/form.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

function SetSecret({ name = '' }: { name?: string }): ReactNode {
  const look = name
    ? ({ label: 'Replace', about: name, title: `Replace ${name}`, kind: 'quiet' } as const)
    : { label: 'Add a secret', title: 'Add a secret', icon: Plus };
  return (
    <FormAction
      {...look}
      submit="Save"
      needs="admin"
      done="The secret is saved"
      initial={{ name, value: '' }}
      version={name ? undefined : noVersion}
      run={(api, { name, value }, version) => api('PUT secrets/{name}', { name, body: { value }, version })}
    >
      {(bind) => (
        <>
          {!name && (
            <TextField
              label="Name"
              required
              pattern="\w[\w\-]*"
              rule="Must be letters, digits, underscores and hyphens."
              placeholder="ADA_PASSWORD"
              {...bind('name')}
            />
          )}
          <TextField
            label="Value"
            type="password"
            autoComplete="new-password"
            required
            hint="It cannot be read back."
            {...bind('value')}
          />
        </>
      )}
    </FormAction>
  );
}

const columns: Column<SecretEntry>[] = [
  {
    title: 'Secret',
    kind: 'main',
    cell: ({ name, source }) => <Subject detail={source === 'mounted' && 'Mounted by the operator'}>{name}</Subject>,
  },
  { title: 'Changed', kind: 'number', cell: ({ updatedAt }) => <Ago at={updatedAt} /> },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ({ name, source }) => (
      <>
        <SetSecret name={name} />
        {source === 'stored' && (
          <RemoveAction name={name} run={(api) => api('DELETE secrets/{name}', { name })}>
            Tests that name it will be inconclusive.
          </RemoveAction>
        )}
      </>
    ),
  },
];

export function Secrets(): ReactNode {
  const secrets = useMessage(ListSecretsResponseSchema, 'GET secrets');
  return (
    <Card title="Secrets" about="A step types one as ${secret.NAME}." actions={<SetSecret />} flush>
      <Loaded query={secrets}>
        {(data) => (
          <Table
            label="Secrets"
            rows={data.secrets}
            keyOf={({ name }) => name}
            columns={columns}
            empty={<Empty icon={KeyRound} title="No secrets yet" />}
          />
        )}
      </Loaded>
    </Card>
  );
}
