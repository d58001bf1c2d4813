import type { RunResult } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { summarize } from '../summary.ts';
import { VerdictMark } from '../timeline/verdict-mark.tsx';
import {
  countOf,
  describeSources,
  describeTokens,
  describeVerdicts,
  formatCost,
  formatDuration,
  formatNumber,
  formatShare,
} from '../wording.ts';
import { problemsFirst, standings } from './test-order.ts';

function Figure({ label, value, note }: { label: string; value: string; note: string }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {value}
        <small>{note}</small>
      </dd>
    </div>
  );
}

export function RunHeader({ run }: { run: RunResult }): ReactNode {
  const summary = summarize(run);
  const { replayedShare, costUsd } = summary;
  const listed = problemsFirst(run.tests, run.skipped);
  const counts = standings.map((standing) => ({
    standing,
    count: listed.filter((one) => one.standing === standing).length,
  }));
  const started = new Date(run.startedAtMs);
  return (
    <>
      <header className="run-header">
        <div>
          <p className="brand">
            <b>QA Agent</b>{' '}
            <time dateTime={started.toISOString()} title={`Run ${run.id}`}>
              {started.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
          </p>
          <h1>
            <VerdictMark verdict={summary.verdict} />
            {describeVerdicts(summary)}
          </h1>
        </div>
        <dl className="figures">
          <Figure label="Duration" value={formatDuration(summary.durationMs)} note={countOf(summary.tests, 'test')} />
          <Figure
            label="Actions replayed"
            value={replayedShare === undefined ? '—' : formatShare(replayedShare)}
            note={describeSources(summary)}
          />
          <Figure label="Model calls" value={formatNumber(summary.modelCalls)} note={describeTokens(summary)} />
          {costUsd !== undefined && <Figure label="Cost" value={formatCost(costUsd)} note="at your prices" />}
        </dl>
      </header>
      <div className="verdict-bar" aria-hidden>
        {counts.map(
          ({ standing, count }) => count > 0 && <span key={standing} className={standing} style={{ flex: count }} />,
        )}
      </div>
    </>
  );
}
