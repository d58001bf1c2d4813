import type { ReactNode } from 'react';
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
  if (rows.length === 0) return empty;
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
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, kind, cell }) => (
                <td key={title} data-kind={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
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
