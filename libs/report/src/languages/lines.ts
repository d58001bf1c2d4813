import type { RunResult } from '@qa-agent/proto';
import { testVerdict } from '../outcome.ts';
import { printable } from '../printable.ts';
import { countOf } from '../wording.ts';
import { findingsIn, gridOf, whereIn } from './grid.ts';

const mostShown = 5;

/** For the terminal's summary. The report has the rest. */
export function languageLines({ tests }: RunResult): string[] {
  const grid = gridOf(tests);
  if (!grid) return [];
  const troubled = grid.locales.filter((one) =>
    tests.some((test) => test.locale === one && testVerdict(test) !== 'passed'),
  );
  const findings = findingsIn(grid);
  const verdicts = `${grid.locales.length - troubled.length} of ${grid.locales.length} passed`;
  const others = troubled.length > 0 && troubled.length < grid.locales.length ? ` (not ${troubled.join(', ')})` : '';
  return [
    `Locales: ${verdicts}${others}, ${countOf(findings.length, 'finding')}`,
    ...findings.slice(0, mostShown).map((finding) => `  ${whereIn(finding, 3)}: ${finding.item.message}`),
    ...(findings.length > mostShown ? [`  and ${findings.length - mostShown} more in the report`] : []),
  ].map(printable);
}
