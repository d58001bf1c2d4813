import type { TestResult } from '@qa-agent/proto';
import { gridOf, Languages } from '@qa-agent/report/timeline';
import { type ReactNode, useState } from 'react';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card } from '../../ui/page.tsx';

const views: [string, string][] = [
  ['languages', 'Languages'],
  ['tests', 'Tests'],
];

/** A run in several languages opens on their grid, unless its address names a test. `children` are its tests one by one. */
export function RunLanguages({ tests, children }: { tests: TestResult[]; children: ReactNode }): ReactNode {
  const [chosen, choose] = useParameter('test');
  const [picked, setView] = useState<string>();
  const view = picked ?? (chosen ? 'tests' : 'languages');
  const grid = gridOf(tests);
  if (!grid) return children;
  function open(position: number): void {
    choose(String(position));
    setView('tests');
    window.scrollTo(0, 0);
  }
  return (
    <>
      <div className="toolbar">
        <Tabs label="Results" options={views} value={view} onChange={setView} />
      </div>
      <div hidden={view !== 'languages'}>
        <Card>
          <Languages grid={grid} onOpen={open} />
        </Card>
      </div>
      {view === 'tests' && children}
    </>
  );
}
