// What is kept by a test's name follows it to a new one.
import { baselineKeyOf, type StoredTest, type StoredTests } from '@qa-agent/platform/database';
import type { Test } from '@qa-agent/proto';
import { historyKeyOf } from '@qa-agent/storage/records';
import { stepKeyOf } from '../console/digest.ts';
import type { Parts } from '../parts.ts';

/** Of the tests that suites have their own copies of. */
export async function namesInSuites({ suites }: Pick<Parts, 'suites'>, project: string): Promise<Set<string>> {
  const names = new Set<string>();
  for (const suite of (await suites.settings(project)).keys())
    for (const { name } of (await suites.upload(project, suite))?.bundle?.tests ?? []) names.add(name);
  return names;
}

/** Of its passing runs and of its baselines, before and after its renaming. */
function historyKeysOf(test: Test, from: string): [string, string][] {
  const place = { target: test.target?.name ?? '', variant: test.variant };
  return [
    [historyKeyOf({ ...test, name: from }), historyKeyOf(test)],
    [baselineKeyOf({ ...place, test: from }), baselineKeyOf({ ...place, test: test.name })],
  ];
}

/** After an edit of the stored tests. `before` is their list from before it. */
export async function followNames(
  parts: Pick<Parts, 'suites'>,
  project: string,
  tests: StoredTests,
  before: StoredTest[],
): Promise<void> {
  const now = new Map((await tests.list()).map(({ id, name }) => [id, name]));
  const [oldNames, newNames] = [new Set(before.map(({ name }) => name)), new Set(now.values())];
  // A name that has passed from one file to another is still the same test.
  const gone = before.filter(({ name }) => !newNames.has(name));
  const copied = gone.length > 0 ? await namesInSuites(parts, project) : new Set();
  for (const { id, name: from } of gone) {
    const [to, isStillUsed] = [now.get(id), copied.has(from)];
    if (to === undefined || oldNames.has(to)) {
      if (!isStillUsed) await tests.former.noteGone(from);
      continue;
    }
    const variants = (await tests.package(id))?.upload?.bundle?.tests ?? [];
    const keys = new Map(variants.flatMap((test) => historyKeysOf(test, from)));
    await tests.former.rename({ from, to, historyKeys: [...keys], stepKeyOf, isStillUsed });
  }
}
