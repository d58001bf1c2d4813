export const pageSize = 50;

export interface Page<Row> {
  rows: Row[];
  /** What asks for the next page. Empty on the last. */
  next: string;
}

/** A query asks for one row more than a page, which tells whether there is another. */
export function pageOf<Row>(rows: Row[], cursorOf: (last: Row) => string | number): Page<Row> {
  const last = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  return { rows: rows.slice(0, pageSize), next: last ? String(cursorOf(last)) : '' };
}
