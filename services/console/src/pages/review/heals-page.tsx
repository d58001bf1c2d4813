import type { QueryOf } from '@qa-agent/api';
import { type Heal, HealsSchema } from '@qa-agent/proto';
import { HealingMoment } from '@qa-agent/report/timeline';
import { Check, Undo2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePages } from '../../api/messages.ts';
import { runPage } from '../../shell/addresses.ts';
import { Action, FormAction } from '../../ui/action.tsx';
import { WithEvidence } from '../../ui/evidence.tsx';
import { Ago, joined, RulingLine, versionOfRuling } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { TextField } from '../../ui/form.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { More } from '../../ui/table.tsx';

const decisions: [string, string][] = [
  ['open', 'To review'],
  ['accepted', 'Accepted'],
  ['rejected', 'Rejected'],
];

function HealCard({ heal }: { heal: Heal }): ReactNode {
  const { id, step, test, skill, target, variant, runId, position, healing, atMs, ruling } = heal;
  const about = (
    <>
      {joined(skill ? `The skill ${skill}, in ${test}` : test, target !== 'default' && target, variant)} ·{' '}
      <Link className="link" href={runPage(runId, position)}>
        Healed <Ago at={atMs} />
      </Link>
    </>
  );
  const actions = (
    <>
      {ruling?.decision !== 'rejected' && (
        <FormAction
          label="Reject"
          about={step}
          title="Reject this heal?"
          danger
          icon={Undo2}
          needs="author"
          done="The old way is back"
          initial={{ note: '' }}
          version={versionOfRuling(ruling)}
          run={(api, { note }, version) => api('PUT heals/{id}', { id, version, body: { decision: 'rejected', note } })}
        >
          {(bind) => (
            <>
              <p>
                The step goes back to the old way. Until that works again, the test is inconclusive, and no model looks
                for another way.
              </p>
              <TextField label="Why? (optional)" maxLength={1000} {...bind('note')} />
            </>
          )}
        </FormAction>
      )}
      {ruling?.decision !== 'accepted' && (
        <Action
          label="Accept"
          about={step}
          icon={Check}
          kind="primary"
          needs="author"
          done={ruling ? 'The next run may heal this step again' : 'The heal is accepted'}
          run={(api) => api('PUT heals/{id}', { id, version: versionOfRuling(ruling), body: { decision: 'accepted' } })}
        />
      )}
    </>
  );
  return (
    <Card title={step} about={about} actions={actions}>
      <div className="lone-moment">{healing && <HealingMoment healing={healing} healed />}</div>
      {ruling && <RulingLine ruling={ruling} />}
    </Card>
  );
}

export function HealsPage(): ReactNode {
  const [decision, setDecision] = useParameter<QueryOf<'GET heals'>['decision']>('decision', 'open');
  const pages = usePages(HealsSchema, 'GET heals', { query: { decision } });
  const heals = pages.data?.flatMap((page) => page.heals) ?? [];
  return (
    <Page
      title="Healed steps"
      about="The app changed, and the agent found a new way. It stays in use unless you reject it."
    >
      <Tabs label="Decision" options={decisions} value={decision} onChange={setDecision} />
      <Loaded query={pages}>
        {() => (
          <WithEvidence>
            {heals.map((heal) => (
              <HealCard key={heal.id} heal={heal} />
            ))}
            {heals.length === 0 && (
              <Card flush>
                <Empty
                  icon={WandSparkles}
                  title={decision === 'open' ? 'Nothing to review' : `No heal has been ${decision}`}
                />
              </Card>
            )}
            <More more={pages.more} />
          </WithEvidence>
        )}
      </Loaded>
    </Page>
  );
}
