// Each row of a test's `data` has its own outcomes. Rows with the same ones share an entry, so a file stays small.
import { equals } from '@bufbuild/protobuf';
import { type TestContracts, TestContractsSchema } from '@qa-agent/proto';

// A row that is edited or removed leaves its id behind. Above this many, ids go, and their rows are learned again.
const mostRows = 5000;

/** With no `row`, whether it is of a test that has no data. */
export const coversRow = ({ rows }: TestContracts, row: string | undefined): boolean =>
  row ? rows.includes(row) : rows.length === 0;

const compare = (a = '', b = ''): number => Number(a > b) - Number(a < b);

/** `own` takes the place of what its file, or its rows, did before. */
export function withContracts(all: TestContracts[], own: TestContracts): TestContracts[] {
  const others = all.flatMap((one) => {
    if (one.file !== own.file) return one;
    const rows = own.rows.length > 0 ? one.rows.filter((row) => !own.rows.includes(row)) : [];
    return rows.length > 0 ? { ...one, rows } : [];
  });
  const twin = others.find((one) => equals(TestContractsSchema, { ...one, rows: [] }, { ...own, rows: [] }));
  const rows = [...(twin?.rows ?? []), ...own.rows].slice(-mostRows).sort();
  return [...others.filter((one) => one !== twin), { ...own, rows }].sort(
    (a, b) => compare(a.file, b.file) || compare(a.rows[0], b.rows[0]),
  );
}
