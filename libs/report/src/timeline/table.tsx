import type { ReactNode } from 'react';

interface Props {
  label: string;
  columns: readonly string[];
  /** The first cell of a row tells it from the others. */
  rows: readonly (readonly (string | number)[])[];
  highlighted?: number;
}

// Not scrollIntoView, which would move the page as well.
function centreInFrame(row: HTMLTableRowElement | null): void {
  const frame = row?.closest('.table-frame');
  if (row && frame) frame.scrollTop = row.offsetTop - frame.clientHeight / 2;
}

export function Table({ label, columns, rows, highlighted }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what takes the focus.
    <section className="table-frame" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]} {...(row[0] === highlighted && { 'aria-current': true, ref: centreInFrame })}>
              {columns.map((column, index) => (
                <td key={column}>{row[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
