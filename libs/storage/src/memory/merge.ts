import { create, equals } from '@bufbuild/protobuf';
import {
  type Memory,
  MemorySchema,
  type StepMemory,
  StepMemorySchema,
  type TestContracts,
  TestContractsSchema,
} from '@qa-agent/proto';
import { withContracts } from './row-contracts.ts';
import { idOf } from './step-keys.ts';

const stepsByKey = ({ steps }: Memory): Map<string, StepMemory> =>
  new Map(steps.map((step) => [idOf(step) + JSON.stringify(Object.entries(step.onlyFor).sort()), step]));

/** One for each row. */
function contractsByKey({ contracts }: Memory): Map<string, TestContracts> {
  const each = contracts.flatMap((one) =>
    one.rows.length > 0 ? one.rows.map((row) => ({ ...one, rows: [row] })) : one,
  );
  return new Map(each.map((one) => [JSON.stringify([one.file, one.rows]), one]));
}

/** The keys whose entries a run changed, and nobody else has since. */
function ownChanges<Entry>(
  [current, before, after]: Map<string, Entry>[],
  isEqual: (a: Entry, b: Entry) => boolean,
): Set<string> {
  const isSame = (a?: Entry, b?: Entry): boolean => (a && b ? isEqual(a, b) : a === b);
  const keys = [...(after?.keys() ?? []), ...(before?.keys() ?? [])];
  return new Set(
    keys.filter((key) => !isSame(before?.get(key), after?.get(key)) && isSame(before?.get(key), current?.get(key))),
  );
}

/**
 * `current`, with the changes by which a run elsewhere made `after` of `before`. Undefined if that changes nothing.
 * Of two that changed one entry the first wins, as among tests that run side by side.
 */
export function mergeMemory(
  current: Memory | undefined,
  before: Memory | undefined,
  after: Memory,
): Memory | undefined {
  const empty = create(MemorySchema, { key: after.key });
  const three = [current ?? empty, before ?? empty, after] as const;

  const [now, , learned] = three.map(stepsByKey) as [Map<string, StepMemory>, unknown, Map<string, StepMemory>];
  const newSteps = ownChanges(three.map(stepsByKey), (a, b) => equals(StepMemorySchema, a, b));
  const order = new Set([...(newSteps.size > 0 ? learned.keys() : []), ...now.keys()]);
  const steps = [...order].flatMap((key) => (newSteps.has(key) ? learned : now).get(key) ?? []);

  const byRow = three.map(contractsByKey);
  const newContracts = ownChanges(byRow, (a, b) => equals(TestContractsSchema, a, b));
  const contracts = [...newContracts].flatMap((key) => byRow[2]?.get(key) ?? []);
  if (newSteps.size + contracts.length === 0) return undefined;
  return { ...after, steps, contracts: contracts.reduce(withContracts, three[0].contracts) };
}
