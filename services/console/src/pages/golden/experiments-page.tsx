import { decode, type Experiment, type JsonOf, type QueryOf } from '@qa-agent/api';
import { ShadowTrialSchema, type TrialAnswer } from '@qa-agent/proto';
import { Comparison, countOf, formatDuration, formatNumber } from '@qa-agent/report/timeline';
import { FileText, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi, useRead } from '../../api/hooks.ts';
import { LinkButton } from '../../ui/button.tsx';
import { formatTime, joined, percent, Stat } from '../../ui/figures.tsx';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Subject, Table } from '../../ui/table.tsx';

const outcomes: [string, string][] = [
  ['disagreed', 'Disagreed'],
  ['agreed', 'Agreed'],
  ['unanswered', 'Unanswered'],
];
const describe = ({ role, candidate, production }: Experiment): string =>
  `${candidate} beside ${production}, as the ${role} model`;
const rangeOf = ({ interval }: Experiment): string => interval?.map(percent).join(' to ') ?? '';
const inWords = (answer?: TrialAnswer): string => [answer?.choice, answer?.reasoning].filter(Boolean).join('\n');

const columns: Column<Experiment>[] = [
  {
    title: 'Experiment',
    kind: 'main',
    cell: (experiment) => (
      <Subject detail={describe(experiment)}>
        <Link href={`/experiments/${encodeURIComponent(experiment.name)}`}>{experiment.name}</Link>
      </Subject>
    ),
  },
  { title: 'Trials', kind: 'number', cell: ({ trials }) => formatNumber(trials) },
  { title: 'Agreement', kind: 'number', cell: ({ agreement }) => percent(agreement) },
  { title: 'Likely range', kind: 'number', cell: rangeOf },
];

export function ExperimentsPage(): ReactNode {
  const query = useRead('GET experiments', {}, { everyMs: 15_000 });
  const empty = (
    <Empty icon={FlaskConical} title="No experiments yet">
      An operator starts one under <code>models.shadows</code> in the cluster's settings.
    </Empty>
  );
  return (
    <Page title="Experiments" about="A candidate model answers live questions beside production, and never acts.">
      <Card flush>
        <Loaded query={query}>
          {({ experiments }) => (
            <Table label="Experiments" rows={experiments} keyOf={({ name }) => name} columns={columns} empty={empty} />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function TrialCard({ json }: { json: JsonOf<typeof ShadowTrialSchema> }): ReactNode {
  const { question, url, atMs, production, candidate, markedKey } = decode(ShadowTrialSchema, json);
  const picture = useApi().url('GET artifacts/{key}', { key: markedKey });
  return (
    <Card title={question} about={joined(url, formatTime(atMs))}>
      <div className="columns trial inconclusive">
        <Comparison
          sides={{ 'Production, in blue': inWords(production), 'Candidate, in orange': inWords(candidate) }}
        />
        {markedKey && <img src={picture} alt="The screen, with both answers marked" loading="lazy" />}
      </div>
    </Card>
  );
}

export function ExperimentPage({ name }: { name: string }): ReactNode {
  const [outcome, setOutcome] = useParameter<QueryOf<'GET experiments/{experiment}/trials'>['outcome']>(
    'outcome',
    'disagreed',
  );
  const experiment = useRead('GET experiments').data?.experiments.find((each) => each.name === name);
  const query = useRead('GET experiments/{experiment}/trials', { experiment: name, query: { outcome } });
  const report = (
    <LinkButton href={useApi().url('GET experiments/{experiment}/report.html', { experiment: name })} icon={FileText}>
      Report
    </LinkButton>
  );
  return (
    <Page
      title={name}
      about={experiment && describe(experiment)}
      back={{ href: '/experiments', label: 'Experiments' }}
      actions={report}
    >
      {experiment && (
        <dl className="stats">
          <Stat label="Agreement" value={percent(experiment.agreement)}>
            {joined(rangeOf(experiment), countOf(experiment.trials, 'trial'))}
          </Stat>
          <Stat label="Tokens a trial" value={formatNumber(Math.round(experiment.tokens.candidate))}>
            Production: {formatNumber(Math.round(experiment.tokens.production))}
          </Stat>
          <Stat label="Time a trial" value={formatDuration(experiment.durationMs.candidate)}>
            Production: {formatDuration(experiment.durationMs.production)}
          </Stat>
        </dl>
      )}
      <Tabs label="Outcome" options={outcomes} value={outcome} onChange={setOutcome} />
      <Loaded query={query}>
        {({ trials }) =>
          trials.length > 0 ? (
            trials.map((json) => <TrialCard key={String(json.id)} json={json} />)
          ) : (
            <Card flush>
              <Empty icon={FlaskConical} title="No such trials" />
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}
