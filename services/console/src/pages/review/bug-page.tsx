import { type Api, decisionOnBug } from '@qa-agent/api';
import { type Bug, type BugRecord, BugReviewsSchema, type Ruling } from '@qa-agent/proto';
import { BugCard } from '@qa-agent/report/timeline';
import { Bug as BugIcon, Check, Eye, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMessage } from '../../api/messages.ts';
import { runPage } from '../../shell/addresses.ts';
import { FormAction, nameRule } from '../../ui/action.tsx';
import { WithEvidence } from '../../ui/evidence.tsx';
import { Ago, joined, none, RulingLine, versionOfRuling } from '../../ui/figures.tsx';
import { TextField } from '../../ui/form.tsx';
import { Card, Notice, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { BugVideo } from '../runs/playback.tsx';

const wording = {
  confirmed: {
    label: 'Confirm',
    title: 'Confirm this bug',
    icon: Check,
    kind: 'primary',
    lesson: 'a failure that the agent must catch',
  },
  dismissed: {
    label: 'Dismiss',
    title: 'Dismiss this as a false alarm',
    icon: X,
    kind: 'plain',
    lesson: 'a healthy app that the agent must not blame',
  },
} as const;

function Decide({ bug, ruling, decision }: { bug: Bug; ruling?: Ruling; decision: keyof typeof wording }): ReactNode {
  const { lesson, ...look } = wording[decision];
  async function run(api: Api, { note, set }: Record<'note' | 'set', string>, version?: string): Promise<void> {
    const body = { decision, note, set: set || undefined };
    const notKept = (await api('PUT bug-reviews/{id}', { id: bug.id, body, version }))?.notKept;
    if (notKept) toast(`The bug is ${decision}, but its run was not added to ${set}: ${notKept}.`, 'failed');
    else toast(`The bug is ${decision}${set && `, and its run is in ${set}`}`);
  }
  return (
    <FormAction
      {...look}
      needs="author"
      initial={{ note: '', set: bug.visual ? '' : 'reviewed-bugs' }}
      version={versionOfRuling(ruling)}
      run={run}
    >
      {(bind) => (
        <>
          <TextField label="Why? (optional)" maxLength={1000} {...bind('note')} />
          <TextField
            label="Golden set"
            pattern={nameRule.pattern}
            rule={nameRule.rule}
            hint={`The run is kept there as ${lesson}. Leave it empty to keep nothing.`}
            {...bind('set')}
          />
        </>
      )}
    </FormAction>
  );
}

/** It is kept as a dismissal, which a run reads as leave to take the screen as it is. */
function Accept({ bug, ruling }: { bug: Bug; ruling?: Ruling }): ReactNode {
  async function run(api: Api, { note }: Record<'note', string>, version?: string): Promise<void> {
    await api('PUT bug-reviews/{id}', { id: bug.id, body: { decision: 'dismissed', note }, version });
    toast('It is accepted, and will not be reported again');
  }
  const look = { label: 'Accept', title: 'Accept the screen as it now looks', icon: Eye, kind: 'plain' } as const;
  return (
    <FormAction {...look} needs="author" initial={{ note: '' }} version={versionOfRuling(ruling)} run={run}>
      {(bind) => <TextField label="Why? (optional)" maxLength={1000} {...bind('note')} />}
    </FormAction>
  );
}

/** An attempt's id is RUN/POSITION, and more for a retry. */
function positionIn(attemptId: string, runId: string): number | undefined {
  const [, position] = /^\/(\d+)/.exec(attemptId.slice(runId.length)) ?? [];
  return position ? Number(position) : undefined;
}

function Sightings({ record }: { record: BugRecord }): ReactNode {
  return (
    <Card title="Where it was seen" flush>
      <Table
        label="Sightings"
        rows={record.sightings.toReversed()}
        keyOf={({ attemptId }) => attemptId}
        empty={null}
        columns={[
          {
            title: 'Test',
            kind: 'main',
            cell: ({ runId, attemptId, test, variant }) => (
              <Link className="link" href={runPage(runId, positionIn(attemptId, runId))}>
                {joined(test, variant)}
              </Link>
            ),
          },
          { title: 'Target', cell: ({ target }) => target },
          { title: 'Build', cell: ({ build }) => build.slice(0, 16) || none },
          { title: 'When', kind: 'number', cell: ({ atMs }) => <Ago at={atMs} /> },
        ]}
      />
    </Card>
  );
}

export function BugPage({ id }: { id: string }): ReactNode {
  const reviews = useMessage(BugReviewsSchema, 'GET bug-reviews', { query: { id } });
  const { record, ruling } = reviews.data?.bugs[0] ?? {};
  const bug = record?.bug;
  // Both stay in place, so that an open dialog outlives the decision that it has just made.
  const actions = bug && (
    <>
      {bug.visual ? <Accept bug={bug} ruling={ruling} /> : <Decide bug={bug} ruling={ruling} decision="dismissed" />}
      <Decide bug={bug} ruling={ruling} decision="confirmed" />
    </>
  );
  return (
    <Page
      title={bug?.title ?? 'Bug'}
      about={ruling && <RulingLine ruling={{ ...ruling, decision: decisionOnBug(bug, ruling.decision) }} />}
      back={{ href: '/bugs', label: 'Bugs' }}
      actions={actions}
    >
      <Loaded query={reviews}>
        {() =>
          record && bug ? (
            <WithEvidence isBugPage>
              {ruling && !record.confirmed && !bug.visual && (
                <Notice tone="skipped">
                  It is only suspected. The decision counts in precision once it is reported.
                </Notice>
              )}
              <BugCard bug={bug} confirmed={record.confirmed} />
              {/* The card shows a browser's recording itself. */}
              {!bug.attachments.some(({ name }) => name === 'video.webp') && <BugVideo bug={bug} />}
              <Sightings record={record} />
            </WithEvidence>
          ) : (
            <Empty icon={BugIcon} title="There is no such bug" />
          )
        }
      </Loaded>
    </Page>
  );
}
