import type { ReactNode } from 'react';
import { testVerdict } from '../outcome.ts';
import { VerdictMark } from '../timeline/verdict-mark.tsx';
import { countOf } from '../wording.ts';
import type { Cell, Grid, Row } from './grid.ts';
import { localeName } from './locale-name.ts';

interface Props {
  grid: Grid;
  chosen: Row;
  onChoose(row: Row): void;
  onOpen(position: number): void;
}

function describe({ test }: Cell): string {
  const findings = test.findings.length > 0 && countOf(test.findings.length, 'finding');
  return [`${localeName(test.locale)}: ${testVerdict(test)}`, test.reason, findings].filter(Boolean).join('; ');
}

export function GridTable({ grid: { locales, rows }, chosen, onChoose, onOpen }: Props): ReactNode {
  return (
    <div className="locale-grid">
      <table>
        <thead>
          <tr>
            <th scope="col">Test</th>
            {locales.map((locale) => (
              <th key={locale} scope="col" title={localeName(locale)}>
                <span>{locale}</span>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} aria-current={row.key === chosen.key || undefined}>
              <th scope="row">
                <button type="button" title={row.title} onClick={() => onChoose(row)}>
                  {row.title}
                </button>
              </th>
              {locales.map((locale) => {
                const cell = row.cells.get(locale);
                return (
                  <td key={locale}>
                    {cell && (
                      <button
                        type="button"
                        className={cell.test.findings.length > 0 ? 'has-findings' : undefined}
                        title={describe(cell)}
                        aria-label={`${row.title}, ${describe(cell)}`}
                        onClick={() => onOpen(cell.position)}
                      >
                        <VerdictMark verdict={testVerdict(cell.test)} />
                      </button>
                    )}
                  </td>
                );
              })}
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
