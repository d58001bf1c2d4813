import type { RunResult } from '@qa-agent/proto';
import { type ReactNode, useMemo, useRef, useSyncExternalStore } from 'react';
import { Timeline } from '../timeline/timeline.tsx';
import { RunHeader } from './run-header.tsx';
import { TestList } from './test-list.tsx';
import { problemsFirst } from './test-order.ts';

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

/** Only the selected test has a timeline on the page, however many the run holds. */
export function ReportPage({ run }: { run: RunResult }): ReactNode {
  const tests = useMemo(() => problemsFirst(run.tests), [run]);
  const hash = useSyncExternalStore(onHashChange, () => window.location.hash);
  const main = useRef<HTMLElement>(null);
  const selected = tests.find((listed) => listed.hash === hash) ?? tests[0];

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
      {selected && (
        <div className="panes">
          <TestList tests={tests} selected={selected} onOpen={goToTimeline} />
          <main ref={main} tabIndex={-1}>
            <Timeline key={selected.hash} test={selected.test} />
          </main>
        </div>
      )}
    </>
  );
}
