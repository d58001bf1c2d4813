import { type Hold, type Limits, versionOf } from '@qa-agent/api';
import { formatCost, formatNumber } from '@qa-agent/report/timeline';
import { Pause, Play, Plus, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.ts';
import { Action, FormAction, limitFrom } from '../../ui/action.tsx';
import { formatTime, joined, Stat, Status } from '../../ui/figures.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Card, Notice, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';
import { Suites } from './suites.tsx';

const windowColumns: Column<Hold>[] = [
  {
    title: 'Window',
    kind: 'main',
    cell: ({ from, until, repeat, timeZone, reason, by, active }) => (
      <Subject detail={joined(repeat && `${repeat}, by the clocks of ${timeZone}`, reason, `set by ${by}`)}>
        {formatTime(from)} to {until && formatTime(until)}
        {active && <Status of="now" />}
      </Subject>
    ),
  },
  { title: 'Suite', cell: ({ suite }) => suite || 'All' },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ({ id, from }) => (
      <Action
        label="Remove"
        about={formatTime(from)}
        kind="quiet"
        needs="admin"
        run={(api) => api('DELETE maintenance/{id}', { id })}
      />
    ),
  },
];

function AddWindow(): ReactNode {
  return (
    <FormAction
      label="Add a window"
      title="Add a maintenance window"
      submit="Add"
      icon={Plus}
      needs="admin"
      initial={{ from: '', until: '', repeat: '', suite: '', reason: '' }}
      run={(api, { from, until, repeat, suite, reason }) =>
        api('POST maintenance', {
          body: {
            from: new Date(from).toISOString(),
            until: new Date(until).toISOString(),
            repeat: repeat as Hold['repeat'],
            timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
            suite: suite || undefined,
            reason,
          },
        })
      }
    >
      {(bind) => (
        <>
          <TextField
            label="From"
            type="datetime-local"
            required
            hint="In your own time zone, by whose clocks it repeats."
            {...bind('from')}
          />
          <TextField label="Until" type="datetime-local" required {...bind('until')} />
          <SelectField
            label="Repeats"
            options={{ '': 'Never', daily: 'Every day', weekly: 'Every week' }}
            {...bind('repeat')}
          />
          <TextField label="Suite" placeholder="All" {...bind('suite')} />
          <TextField label="Why? (optional)" {...bind('reason')} />
        </>
      )}
    </FormAction>
  );
}

function EditLimits({ limits }: Pick<Limits, 'limits'>): ReactNode {
  const initial = {
    dailyUsd: String(limits.dailyUsd || ''),
    dailyTokens: String(limits.dailyTokens || ''),
    bugsPerHour: String(limits.bugsPerHour || ''),
  };
  const amount = { type: 'number', min: 0, placeholder: 'No limit' };
  return (
    <FormAction
      label="Edit limits"
      title="Limits"
      submit="Save"
      needs="admin"
      done="The limits are saved"
      initial={initial}
      version={versionOf(limits)}
      run={(api, values, version) =>
        api('PUT limits', {
          version,
          body: Object.fromEntries(Object.entries(values).map(([name, text]) => [name, limitFrom(name, text)])),
        })
      }
    >
      {(bind) => (
        <>
          <TextField label="Dollars a day" step="any" {...amount} {...bind('dailyUsd')} />
          <TextField label="Tokens a day" {...amount} {...bind('dailyTokens')} />
          <TextField label="New bugs filed an hour" {...amount} {...bind('bugsPerHour')} />
        </>
      )}
    </FormAction>
  );
}

function LimitsCard(): ReactNode {
  const query = useRead('GET limits');
  return (
    <Card
      title="Limits"
      about="On model spend and on filing. A day begins at midnight, UTC."
      actions={query.data && <EditLimits limits={query.data.limits} />}
    >
      <Loaded query={query}>
        {({ limits: { dailyUsd, dailyTokens, bugsPerHour }, today }) => (
          <dl className="stats">
            <Stat label="Spent today" value={formatCost(today.usd)}>
              {dailyUsd ? `Of ${formatCost(dailyUsd)}` : 'No limit'}
            </Stat>
            <Stat label="Tokens today" value={formatNumber(today.tokens)}>
              {dailyTokens ? `Of ${formatNumber(dailyTokens)}` : 'No limit'}
            </Stat>
            <Stat
              label="New bugs filed an hour"
              value={bugsPerHour ? `${formatNumber(bugsPerHour)} at most` : 'No limit'}
            />
          </dl>
        )}
      </Loaded>
    </Card>
  );
}

export function SchedulesPage(): ReactNode {
  const holds = useRead('GET holds');
  const pause = holds.data?.holds.find(({ kind, suite }) => kind === 'pause' && !suite);
  const actions = pause ? (
    <Action
      label="Resume all"
      icon={Play}
      kind="primary"
      needs="admin"
      run={(api) => api('POST resume', { body: {} })}
    />
  ) : (
    <FormAction
      label="Pause all"
      title="Pause every schedule"
      icon={Pause}
      needs="admin"
      initial={{ reason: '' }}
      run={(api, body) => api('POST pause', { body })}
    >
      {(bind) => <TextField label="Why? (optional)" hint="Gates, and runs on request, go on." {...bind('reason')} />}
    </FormAction>
  );
  return (
    <Page title="Schedules" actions={actions}>
      {pause && (
        <Notice tone="inconclusive">
          {joined(`${pause.by} paused every schedule on ${formatTime(pause.from)}`, pause.reason)}
        </Notice>
      )}
      <Suites title="Suites" />
      <Card title="Maintenance windows" about="Scheduled runs are skipped during these." actions={<AddWindow />} flush>
        <Loaded query={holds}>
          {(data) => (
            <Table
              label="Maintenance windows"
              rows={data.holds.filter(({ kind }) => kind === 'maintenance')}
              keyOf={({ id }) => id}
              columns={windowColumns}
              empty={<Empty icon={Wrench} title="None planned" />}
            />
          )}
        </Loaded>
      </Card>
      <LimitsCard />
    </Page>
  );
}
