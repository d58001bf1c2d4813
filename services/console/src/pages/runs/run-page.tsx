import { isFlakyPass, type RunView } from '@qa-agent/api';
import { type RunResult, RunResultSchema } from '@qa-agent/proto';
import { countOf, formatCost, formatDuration, summarize } from '@qa-agent/report/timeline';
import { CircleStop, ExternalLink, FileText, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useApi, useRead } from '../../api/hooks.ts';
import { useMessage } from '../../api/messages.ts';
import { useUser } from '../../api/session.ts';
import { runPage } from '../../shell/addresses.ts';
import { Action, FormAction } from '../../ui/action.tsx';
import { LinkButton } from '../../ui/button.tsx';
import { WithEvidence } from '../../ui/evidence.tsx';
import { formatTime, joined, percent, Status } from '../../ui/figures.tsx';
import { Notice, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { GateDecision } from './gate-decision.tsx';
import { useLiveTests } from './live-tests.ts';
import { RunAudit } from './run-audit.tsx';
import { RunLanguages } from './run-languages.tsx';
import { RunTests } from './run-tests.tsx';
import { describeTrigger, runTitle } from './runs-page.tsx';

const back = { href: '/runs', label: 'Runs' };

function describeResult(result: RunResult): string {
  const { modelCalls, costUsd, replayedShare, durationMs } = summarize(result);
  return joined(
    formatDuration(durationMs),
    countOf(modelCalls, 'model call'),
    costUsd !== undefined && formatCost(costUsd),
    replayedShare !== undefined && `${percent(replayedShare)} replayed`,
  );
}

function Controls({ run }: { run: RunView }): ReactNode {
  const [{ temporalUiUrl }, api, [, navigate]] = [useUser(), useApi(), useLocation()];
  return (
    <>
      {temporalUiUrl && (
        <LinkButton href={`${temporalUiUrl}/workflows/${encodeURIComponent(run.id)}`} icon={ExternalLink}>
          Temporal UI
        </LinkButton>
      )}
      {run.state === 'ended' ? (
        <LinkButton href={api.url('GET runs/{run}/report.html', { run: run.id })} icon={FileText}>
          Report
        </LinkButton>
      ) : (
        <FormAction
          label="Stop"
          title="Stop this run?"
          submit="Stop the run"
          danger
          icon={CircleStop}
          needs="runner"
          done="The run is stopping"
          run={(api) => api('POST runs/{run}/cancel', { run: run.id })}
        >
          Tests that have not ended become inconclusive, after their teardown.
        </FormAction>
      )}
      {run.verdict && run.counts.failed + run.counts.inconclusive + run.counts.unfinished > 0 && (
        <Action
          label="Rerun what did not pass"
          icon={RotateCw}
          needs="runner"
          run={(api) => api('POST runs/{run}/rerun', { run: run.id })}
          onDone={({ id }) => navigate(runPage(id))}
        />
      )}
    </>
  );
}

function Run({ run }: { run: RunView }): ReactNode {
  const isLive = run.state !== 'ended';
  // With the state in its address, the result is read again when the run begins and when it ends.
  const result = useMessage(RunResultSchema, 'GET runs/{run}/result', { run: run.id }, { version: run.state });
  const eventsUrl = useApi().url('GET runs/{run}/events', { run: run.id });
  const live = useLiveTests(isLive ? eventsUrl : undefined);
  const tests = result.data?.tests ?? [];
  const about = joined(
    describeTrigger(run.trigger),
    run.build,
    formatTime(run.createdAt),
    !isLive && result.data && describeResult(result.data),
  );
  return (
    <Page
      title={runTitle(run.suite, tests[0]?.name, tests.length)}
      status={
        <>
          <Status of={run.verdict ?? (Object.keys(live).length > 0 ? run.state : 'queued')} />
          {tests.some((test) => isFlakyPass(test, run)) && <Status of="flaky" />}
        </>
      }
      about={about}
      back={back}
      actions={<Controls run={run} />}
    >
      {run.gate && <GateDecision run={run} />}
      {run.reason && <Notice tone="inconclusive">{run.reason}</Notice>}
      {Boolean(run.muted?.length) && <Notice tone="skipped">Muted, and left out: {run.muted?.join(', ')}</Notice>}
      <WithEvidence>
        <Loaded query={result}>
          {() => (
            <RunLanguages tests={isLive ? [] : tests}>
              <RunTests run={run} tests={tests} live={isLive ? live : undefined} />
            </RunLanguages>
          )}
        </Loaded>
        {!isLive && <RunAudit run={run.id} />}
      </WithEvidence>
    </Page>
  );
}

/** `id` is as the address has it, where a scheduled run's colons are still encoded. */
export function RunPage({ id }: { id: string }): ReactNode {
  const run = useRead(
    'GET runs/{run}',
    { run: id.replaceAll(/%3A/gi, ':') },
    { everyMs: (view) => view !== undefined && view.state !== 'ended' && 1000 },
  );
  return run.data ? (
    <Run key={id} run={run.data} />
  ) : (
    <Page title="Run" back={back}>
      <Loaded query={run}>{() => null}</Loaded>
    </Page>
  );
}
