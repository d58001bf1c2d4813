import type { TestResult } from '@qa-agent/proto';
import { gridOf, Languages, testVerdict } from '@qa-agent/report/timeline';
import { type ReactNode, useState } from 'react';
import { Tabs, useParameter } from '../../ui/filters.tsx';
import { Card } from '../../ui/page.tsx';

const views: [string, string][] = [
  ['languages', 'Languages'],
  ['tests', 'Tests'],
];

/**
 * A run in several languages opens on their grid, unless its address names a test or one outside the grid did not pass.
 * `children` are its tests one by one.
 */
export function RunLanguages({ tests, children }: { tests: TestResult[]; children: ReactNode }): ReactNode {
  const [chosen, choose] = useParameter('test');
  const [picked, setView] = useState<string>();
  const hasOtherTrouble = tests.some((test) => !test.locale && testVerdict(test) !== 'passed');
  const view = picked ?? (chosen || hasOtherTrouble ? 'tests' : 'languages');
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
