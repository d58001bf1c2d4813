// The golden cases that show a bug say what people have decided about it.
import { create } from '@bufbuild/protobuf';
import { isNegative } from '@qa-agent/analysis/golden';
import { BugReviews, editGoldenSet, listGoldenSets } from '@qa-agent/platform/database';
import { type Bug, type BugRecord, type GoldenCase, LabelSchema } from '@qa-agent/proto';
import { HTTPException } from 'hono/http-exception';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { addRunToSet } from '../routes/golden-edits.ts';
import { findRun } from '../routes/runs.ts';

export interface Decided {
  project: string;
  bug: Bug;
  sightings: BugRecord['sightings'];
  isReal: boolean;
  by: string;
}

// A bug keeps only its latest sightings, so its cases are tagged.
const tagPrefix = 'bug:';

/** Answers with why the run could not be kept, if it could not. */
export async function keepLatestRun(parts: Parts, decided: Decided, set: string): Promise<string | undefined> {
  const { project, bug, isReal, by } = decided;
  try {
    const run = await findRun(parts, { project, run: bug.sighting?.runId ?? '' });
    const test = (await parts.runs.result(run)).tests.findIndex(({ bugs, suspicions }) =>
      [...bugs, ...suspicions].some(({ id }) => id === bug.id),
    );
    if (test < 0) refuse(409, 'its test has not ended yet');
    const options = { test, falseAlarm: !isReal, by, tags: [`${tagPrefix}${bug.id}`] };
    const { cases, known } = await addRunToSet(parts, { project, set }, run.id, options);
    return cases.length + known > 0 ? undefined : 'none of its steps reached a verdict';
  } catch (error) {
    return error instanceof HTTPException ? error.message : 'a part of the cluster failed; decide again to retry';
  }
}

export async function relabelCases({ database }: Parts, { project, bug, sightings, by }: Decided): Promise<void> {
  const [tag, reviews] = [`${tagPrefix}${bug.id}`, new BugReviews(database, project)];
  const shows = ({ tags, runId, test, variant }: GoldenCase): boolean =>
    tags.includes(tag) ||
    sightings.some((seen) => seen.runId === runId && seen.test === test && seen.variant === variant);
  const real = await reviews.confirmedIds();
  for (const { name } of await listGoldenSets(database, project)) {
    await editGoldenSet(database, { project, set: name }, async (set) => {
      for (const golden of (await set.cases()).filter(shows)) {
        golden.tags = [...new Set([...golden.tags, tag])];
        // One real bug is enough for a run to have been right to fail.
        const shouldFail = golden.tags.some(
          (one) => one.startsWith(tagPrefix) && real.has(one.slice(tagPrefix.length)),
        );
        for (const task of golden.tasks.filter(isNegative).filter((one) => one.shouldFail !== shouldFail)) {
          const label = create(LabelSchema, { by, atMs: Date.now(), rejected: task.label?.rejected });
          Object.assign(task, { shouldFail, falseAlarm: !shouldFail, label });
        }
        await set.save(golden);
      }
    });
  }
}
