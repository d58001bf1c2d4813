import type { GoldenCase, GoldenTask } from '@qa-agent/proto';
import type { CaseStore } from './dataset.ts';
import { isNegative } from './filter.ts';

const pathOf = ({ actions }: GoldenTask): string =>
  JSON.stringify(
    actions
      .filter(({ action }) => !action?.optional)
      .map(({ action }) => {
        const { role, name } = action?.element?.signature ?? {};
        return [action?.kind, role, name];
      }),
  );

// A case with no time is from a laptop, whose runs' ids sort by time.
function isEarlier(one: GoldenCase, other: GoldenCase): boolean {
  return one.recordedAtMs && other.recordedAtMs ? one.recordedAtMs < other.recordedAtMs : one.runId < other.runId;
}

function outdatedTasks(older: GoldenCase, newer: GoldenCase): GoldenTask[] {
  if (older.test !== newer.test || older.variant !== newer.variant || !isEarlier(older, newer)) return [];
  return older.tasks.filter((task) => {
    if (task.stale || isNegative(task)) return false;
    const namesakes = newer.tasks.filter((now) => now.text === task.text && !isNegative(now));
    return namesakes.length > 0 && namesakes.every((now) => pathOf(now) !== pathOf(task));
  });
}

/** Flags the tasks that `later` runs of the same tests passed by another path. Answers how many. */
export async function flagStale(store: CaseStore, later: GoldenCase[]): Promise<number> {
  let flagged = 0;
  for (const older of await store.cases()) {
    const outdated = new Set(later.flatMap((newer) => outdatedTasks(older, newer)));
    for (const task of outdated) task.stale = true;
    if (outdated.size > 0) await store.save(older);
    flagged += outdated.size;
  }
  return flagged;
}
