import { createContext, type ReactNode, useState } from 'react';
import type { Pages } from '../api/messages.ts';
import { Button } from './button.tsx';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** `main` takes the spare width. `actions` has no visible title. */
  kind?: 'main' | 'number' | 'actions';
}

interface Props<Row> {
  label: string;
  rows: Row[];
  keyOf(row: Row): string;
  columns: Column<Row>[];
  empty: ReactNode;
  more?: Pages<unknown>['more'];
}

/** A form that is opened from a row holds on to it, so as to outlast the row's removal by someone else. */
export const RowContext = createContext({ isGone: false, hold: (_isHeld: boolean): void => undefined });

export function More({ more }: Pick<Pages<unknown>, 'more'>): ReactNode {
  return (
    more && (
      <div className="more">
        <Button busy={more.busy} onClick={() => more.load()}>
          Show more
        </Button>
      </div>
    )
  );
}

/** Where there is little room, each row becomes a block. */
export function Table<Row>({ label, rows, keyOf, columns, empty, more }: Props<Row>): ReactNode {
  const [held, setHeld] = useState<{ row: Row; at: number }>();
  const gone = held && !rows.some((row) => keyOf(row) === keyOf(held.row)) ? held : undefined;
  const shown = gone ? rows.toSpliced(gone.at, 0, gone.row) : rows;
  if (shown.length === 0) return empty;
  return (
    <div className="list">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" data-kind={kind}>
                <span className={kind === 'actions' ? 'unseen' : undefined}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, at) => (
            <RowContext
              key={keyOf(row)}
              value={{ isGone: row === gone?.row, hold: (isHeld) => setHeld(isHeld ? { row, at } : undefined) }}
            >
              <tr>
                {columns.map(({ title, kind, cell }) => (
                  <td key={title} data-kind={kind} data-title={title}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            </RowContext>
          ))}
        </tbody>
      </table>
      <More more={more} />
    </div>
  );
}

/** A row's name, with a mark before it and a line under it. */
export function Subject({
  mark,
  detail,
  children,
}: {
  mark?: ReactNode;
  detail?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="subject">
      {mark}
      <div>
        <span className="subject-name">{children}</span>
        {detail && <small>{detail}</small>}
      </div>
    </div>
  );
}
