import { type Api, type CheckView, type Gate, versionOf } from '@qa-agent/api';
import { Plus, Rocket, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { fieldError } from '../../api/connection.ts';
import { useRead } from '../../api/hooks.ts';
import { runPage } from '../../shell/addresses.ts';
import { FormAction, listFrom, nameRule, RemoveAction } from '../../ui/action.tsx';
import { Ago, joined, none, Status } from '../../ui/figures.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const cases = {
  inconclusive: 'An inconclusive test',
  healed: 'A healed test',
  flaky: 'A flaky test',
  knownBug: 'A known bug',
  deadline: 'A missed deadline',
  visual: 'A visual bug',
};

/** With no `gate`, it makes one. What the form does not show is kept. */
function GateForm({ name = '', gate }: { name?: string; gate?: Gate }): ReactNode {
  const initial: Record<string, string> = {
    ...gate?.policy,
    name,
    suites: gate?.suites.join(', ') ?? '',
    environments: gate?.environments.join(', ') ?? '',
    buildUrl: gate?.buildUrl ?? '',
    buildField: gate?.buildField ?? '',
    minutes: gate ? String(gate.deadlineSeconds / 60) : '',
  };
  async function save(
    api: Api,
    { name = '', suites = '', environments = '', minutes, buildUrl = '', buildField = '', ...chosen }: typeof initial,
    version: string | undefined,
  ): Promise<void> {
    if (buildField.trim() && !buildUrl.trim()) throw fieldError('buildField', 'needs a build URL');
    const build = { buildUrl: buildUrl.trim(), buildField: buildField.trim() };
    const policy = Object.fromEntries(Object.entries(chosen).filter(([, answer]) => answer));
    const deadlineSeconds = minutes ? Math.round(Number(minutes) * 60) : undefined;
    await api('PUT gates/{gate}', {
      gate: name,
      version,
      body: {
        ...gate,
        ...build,
        suites: listFrom(suites),
        environments: listFrom(environments),
        policy,
        deadlineSeconds,
      },
    });
  }
  const look = gate
    ? ({ label: 'Edit', about: name, title: `Edit ${name}`, kind: 'quiet' } as const)
    : { label: 'New gate', title: 'New gate', icon: Plus };
  const options = { ...(!gate && { '': 'The default' }), block: 'Blocks the deploy', allow: 'Is let through' };
  return (
    <FormAction
      {...look}
      submit="Save"
      needs="admin"
      done="The gate is saved"
      initial={initial}
      version={versionOf(gate)}
      run={save}
    >
      {(bind) => (
        <>
          {!gate && <TextField label="Name" {...nameRule} {...bind('name')} />}
          <TextField label="Suites" required hint="With commas between." {...bind('suites')} />
          <TextField label="Environments" placeholder="All" {...bind('environments')} />
          <div className="field-pairs">
            <TextField
              label="Build URL"
              placeholder="/version"
              hint="Where the app shows its build."
              {...bind('buildUrl')}
            />
            <TextField label="Its JSON field (optional)" placeholder="git.commit" {...bind('buildField')} />
            {Object.entries(cases).map(([key, label]) => (
              <SelectField key={key} label={label} options={options} {...bind(key)} />
            ))}
            <TextField
              label="Deadline, in minutes"
              type="number"
              min={0.1}
              max={1440}
              step="any"
              {...bind('minutes', 'deadlineSeconds')}
            />
          </div>
        </>
      )}
    </FormAction>
  );
}

const gateColumns: Column<[string, Gate]>[] = [
  {
    title: 'Gate',
    kind: 'main',
    cell: ([name, { policy }]) => {
      const blocking = Object.entries(cases).flatMap(([key, label]) =>
        policy[key as keyof Gate['policy']] === 'block' ? [label.toLowerCase()] : [],
      );
      return <Subject detail={`Blocks on ${['a failure', ...blocking].join(', ')}`}>{name}</Subject>;
    },
  },
  { title: 'Suites', cell: ([, { suites }]) => suites.join(', ') },
  { title: 'Environments', cell: ([, { environments }]) => environments.join(', ') || 'All' },
  {
    title: 'Controls',
    kind: 'actions',
    cell: ([name, gate]) => (
      <>
        <GateForm name={name} gate={gate} />
        <RemoveAction name={name} run={(api) => api('DELETE gates/{gate}', { gate: name })}>
          Deploys will no longer be checked by it.
        </RemoveAction>
      </>
    ),
  },
];

function Override({ check: { id, build, override } }: { check: CheckView }): ReactNode {
  return (
    <FormAction
      label="Override"
      about={build}
      title="Let this deploy through?"
      danger
      needs="admin"
      done="The deploy may go on"
      initial={{ reason: '' }}
      version={versionOf(override)}
      run={(api, body, version) => api('POST checks/{id}/override', { id, body, version })}
    >
      {(bind) => <TextField label="Why?" required hint="It is recorded with your name." {...bind('reason')} />}
    </FormAction>
  );
}

const checkColumns: Column<CheckView>[] = [
  {
    title: 'Build',
    kind: 'main',
    cell: ({ build, state, reasons, allowed, override }) => (
      <Subject
        detail={joined(
          ...reasons,
          ...allowed.map((what) => `let through: ${what}`),
          override && `overridden by ${override.by}: ${override.reason}`,
        )}
      >
        {build.slice(0, 40)} <Status of={state} />
      </Subject>
    ),
  },
  { title: 'Gate', cell: ({ gate, environment }) => joined(gate, environment) },
  {
    title: 'Build check',
    cell: ({ buildChecked, state }) =>
      buildChecked ? <Status of="verified" /> : state === 'pending' ? none : <Status of="not verified" />,
  },
  {
    title: 'Evidence',
    cell: ({ runs }) => (
      <span className="row">
        {runs.map((id, index) => (
          <Link key={id} className="link" href={runPage(id)}>
            Run {runs.length > 1 && index + 1}
          </Link>
        ))}
      </span>
    ),
  },
  { title: 'Deployed', kind: 'number', cell: ({ createdAt }) => <Ago at={createdAt} /> },
  {
    title: 'Controls',
    kind: 'actions',
    cell: (check) => ['pending', 'blocked'].includes(check.state) && <Override check={check} />,
  },
];

export function GatesPage(): ReactNode {
  const gates = useRead('GET gates');
  const checks = useRead('GET checks', { query: { limit: 50 } }, { everyMs: 5000 });
  return (
    <Page
      title="Gates"
      about="A gate runs suites after a deploy, and says whether it may go on."
      actions={<GateForm />}
    >
      <Card flush>
        <Loaded query={gates}>
          {(data) => (
            <Table
              label="Gates"
              rows={Object.entries(data.gates)}
              keyOf={([name]) => name}
              columns={gateColumns}
              empty={<Empty icon={ShieldCheck} title="No gates yet" />}
            />
          )}
        </Loaded>
      </Card>
      <Card title="Latest deploys" flush>
        <Loaded query={checks}>
          {(data) => (
            <Table
              label="Deploys"
              rows={data.checks}
              keyOf={({ id }) => id}
              columns={checkColumns}
              empty={<Empty icon={Rocket} title="No deploy has been checked" />}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
