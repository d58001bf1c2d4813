import { create } from '@bufbuild/protobuf';
import { type Api, decode, encode, isSelected, noVersion, type TestView, versionOf } from '@qa-agent/api';
import { type SuiteSettings, SuiteSettingsSchema, TestSelectionSchema } from '@qa-agent/proto';
import { countOf } from '@qa-agent/report/timeline';
import { CalendarClock, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { type ApiError, fieldError } from '../../api/connection.ts';
import { useRead } from '../../api/hooks.ts';
import { runPage, withQuery } from '../../shell/addresses.ts';
import { Action, FormAction, limitFrom, listFrom, nameRule, RemoveAction } from '../../ui/action.tsx';
import { formatTime, none, Status } from '../../ui/figures.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Badge, Card, Notice } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Subject, Table } from '../../ui/table.tsx';

type Suite = [name: string, settings: SuiteSettings, version: string];

const intervals = [900, 1800, 3600, 21_600, 86_400];
const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function describeInterval(seconds: number): string {
  const [unit, size] = units.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return `Every ${seconds === size ? unit : countOf(seconds / size, unit)}`;
}

function describeSchedule({ cron, everySeconds }: SuiteSettings): string {
  if (cron) return `${cron} (UTC)`;
  return everySeconds ? describeInterval(everySeconds) : 'On request';
}

function describeTests({ selection }: SuiteSettings): string {
  if (!selection) return 'The tests that were pushed with it';
  const { tags, paths } = selection;
  return [
    'Approved tests',
    tags.length > 0 && `tagged ${tags.join(' or ')}`,
    paths.length > 0 && `in ${paths.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** With no `suite`, it makes one. */
function SuiteForm({ suite }: { suite?: Suite }): ReactNode {
  const tests = useRead('GET tests').data?.tests ?? [];
  const [name, old] = suite ?? ['', create(SuiteSettingsSchema, { selection: {}, everySeconds: 3600 })];
  const initial = {
    name,
    tags: old.selection?.tags.join(', ') ?? '',
    every: old.cron ? 'cron' : String(old.everySeconds),
    cron: old.cron,
    maxUsd: String(old.maxUsd || ''),
  };
  const choices = [...intervals, old.everySeconds]
    .filter(Boolean)
    .map((seconds) => [seconds, describeInterval(seconds)]);
  async function save(api: Api, values: typeof initial, version: string | undefined): Promise<void> {
    const known = (await api('GET tests')).tests;
    const isUnknown = (tag: string): boolean =>
      !old.selection?.tags.includes(tag) && !known.some((test) => isSelected({ tags: [tag], paths: [] }, test));
    const unknown = listFrom(values.tags).find(isUnknown);
    if (unknown) throw fieldError('tags', `no test has the tag “${unknown}”`);
    const isCron = values.every === 'cron';
    const selection =
      old.selection && create(TestSelectionSchema, { paths: old.selection.paths, tags: listFrom(values.tags) });
    const settings = {
      ...old,
      selection,
      cron: isCron ? values.cron : '',
      everySeconds: isCron ? 0 : Number(values.every),
      maxUsd: limitFrom('maxUsd', values.maxUsd),
    };
    const body = { settings: encode(SuiteSettingsSchema, settings) };
    await api('PUT suites/{suite}', { suite: values.name, version, body }).catch((error: ApiError) => {
      // The form has checked all else, and the scheduler's own words are of no help.
      if (!isCron || error.status !== 400 || error.fields.length > 0) throw error;
      throw fieldError(
        'cron',
        'must be five parts: minute (0-59), hour (0-23), day (1-31), month (1-12) and weekday (0-6)',
      );
    });
  }
  function describeChoice(tags: string): string {
    const selection = { tags: listFrom(tags), paths: old.selection?.paths ?? [] };
    const chosen = tests.filter((test) => test.approved && isSelected(selection, test));
    const leftOut = chosen.filter(({ skip, mutedUntil }) => skip || mutedUntil).length;
    const besides = leftOut > 0 ? `, besides ${leftOut} muted or skipped` : '';
    return `This chooses ${countOf(chosen.length - leftOut, 'approved test')}${besides}. Leave it empty for all.`;
  }
  const look = suite
    ? ({ label: 'Edit', about: name, title: `Edit ${name}`, kind: 'quiet' } as const)
    : { label: 'New suite', title: 'New suite', icon: Plus };
  return (
    <FormAction
      {...look}
      submit="Save"
      needs="admin"
      done="The suite is saved"
      initial={initial}
      version={suite?.[2] ?? noVersion}
      run={save}
    >
      {(bind, { every, tags }) => (
        <>
          {!suite && <TextField label="Name" {...nameRule} {...bind('name')} />}
          {old.selection && <TextField label="Tags" hint={describeChoice(tags)} {...bind('tags')} />}
          <SelectField
            label="Runs"
            options={{ 0: 'On request', ...Object.fromEntries(choices), cron: 'At set times' }}
            {...bind('every')}
          />
          {every === 'cron' && (
            <TextField
              label="Cron expression"
              required
              hint="In UTC. 0 6 * * 1-5 is 06:00 on weekdays."
              {...bind('cron')}
            />
          )}
          <TextField
            label="Most to spend on models in one run, in dollars"
            type="number"
            min={0}
            step="any"
            placeholder="No cap"
            {...bind('maxUsd')}
          />
        </>
      )}
    </FormAction>
  );
}

function SuiteControls({ suite, isPaused }: { suite: Suite; isPaused: boolean }): ReactNode {
  const [[name, { cron, everySeconds }], [, navigate]] = [suite, useLocation()];
  const row = { about: name, kind: 'quiet', needs: 'admin' } as const;
  return (
    <>
      {Boolean(cron || everySeconds) && (
        <Action
          {...row}
          label={isPaused ? 'Resume' : 'Pause'}
          run={(api) => api(isPaused ? 'POST resume' : 'POST pause', { body: { suite: name } })}
        />
      )}
      <SuiteForm suite={suite} />
      <RemoveAction name={name} run={(api) => api('DELETE suites/{suite}', { suite: name })}>
        Its schedule ends. Stored tests are kept.
      </RemoveAction>
      <Action
        label="Run now"
        about={name}
        needs="runner"
        run={(api) => api('POST suites/{suite}/runs', { suite: name })}
        onDone={({ id }) => navigate(runPage(id))}
      />
    </>
  );
}

export function Suites({
  title,
  only = () => true,
}: {
  title: string;
  only?(settings: SuiteSettings): boolean;
}): ReactNode {
  const query = useRead('GET suites');
  const holds = useRead('GET holds').data?.holds.filter(({ active }) => active) ?? [];
  const schedules = new Map(Object.entries(useRead('GET schedules', {}, { everyMs: 30_000 }).data?.schedules ?? {}));
  const suites = Object.entries(query.data?.suites ?? {}).map(
    ([name, json]): Suite => [name, decode(SuiteSettingsSchema, json), versionOf(json)],
  );
  const kindsOfHold = (name: string): string[] =>
    holds.flatMap(({ suite, kind }) => (!suite || suite === name ? kind : []));
  const empty = (
    <Empty icon={CalendarClock} title="No suite yet">
      A suite runs approved tests on a schedule, or after each deploy.
    </Empty>
  );
  return (
    <Card title={title} actions={<SuiteForm />} flush>
      <Loaded query={query}>
        {() => (
          <Table
            label="Suites"
            rows={suites.filter(([, settings]) => only(settings))}
            keyOf={([name]) => name}
            empty={empty}
            columns={[
              {
                title: 'Suite',
                kind: 'main',
                cell: ([name, settings]) => (
                  <Subject detail={describeTests(settings)}>
                    <Link href={withQuery('/runs', { search: name })}>{name}</Link>
                    {kindsOfHold(name).includes('pause') && <Status of="paused" />}
                    {kindsOfHold(name).includes('maintenance') && <Status of="in maintenance" />}
                  </Subject>
                ),
              },
              {
                title: 'Tests',
                kind: 'number',
                cell: ([name]) => {
                  const { tests = none } = schedules.get(name) ?? {};
                  return tests === 0 ? <Badge tone="inconclusive">no tests</Badge> : tests;
                },
              },
              { title: 'Runs', cell: ([, settings]) => describeSchedule(settings) },
              {
                title: 'Next run',
                cell: ([name, { cron, everySeconds }]) => {
                  const at = schedules.get(name)?.nextRunAt;
                  if (at) return formatTime(at);
                  const isExpected = at === null && (cron || everySeconds) && kindsOfHold(name).length === 0;
                  return isExpected ? <Badge tone="inconclusive">none known</Badge> : none;
                },
              },
              {
                title: 'Controls',
                kind: 'actions',
                cell: (suite) => (
                  <SuiteControls
                    suite={suite}
                    isPaused={holds.some((hold) => hold.kind === 'pause' && hold.suite === suite[0])}
                  />
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function TestSchedules({ test }: { test: TestView }): ReactNode {
  const selects = ({ selection }: SuiteSettings): boolean => selection !== undefined && isSelected(selection, test);
  return (
    <>
      {!test.approved && <Notice tone="inconclusive">No suite runs this test until it is approved.</Notice>}
      {test.skip && <Notice tone="inconclusive">No suite runs this test while it is skipped.</Notice>}
      <Suites title="Suites that choose this test" only={selects} />
    </>
  );
}
