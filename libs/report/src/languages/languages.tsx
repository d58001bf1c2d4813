import { type ReactNode, useState } from 'react';
import { testVerdict } from '../outcome.ts';
import { Choices } from '../timeline/choices.tsx';
import { countOf } from '../wording.ts';
import { bugsIn, findingsIn, type Grid, type Row, whereIn } from './grid.ts';
import { GridTable } from './grid-table.tsx';
import { LocaleFindings } from './locale-findings.tsx';
import { SideBySide } from './side-by-side.tsx';

const hasProblem = ({ cells }: Row): boolean => [...cells.values()].some(({ test }) => testVerdict(test) !== 'passed');

/** A run's tests by locale. `onOpen` is to show the timeline of the test at that position. */
export function Languages({ grid, onOpen }: { grid: Grid; onOpen(position: number): void }): ReactNode {
  const [rowKey, setRowKey] = useState<string>();
  const [view, setView] = useState<'screens' | 'findings'>('screens');
  const rows = [...grid.rows].sort((a, b) => Number(hasProblem(b)) - Number(hasProblem(a)));
  const row = rows.find(({ key }) => key === rowKey) ?? rows[0];
  const [bugs, findings] = [bugsIn(grid), findingsIn(grid)];
  const views = [
    { value: 'screens', label: 'Screens side by side' },
    { value: 'findings', label: countOf(findings.length, 'finding') },
  ] as const;
  function choose({ key }: Row): void {
    setRowKey(key);
    setView('screens');
  }
  if (!row) return null;
  return (
    <div className="languages">
      <GridTable grid={{ ...grid, rows }} chosen={row} onChoose={choose} onOpen={onOpen} />
      <p className="muted legend">
        A test's name shows its screens, and a mark its timeline.
        {findings.length > 0 && <span className="has-findings">has findings</span>}
      </p>
      {bugs.length > 0 && (
        <ul className="locale-bugs" aria-label="Bugs">
          {bugs.map((bug) => (
            <li key={bug.item.id} className="failed">
              <span className="badge">Bug in {whereIn(bug)}</span>
              <button type="button" onClick={() => onOpen(bug.cell.position)}>
                {bug.item.title}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Choices options={views} chosen={view} onChoose={setView} />
      {view === 'screens' ? (
        <SideBySide key={row.key} row={row} locales={grid.locales} onOpen={onOpen} />
      ) : (
        <LocaleFindings found={findings} locales={grid.locales} />
      )}
    </div>
  );
}
