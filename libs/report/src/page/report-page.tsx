import type { RunAudit, RunResult } from '@qa-agent/proto';
import { type ReactNode, useMemo, useRef, useSyncExternalStore } from 'react';
import { gridOf } from '../languages/grid.ts';
import { Languages } from '../languages/languages.tsx';
import { auditHash } from '../page-contract.ts';
import { Findings } from '../timeline/findings.tsx';
import { Attempts, Skipped } from './attempts.tsx';
import { RunHeader } from './run-header.tsx';
import { TestList } from './test-list.tsx';
import { problemsFirst } from './test-order.ts';

const languagesHash = '#languages';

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
  const grid = useMemo(() => gridOf(run.tests), [run]);
  const showsGrid = grid !== undefined && (hash === languagesHash || hash === '');
  const showsTests = !showsAudit && !showsGrid;

  function openTest(position: number): void {
    window.location.hash = tests.find(({ test }) => test === run.tests[position])?.hash ?? '';
    window.scrollTo(0, 0);
  }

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
      {(audit || grid) && (
        <nav className="views" aria-label="Views">
          {grid && (
            <a href={languagesHash} aria-current={showsGrid ? 'page' : undefined}>
              Languages <span className="badge skipped">{grid.locales.length}</span>
            </a>
          )}
          <a href={selected?.hash} aria-current={showsTests ? 'page' : undefined}>
            Tests
          </a>
          {audit && (
            <a href={auditHash} aria-current={showsAudit ? 'page' : undefined}>
              Audit <span className="badge skipped">{audit.findings.length}</span>
            </a>
          )}
        </nav>
      )}
      {grid && (
        // It stays on the page, so that going back finds the same test and step.
        <main hidden={!showsGrid}>
          <Languages grid={grid} onOpen={openTest} />
        </main>
      )}
      {showsAudit && (
        <main>
          <Findings audit={audit} />
        </main>
      )}
      {selected && showsTests && (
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
