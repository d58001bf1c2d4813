import type { RunAudit, RunResult } from '@qa-agent/proto';
import { type ReactNode, useMemo, useRef, useSyncExternalStore } from 'react';
import { auditHash } from '../page-contract.ts';
import { Findings } from '../timeline/findings.tsx';
import { Attempts, Skipped } from './attempts.tsx';
import { RunHeader } from './run-header.tsx';
import { TestList } from './test-list.tsx';
import { problemsFirst } from './test-order.ts';

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** Only the selected test has a timeline on the page, however many the run holds. */
export function ReportPage({ run, audit }: { run: RunResult; audit?: RunAudit }): ReactNode {
  const tests = useMemo(() => problemsFirst(run.tests, run.skipped), [run]);
  const hash = useSyncExternalStore(onHashChange, () => window.location.hash);
  const main = useRef<HTMLElement>(null);
  const selected = tests.find((listed) => listed.hash === hash) ?? tests[0];
  const showsAudit = audit !== undefined && hash === auditHash;

  // Spares a keyboard the rest of the list, and a phone the scroll past it.
  function goToTimeline(): void {
    if (!main.current) return;
    main.current.focus({ preventScroll: true });
    const { top } = main.current.getBoundingClientRect();
    if (top < 0 || top > window.innerHeight / 2) main.current.scrollIntoView();
  }

  return (
    <>
      <RunHeader run={run} />
      {audit && (
        <nav className="views" aria-label="Views">
          <a href={selected?.hash} aria-current={showsAudit ? undefined : 'page'}>
            Tests
          </a>
          <a href={auditHash} aria-current={showsAudit ? 'page' : undefined}>
            Audit <span className="badge skipped">{audit.findings.length}</span>
          </a>
        </nav>
      )}
      {showsAudit && (
        <main>
          <Findings audit={audit} />
        </main>
      )}
      {selected && !showsAudit && (
        <div className="panes">
          <TestList tests={tests} selected={selected} onOpen={goToTimeline} />
          <main ref={main} tabIndex={-1}>
            {selected.standing === 'skipped' ? (
              <Skipped test={selected.test} />
            ) : (
              <Attempts key={selected.hash} test={selected.test} />
            )}
          </main>
        </div>
      )}
    </>
  );
}
