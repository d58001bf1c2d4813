// Reads a project's golden sets.
import { filterCases, isNegative, isReviewed } from '@qa-agent/analysis/golden';
import { encode, type GoldenSetView, type JsonOf } from '@qa-agent/api';
import { GoldenSet, listGoldenSets } from '@qa-agent/platform/database';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

export const caseJson = (golden: GoldenCase): JsonOf<typeof GoldenCaseSchema> => encode(GoldenCaseSchema, golden);

function countsOf(cases: GoldenCase[]): Omit<GoldenSetView, 'name' | 'tags' | 'updatedAt'> {
  const tasks = cases.flatMap((golden) => golden.tasks);
  return {
    cases: cases.length,
    tasks: tasks.length,
    actions: tasks.flatMap(({ actions }) => actions).length,
    negatives: tasks.filter(isNegative).length,
    stale: tasks.filter(({ stale }) => stale).length,
    reviewed: tasks.filter(isReviewed).length,
  };
}

export async function casesIn(set: GoldenSet): Promise<GoldenCase[]> {
  const cases = await set.cases();
  return cases.length > 0 ? cases : refuse(404, 'there is no such golden set');
}

export async function caseIn(set: GoldenSet, id: string): Promise<GoldenCase> {
  return (await set.cases(id))[0] ?? refuse(404, 'there is no such case');
}

export function addGoldenRoutes(serve: Serve, { database }: Parts): void {
  serve('GET golden', async ({ params: { project } }) => {
    const sets: GoldenSetView[] = [];
    for (const listed of await listGoldenSets(database, project)) {
      const cases = await new GoldenSet(database, { project, set: listed.name }).cases();
      sets.push({
        ...listed,
        updatedAt: listed.updatedAt.toISOString(),
        ...countsOf(cases),
        tags: [...new Set(cases.flatMap(({ tags }) => tags))].sort(),
      });
    }
    return { sets };
  });

  serve('GET golden/{set}', async ({ params, query: { tag, test: name, only } }) => {
    const cases = await casesIn(new GoldenSet(database, params));
    return { cases: filterCases(cases, { tags: tag ? [tag] : [], name, only }).map(caseJson) };
  });

  serve('GET golden/{set}/cases/{case}', async ({ params: place }) => {
    return caseJson(await caseIn(new GoldenSet(database, place), place.case));
  });

  serve('GET golden/{set}/artifacts/{key}', async ({ params: { key, ...place } }) => {
    const content = await new GoldenSet(database, place).artifacts
      .get(key)
      .catch((error: Error) => (error.name === 'NoSuchKey' ? refuse(404, error.message) : Promise.reject(error)));
    const type = key.endsWith('.jpg') ? 'image/jpeg' : 'application/json';
    return new Response(new Uint8Array(content), {
      headers: { 'content-type': type, 'cache-control': 'private, max-age=86400, immutable' },
    });
  });
}
