import { type Api, decode, type Input, isReviewed } from '@qa-agent/api';
import { type GoldenAction, GoldenCaseSchema, type GoldenTask, type Label } from '@qa-agent/proto';
import { Screenshot } from '@qa-agent/report/timeline';
import { Check, CheckCheck, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useMessage } from '../../api/messages.ts';
import { Action, FormAction } from '../../ui/action.tsx';
import { WithEvidence } from '../../ui/evidence.tsx';
import { joined, Status } from '../../ui/figures.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { CorrectAction } from './correct-action.tsx';

/** Sends a label, of which `fields` say what is wrong. */
type Send = (
  api: Api,
  fields: Omit<Input<'POST golden/{set}/cases/{case}/labels'>['body'], 'task'>,
) => Promise<unknown>;

function LabelLine({ label }: { label?: Label }): ReactNode {
  if (!label?.atMs) return <Status of="not reviewed" />;
  return (
    <span className="about">
      <Status of={label.rejected ? 'wrong' : 'right'} /> {joined(`by ${label.by}`, label.note)}
    </span>
  );
}

function ActionFrame({ action, send }: { action: GoldenAction; send: Send }): ReactNode {
  const { description, screen, box, label } = action;
  return (
    <li>
      <Screenshot screen={screen} target={box} />
      <p>{description}</p>
      <div className="toolbar">
        <span>{Boolean(label?.atMs) && <LabelLine label={label} />}</span>
        <FormAction
          label="Change"
          about={description}
          title="What should it have done?"
          submit="Save the label"
          kind="quiet"
          needs="runner"
          initial={{ element: '', value: '', note: '' }}
          run={(api, { element, value, note }) =>
            send(api, {
              wrong: !element && !value,
              element: element ? Number(element) : undefined,
              value: value || undefined,
              note,
            })
          }
        >
          {(bind) => <CorrectAction action={action} bind={bind} />}
        </FormAction>
      </div>
    </li>
  );
}

function TaskCard({ task, number, send }: { task: GoldenTask; number: number; send: Send }): ReactNode {
  const { text, label, actions, end, shouldFail, falseAlarm, stale } = task;
  const verdict: Record<string, string> = shouldFail
    ? { pass: 'It should have passed' }
    : { fail: 'It should have failed' };
  const about = (
    <span className="row">
      <LabelLine label={label} />
      {Object.entries({ 'should fail': shouldFail, 'false alarm': falseAlarm, stale }).map(
        ([word, holds]) => holds && <Status key={word} of={word} />,
      )}
    </span>
  );
  const controls = (
    <>
      <FormAction
        label="Wrong"
        about={`step ${number}`}
        title="What is wrong with this step?"
        submit="Save the label"
        icon={X}
        needs="runner"
        initial={{ should: '', note: '' }}
        run={(api, { should, note }) =>
          send(api, should ? { should: should as 'pass' | 'fail', note } : { wrong: true, note })
        }
      >
        {(bind) => (
          <>
            <SelectField
              label="The fault"
              options={{ '': 'It is no good as an example', ...verdict }}
              {...bind('should')}
            />
            <TextField label="Note (optional)" {...bind('note')} />
          </>
        )}
      </FormAction>
      <Action label="Right" about={`step ${number}`} icon={Check} needs="runner" run={(api) => send(api, {})} />
    </>
  );
  return (
    <Card title={`${number}. ${text}`} about={about} actions={controls}>
      <ol className="frames">
        {[...actions.entries()].map(([index, action]) => (
          <ActionFrame
            key={index}
            action={action}
            send={(api, fields) => send(api, { ...fields, action: index + 1 })}
          />
        ))}
        {end?.screenshotKey && (
          <li>
            <Screenshot screen={end} />
            <p className="muted">Where it ended</p>
          </li>
        )}
      </ol>
    </Card>
  );
}

const unlabelledIn = (tasks: GoldenTask[]): number[] => tasks.flatMap(({ label }, at) => (label?.atMs ? [] : [at + 1]));

export function GoldenCasePage({ set, id }: { set: string; id: string }): ReactNode {
  const [, navigate] = useLocation();
  const query = useMessage(GoldenCaseSchema, 'GET golden/{set}/cases/{case}', { set, case: id });
  const { test = 'Golden case', variant, tags = [], tasks = [] } = query.data ?? {};
  const sender =
    (task: number): Send =>
    (api, fields) =>
      api('POST golden/{set}/cases/{case}/labels', { set, case: id, body: { task, ...fields } });
  async function markAll(api: Api): Promise<void> {
    // Read afresh, or what someone has marked wrong since would be marked right.
    const fresh = decode(GoldenCaseSchema, await api('GET golden/{set}/cases/{case}', { set, case: id }));
    for (const task of unlabelledIn(fresh.tasks)) await sender(task)(api, {});
  }
  const actions = query.data && (
    <>
      <FormAction
        label="Remove"
        title="Remove this case?"
        danger
        icon={Trash2}
        kind="quiet"
        needs="runner"
        onDone={() => navigate('/golden')}
        run={(api) => api('DELETE golden/{set}/cases/{case}', { set, case: id })}
      >
        Its labels go with it.
      </FormAction>
      {unlabelledIn(tasks).length > 0 && (
        <Action
          label="Mark the rest right"
          icon={CheckCheck}
          kind="primary"
          needs="runner"
          done="Every step is labelled"
          run={markAll}
        />
      )}
    </>
  );
  const about =
    query.data &&
    joined(`${tasks.filter(isReviewed).length} of ${tasks.length} steps reviewed`, variant, tags.join(', '));
  return (
    <Page
      title={test}
      about={about}
      back={{ href: `/golden/${encodeURIComponent(set)}`, label: set }}
      actions={actions}
    >
      <WithEvidence set={set}>
        <Loaded query={query}>
          {() =>
            [...tasks.entries()].map(([index, task]) => (
              <TaskCard key={index} task={task} number={index + 1} send={sender(index + 1)} />
            ))
          }
        </Loaded>
      </WithEvidence>
    </Page>
  );
}
