// Adds to golden sets, labels their cases and removes them.
import {
  addCases,
  applyLabel,
  artifactKeysOf,
  caseFormat,
  DatasetProblem,
  type FreezeOptions,
  flagStale,
  freezeRun,
} from '@qa-agent/analysis/golden';
import type { Answer } from '@qa-agent/api';
import { caseId } from '@qa-agent/api/contract';
import { editGoldenSet, type GoldenSet, type SetPlace } from '@qa-agent/platform/database';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import type { Context } from 'hono';
import { callerOf, noteActivity, readMessage, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { caseIn, caseJson, casesIn } from './golden.ts';
import { findRun } from './runs.ts';

const mostCases = 1000;

function asRefusal(error: Error): never {
  if (error.name === 'NoSuchKey') refuse(410, "the run's screens have expired");
  throw error instanceof DatasetProblem ? refuse(400, error.message) : error;
}

/** The caller cannot put a label in another's name. */
function labeller(context: Context, given: string | undefined): string {
  const { name } = callerOf(context);
  return given && given !== name ? `${given}, through ${name}` : name;
}

async function freezeStored(parts: Parts, project: string, id: string, options?: FreezeOptions): Promise<GoldenCase[]> {
  const result = await parts.runs.result(await findRun(parts, { project, run: id }));
  return freezeRun(result, parts.artifacts.of(project), options).catch(asRefusal);
}

function add(
  { database }: Parts,
  place: SetPlace,
  cases: GoldenCase[],
  from: Parameters<typeof addCases>[1],
): Promise<Answer<'POST golden/{set}/cases'>> {
  return editGoldenSet(database, place, async (set) => {
    if (new Set([...(await set.cases()), ...cases].map(({ id }) => id)).size > mostCases)
      refuse(409, `a set may have ${mostCases} cases`);
    return { cases: (await addCases(cases, from, set)).map(caseJson) };
  }).catch(asRefusal);
}

export async function addRunToSet(
  parts: Parts,
  place: SetPlace,
  run: string,
  options: FreezeOptions,
): Promise<Answer<'POST golden/{set}/runs'>> {
  const frozen = await freezeStored(parts, place.project, run, options);
  const { cases } = await add(parts, place, frozen, parts.artifacts.of(place.project));
  return { cases, known: frozen.length - cases.length };
}

export function addGoldenEditRoutes(serve: Serve, parts: Parts): void {
  const edit = <Result>(place: SetPlace, work: (set: GoldenSet) => Promise<Result>): Promise<Result> =>
    editGoldenSet(parts.database, place, work).catch(asRefusal);

  serve('POST golden/{set}/runs', async ({ params: place, body }, context) => {
    const added = await addRunToSet(parts, place, body.run, { ...body, by: labeller(context, body.by) });
    if (added.cases.length > 0)
      noteActivity(context, `added ${body.falseAlarm ? 'a false alarm' : 'a run'} to the golden set`, place.set);
    return added;
  });

  serve('POST golden/{set}/cases', async ({ params: place, body: { case: json, contents } }, context) => {
    const golden = readMessage(GoldenCaseSchema, json);
    if (!caseId.safeParse(golden.id).success || golden.tasks.length === 0 || golden.version > caseFormat)
      refuse(400, `a case needs a plain id, a task, and format ${caseFormat}`);
    const get = async (key: string): Promise<Buffer> =>
      Buffer.from(
        (Object.hasOwn(contents, key) && contents[key]) || refuse(400, 'a screen of the case was not sent'),
        'base64',
      );
    const added = await add(parts, place, [golden], { get });
    if (added.cases.length > 0) noteActivity(context, 'added a case to the golden set', place.set);
    return added;
  });

  serve('POST golden/{set}/cases/{case}/labels', async ({ params: place, body }, context) => {
    const labelled = await edit(place, async (set) => {
      await caseIn(set, place.case);
      return applyLabel(set, { ...body, caseId: place.case, by: labeller(context, body.by) });
    });
    noteActivity(context, 'labelled the golden case', place.case);
    return caseJson(labelled);
  });

  serve('PUT golden/{set}/cases/{case}/tags', async ({ params: place, body }, context) => {
    const tagged = await edit(place, async (set) => {
      const golden = { ...(await caseIn(set, place.case)), tags: [...new Set(body.tags)] };
      await set.save(golden);
      return golden;
    });
    noteActivity(context, 'tagged the golden case', place.case);
    return caseJson(tagged);
  });

  serve('POST golden/{set}/stale', async ({ params: place, body }) => {
    const later = await freezeStored(parts, place.project, body.run);
    return { flagged: await edit(place, (set) => casesIn(set).then(() => flagStale(set, later))) };
  });

  serve('DELETE golden/{set}/cases/{case}', async ({ params: place }, context) => {
    await edit(place, async (set) => {
      await caseIn(set, place.case);
      const others = (await set.cases()).filter(({ id }) => id !== place.case);
      await set.keepOnly(
        others.map(({ id }) => id),
        others.flatMap(artifactKeysOf),
      );
    });
    noteActivity(context, 'removed the golden case', place.case);
  });

  serve('DELETE golden/{set}', async ({ params: place }, context) => {
    await edit(place, (set) => casesIn(set).then(() => set.keepOnly([], [])));
    noteActivity(context, 'removed the golden set', place.set);
  });
}
