import { create } from '@bufbuild/protobuf';
import { type Api, decode, encode, versionOf } from '@qa-agent/api';
import {
  type Account,
  AccountPoolSchema,
  AccountSchema,
  type AccountStatus,
  ListAccountsResponseSchema,
  ListSecretsResponseSchema,
} from '@qa-agent/proto';
import { Plus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { fieldError } from '../../api/connection.ts';
import { useMessage } from '../../api/messages.ts';
import { FormAction, nameRule, RemoveAction } from '../../ui/action.tsx';
import { joined, Status } from '../../ui/figures.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';
import { Holder } from './holder.tsx';
import { Secrets } from './secrets.tsx';

/** A persona's accounts are stored as a whole, so they are read again just before. */
async function changeAccounts(api: Api, persona: string, change: (accounts: Account[]) => Account[]): Promise<void> {
  const pool = decode(ListAccountsResponseSchema, await api('GET accounts')).pools.find(
    (each) => each.persona === persona,
  );
  const accounts = change(pool?.accounts ?? []);
  const body = encode(AccountPoolSchema, { accounts, reset: pool?.reset });
  const version = versionOf(pool);
  await (accounts.length > 0
    ? api('PUT accounts/{persona}', { persona, body, version })
    : api('DELETE accounts/{persona}', { persona, version }));
}

function AddAccount(): ReactNode {
  // Chosen and never typed, or a password would be typed in its place, and be stored for viewers to read.
  const names = useMessage(ListSecretsResponseSchema, 'GET secrets').data?.secrets.map(({ name }) => [name, name]);
  return (
    <FormAction
      label="Add an account"
      title="Add an account"
      submit="Add"
      icon={Plus}
      needs="admin"
      done="The account is in the pool"
      initial={{ persona: '', name: '', user: '', secret: '' }}
      run={(api, { persona, name, user, secret }) =>
        changeAccounts(api, persona, (accounts) => {
          if (accounts.some((each) => each.name === name))
            throw fieldError('name', 'there is an account of that name already');
          return [...accounts, create(AccountSchema, { name, vars: { user, password: `\${secret.${secret}}` } })];
        })
      }
    >
      {(bind) => (
        <>
          <TextField
            label="Persona"
            {...nameRule}
            hint="The kind of user that a test asks for, such as member."
            {...bind('persona')}
          />
          <TextField label="Name" {...nameRule} {...bind('name')} />
          <TextField label="Signs in as" required hint="A step writes it as ${account.user}." {...bind('user')} />
          <SelectField
            label="Secret with its password"
            required
            options={{ '': 'Choose one', ...Object.fromEntries(names ?? []) }}
            hint="Add it under Secrets first. A step writes it as ${account.password}."
            {...bind('secret')}
          />
        </>
      )}
    </FormAction>
  );
}

const columns: Column<AccountStatus>[] = [
  {
    title: 'Account',
    kind: 'main',
    cell: ({ name, persona, problem }) => <Subject detail={joined(persona, problem)}>{name}</Subject>,
  },
  { title: 'State', cell: ({ state }) => <Status of={state} /> },
  { title: 'Used by', cell: ({ holder }) => <Holder holder={holder} /> },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ({ name, persona }) => (
      <RemoveAction
        name={name}
        run={(api) => changeAccounts(api, persona, (accounts) => accounts.filter((each) => each.name !== name))}
      >
        No test is given it again. With a persona's last account, its reset requests go too.
      </RemoveAction>
    ),
  },
];

export function AccountsPage(): ReactNode {
  const query = useMessage(ListAccountsResponseSchema, 'GET accounts', {}, { everyMs: 5000 });
  const locks = query.data?.locks ?? [];
  return (
    <Page title="Accounts and secrets">
      <Card title="Accounts" about="Each is used by one test at a time." actions={<AddAccount />} flush>
        <Loaded query={query}>
          {({ accounts }) => (
            <Table
              label="Accounts"
              rows={accounts}
              keyOf={({ name }) => name}
              columns={columns}
              empty={<Empty icon={Users} title="No accounts yet" />}
            />
          )}
        </Loaded>
      </Card>
      {locks.length > 0 && (
        <Card title="Locks that are held" flush>
          <Table
            label="Locks"
            rows={locks}
            keyOf={({ name }) => name}
            empty={null}
            columns={[
              { title: 'Lock', kind: 'main', cell: ({ name }) => name },
              { title: 'Held by', cell: ({ holder }) => <Holder holder={holder} /> },
            ]}
          />
        </Card>
      )}
      <Secrets />
    </Page>
  );
}
