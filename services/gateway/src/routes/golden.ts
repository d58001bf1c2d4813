// Reads a project's golden sets.
import { toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { filterCases, isNegative, isReviewed } from '@qa-agent/analysis/golden';
import { GoldenSet, listGoldenSets } from '@qa-agent/platform/database';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import { nameFormat } from '../access.ts';
import { answers, inProject, message, needs, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';

export const setPath = '/v1/projects/{project}/golden/{set}';
export const casePath = `${setPath}/cases/{case}`;
export const caseId = z.string().regex(/^[a-z\d][\w.-]{0,99}$/i, 'must be letters, digits, dots and hyphens');
export const screenKey = z.string().regex(/^[a-f\d]{32}\.(jpg|json)$/);
export const inSet = inProject.extend({ set: nameFormat });
export const inCase = inSet.extend({ case: caseId });
export const casesFormat = z.object({ cases: z.array(message(GoldenCaseSchema)) });
export const caseJson = (golden: GoldenCase): object => toJson(GoldenCaseSchema, golden) as object;

const counted = ['cases', 'tasks', 'actions', 'negatives', 'stale', 'reviewed'] as const;
const setView = z.object({
  name: z.string(),
  ...Object.fromEntries(counted.map((name) => [name, z.number()])),
  tags: z.array(z.string()),
  updatedAt: z.iso.datetime(),
});

function countsOf(cases: GoldenCase[]): Record<(typeof counted)[number], number> {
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

export function addGoldenRoutes(app: OpenAPIHono, { access, database }: Parts): void {
  const reading = { method: 'get', ...needs(access, 'viewer') } as const;

  app.openapi(
    {
      ...reading,
      path: '/v1/projects/{project}/golden',
      summary: 'List golden sets',
      request: { params: inProject },
      responses: answers('The sets.', z.object({ sets: z.array(setView) })),
    },
    async (context) => {
      const { project } = context.req.valid('param');
      const sets: object[] = [];
      for (const listed of await listGoldenSets(database, project)) {
        const cases = await new GoldenSet(database, { project, set: listed.name }).cases();
        sets.push({ ...listed, ...countsOf(cases), tags: [...new Set(cases.flatMap(({ tags }) => tags))].sort() });
      }
      return context.json({ sets });
    },
  );

  const query = z.object({
    tag: z.string().optional(),
    test: z.string().optional().describe("A part of the test's name."),
    only: z.enum(['stale', 'negative', 'unreviewed']).optional(),
  });
  app.openapi(
    {
      ...reading,
      path: setPath,
      summary: "Get a golden set's cases",
      request: { params: inSet, query },
      responses: answers('The cases.', casesFormat),
    },
    async (context) => {
      const { tag, test: name, only } = context.req.valid('query');
      const cases = await casesIn(new GoldenSet(database, context.req.valid('param')));
      return context.json({ cases: filterCases(cases, { tags: tag ? [tag] : [], name, only }).map(caseJson) });
    },
  );

  app.openapi(
    {
      ...reading,
      path: casePath,
      summary: 'Get a golden case',
      request: { params: inCase },
      responses: answers('The case.', message(GoldenCaseSchema)),
    },
    async (context) => {
      const place = context.req.valid('param');
      return context.json(caseJson(await caseIn(new GoldenSet(database, place), place.case)));
    },
  );

  app.openapi(
    {
      ...reading,
      path: `${setPath}/artifacts/{key}`,
      summary: "Get a golden set's screenshot or view tree",
      request: { params: inSet.extend({ key: screenKey }) },
      responses: answers('The file.'),
    },
    async (context) => {
      const { key, ...place } = context.req.valid('param');
      const content = await new GoldenSet(database, place).artifacts
        .get(key)
        .catch((error: Error) => (error.name === 'NoSuchKey' ? refuse(404, error.message) : Promise.reject(error)));
      const type = key.endsWith('.jpg') ? 'image/jpeg' : 'application/json';
      return new Response(new Uint8Array(content), {
        headers: { 'content-type': type, 'cache-control': 'private, max-age=86400, immutable' },
      });
    },
  );
}
