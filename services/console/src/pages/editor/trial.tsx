import { RunResultSchema } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi, useRead } from '../../api/hooks.ts';
import { useMessage } from '../../api/messages.ts';
import { runPage } from '../../shell/addresses.ts';
import { Mark } from '../../ui/figures.tsx';
import { useLiveTests } from '../runs/live-tests.ts';

/** How a trial run of unsaved steps is going. */
export function Trial({ id, isSaved }: { id: string; isSaved: boolean }): ReactNode {
  const run = useRead('GET runs/{run}', { run: id }, { everyMs: (view) => view?.state !== 'ended' && 1000 }).data;
  const result = useMessage(RunResultSchema, 'GET runs/{run}/result', { run: id }, { version: run?.state }).data;
  const reason = run?.verdict && (run.reason || result?.tests.find((test) => test.reason)?.reason);
  const eventsUrl = useApi().url('GET runs/{run}/events', { run: id });
  const hasBegun = Object.keys(useLiveTests(run?.verdict ? undefined : eventsUrl)).length > 0;
  const [state, doing] = hasBegun ? ['running', 'Trying the steps'] : ['queued', 'The trial waits for a device'];
  return (
    <>
      <Mark status={run?.verdict ?? state} />
      <span>
        {run?.verdict ? `The trial ${run.verdict === 'inconclusive' ? 'was ' : ''}${run.verdict}` : doing}
        {reason && `: ${reason}`}. {!isSaved && 'Not saved yet. '}
        <Link className="link" href={runPage(id)}>
          See the run
        </Link>
      </span>
    </>
  );
}
