// The order in which a matrix runs, so that a test is learned once.
import type { Test } from '@qa-agent/proto';

/** For each test, the positions of the variants that it starts from, which have to end first. */
export function basesAmong(tests: Test[]): number[][] {
  const keyOf = ({ location, name }: Test, variant: string, row = ''): string =>
    JSON.stringify([location?.file, name, variant, row]);
  const firsts = new Map<string, number>();
  for (const [position, test] of tests.entries()) {
    for (const key of [keyOf(test, test.variant, test.row?.id), keyOf(test, test.variant)])
      if (!firsts.has(key)) firsts.set(key, position);
  }
  return tests.map((test) =>
    test.startsFrom.flatMap(
      (base) => firsts.get(keyOf(test, base, test.row?.id)) ?? firsts.get(keyOf(test, base)) ?? [],
    ),
  );
}
