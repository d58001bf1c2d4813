// Adds to golden sets, labels their cases and removes them.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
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
import { editGoldenSet, type GoldenSet, type SetPlace } from '@qa-agent/platform/database';
import { type GoldenCase, GoldenCaseSchema } from '@qa-agent/proto';
import type { Context } from 'hono';
import { answers, callerOf, jsonBody, message, needs, noteActivity, readMessage, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { uploadBytes } from '../read-upload.ts';
import {
  caseId,
  caseIn,
  caseJson,
  casePath,
  casesFormat,
  casesIn,
  inCase,
  inSet,
  screenKey,
  setPath,
} from './golden.ts';
import { findRun } from './runs.ts';

const mostCases = 1000;
const word = z.string().trim().min(1).max(100);
const tags = z.array(word).max(50);
const run = z.string().max(200);
const by = word.optional().describe('Recorded beside the name of the caller.');

const adding = z.strictObject({
  run,
  test: z.int().min(0).optional().describe('Only the test at this position.'),
  tags: tags.optional(),
  app: word.optional(),
  falseAlarm: z.boolean().optional().describe('The app was healthy, and the agent was wrong not to pass.'),
  by,
});
const uploading = z.strictObject({ case: message(GoldenCaseSchema), contents: z.record(screenKey, z.base64()) });
const labelling = z.strictObject({
  task: z.int().min(1),
  action: z.int().min(1).optional(),
  wrong: z.boolean().optional(),
  should: z.enum(['pass', 'fail']).optional(),
  element: z.int().min(0).optional(),
  value: z.string().max(10_000).optional(),
  note: z.string().max(1000).optional(),
  by,
});

function asRefusal(error: Error): never {
  if (error.name === 'NoSuchKey') refuse(410, "the run's screens have expired");
  throw error instanceof DatasetProblem ? refuse(400, error.message) : error;
}

/** The caller cannot put a label in another's name. */
function labeller(context: Context, given: string | undefined): string {
  const { name } = callerOf(context);
  return given && given !== name ? `${given}, through ${name}` : name;
}

export function addGoldenEditRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database, runs, artifacts } = parts;
  const posting = { method: 'post', ...needs(access, 'runner') } as const;
  const [newCases, theCase] = [
    answers('The cases that are new.', casesFormat),
    answers('The case.', message(GoldenCaseSchema)),
  ];
  const edit = <Result>(place: SetPlace, work: (set: GoldenSet) => Promise<Result>): Promise<Result> =>
    editGoldenSet(database, place, work).catch(asRefusal);

  async function freezeStored(project: string, id: string, options?: FreezeOptions): Promise<GoldenCase[]> {
    const result = await runs.result(await findRun(parts, { project, run: id }));
    return freezeRun(result, artifacts, options).catch(asRefusal);
  }

  function add(
    place: SetPlace,
    cases: GoldenCase[],
    from: Parameters<typeof addCases>[1],
  ): Promise<{ cases: object[] }> {
    return edit(place, async (set) => {
      if (new Set([...(await set.cases()), ...cases].map(({ id }) => id)).size > mostCases)
        refuse(409, `a set may have ${mostCases} cases`);
      return { cases: (await addCases(cases, from, set)).map(caseJson) };
    });
  }

  app.openapi(
    {
      ...posting,
      path: `${setPath}/runs`,
      summary: 'Freeze a run into a golden set',
      request: { params: inSet, body: jsonBody(adding) },
      responses: newCases,
    },
    async (context) => {
      const [place, body] = [context.req.valid('param'), context.req.valid('json')];
      const cases = await freezeStored(place.project, body.run, { ...body, by: labeller(context, body.by) });
      noteActivity(context, `added ${body.falseAlarm ? 'a false alarm' : 'a run'} to the golden set`, place.set);
      return context.json(await add(place, cases, artifacts));
    },
  );

  app.openapi(
    {
      ...posting,
      ...needs(access, 'runner', uploadBytes),
      path: `${setPath}/cases`,
      summary: 'Add a case and its screens to a golden set',
      request: { params: inSet, body: jsonBody(uploading) },
      responses: newCases,
    },
    async (context) => {
      const [place, { case: json, contents }] = [context.req.valid('param'), context.req.valid('json')];
      const golden = readMessage(GoldenCaseSchema, json);
      if (!caseId.safeParse(golden.id).success || golden.tasks.length === 0 || golden.version > caseFormat)
        refuse(400, `a case needs a plain id, a task, and format ${caseFormat}`);
      const get = async (key: string): Promise<Buffer> =>
        Buffer.from(
          (Object.hasOwn(contents, key) && contents[key]) || refuse(400, 'a screen of the case was not sent'),
          'base64',
        );
      noteActivity(context, 'added a case to the golden set', place.set);
      return context.json(await add(place, [golden], { get }));
    },
  );

  app.openapi(
    {
      ...posting,
      path: `${casePath}/labels`,
      summary: 'Confirm, reject or correct a task or an action',
      request: { params: inCase, body: jsonBody(labelling) },
      responses: theCase,
    },
    async (context) => {
      const [place, body] = [context.req.valid('param'), context.req.valid('json')];
      const labelled = await edit(place, async (set) => {
        await caseIn(set, place.case);
        return applyLabel(set, { ...body, caseId: place.case, by: labeller(context, body.by) });
      });
      noteActivity(context, 'labelled the golden case', place.case);
      return context.json(caseJson(labelled));
    },
  );

  app.openapi(
    {
      ...posting,
      method: 'put',
      path: `${casePath}/tags`,
      summary: "Replace a golden case's tags",
      request: { params: inCase, body: jsonBody(z.strictObject({ tags })) },
      responses: theCase,
    },
    async (context) => {
      const place = context.req.valid('param');
      const tagged = await edit(place, async (set) => {
        const golden = { ...(await caseIn(set, place.case)), tags: [...new Set(context.req.valid('json').tags)] };
        await set.save(golden);
        return golden;
      });
      noteActivity(context, 'tagged the golden case', place.case);
      return context.json(caseJson(tagged));
    },
  );

  app.openapi(
    {
      ...posting,
      path: `${setPath}/stale`,
      summary: 'Flag the tasks that a later run passed by another path',
      request: { params: inSet, body: jsonBody(z.strictObject({ run })) },
      responses: answers('How many were not flagged before.', z.object({ flagged: z.number() })),
    },
    async (context) => {
      const place = context.req.valid('param');
      const later = await freezeStored(place.project, context.req.valid('json').run);
      return context.json({ flagged: await edit(place, (set) => casesIn(set).then(() => flagStale(set, later))) });
    },
  );

  const removing = { method: 'delete', responses: answers('Removed.', undefined, 204) } as const;
  app.openapi(
    {
      ...removing,
      ...needs(access, 'runner'),
      path: casePath,
      summary: 'Remove a golden case',
      request: { params: inCase },
    },
    async (context) => {
      const place = context.req.valid('param');
      await edit(place, async (set) => {
        await caseIn(set, place.case);
        const others = (await set.cases()).filter(({ id }) => id !== place.case);
        await set.keepOnly(
          others.map(({ id }) => id),
          others.flatMap(artifactKeysOf),
        );
      });
      noteActivity(context, 'removed the golden case', place.case);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      ...removing,
      ...needs(access, 'admin'),
      path: setPath,
      summary: 'Remove a golden set',
      request: { params: inSet },
    },
    async (context) => {
      const place = context.req.valid('param');
      await edit(place, (set) => casesIn(set).then(() => set.keepOnly([], [])));
      noteActivity(context, 'removed the golden set', place.set);
      return context.body(null, 204);
    },
  );
}
