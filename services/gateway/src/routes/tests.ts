import { toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { editTests, type StoredTest, StoredTests } from '@qa-agent/platform/database';
import { BundleUploadSchema, PhonePlatform } from '@qa-agent/proto';
import { FileProblems } from '@qa-agent/test-language';
import { answers, callerOf, inProject, jsonBody, message, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { checkUpload, storeUpload, uploadBytes } from '../read-upload.ts';
import { runView, startRun } from '../start-run.ts';
import { draftFormat, testView, viewOfTest } from '../stored-tests/formats.ts';
import { checkRevision, compileEdit, saveTest } from '../stored-tests/save-test.ts';
import { pushFormat, takePush } from '../stored-tests/take-push.ts';
import { idempotencyKey, idempotent } from './runs.ts';

const testsPath = '/v1/projects/{project}/tests';
const inTest = inProject.extend({ id: z.string().max(100) });
const atRevision = z.strictObject({ revision: z.string() });
const removal = z.object({ path: z.string(), repository: z.string(), blob: z.string(), by: z.string() });
const noSuchTest = 'there is no such test';

const findTest = async (tests: StoredTests, id: string): Promise<StoredTest> =>
  (await tests.get(id)) ?? refuse(404, noSuchTest);

function addReadingRoutes(app: OpenAPIHono, { access, database }: Parts): void {
  const reading = { method: 'get', ...needs(access, 'viewer') } as const;
  app.openapi(
    {
      ...reading,
      path: testsPath,
      summary: 'List stored tests',
      request: { params: inProject },
      responses: answers('The tests, by path.', z.object({ tests: z.array(testView), removed: z.array(removal) })),
    },
    async (context) => {
      const tests = new StoredTests(database, context.req.valid('param').project);
      return context.json({ tests: (await tests.list()).map(viewOfTest), removed: await tests.removed() });
    },
  );

  const texts = { source: z.string(), sources: z.record(z.string(), z.string()), files: z.array(z.string()) };
  app.openapi(
    {
      ...reading,
      path: `${testsPath}/{id}`,
      summary: 'Get a test with its text',
      request: { params: inTest },
      responses: answers('The test.', testView.extend(texts)),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      const tests = new StoredTests(database, project);
      // In this order, so that the revision is never newer than the text.
      const test = await findTest(tests, id);
      const { sources, upload } = (await tests.package(id)) ?? refuse(404, noSuchTest);
      const files = Object.keys(upload?.bundle?.files ?? {});
      return context.json({ ...viewOfTest(test), source: sources[test.path] ?? '', sources, files });
    },
  );

  const library = z.object({
    targets: z.array(z.object({ name: z.string(), url: z.string(), platform: z.string() })),
    skills: z.array(z.object({ name: z.string(), path: z.string() })),
  });
  app.openapi(
    {
      ...reading,
      path: '/v1/projects/{project}/library',
      summary: 'List the targets and skills that repositories have pushed',
      request: { params: inProject },
      responses: answers('What a test or a gate may name.', library),
    },
    async (context) => {
      const { targets, skills } = await new StoredTests(database, context.req.valid('param').project).library();
      return context.json({
        targets: targets.map(({ name, url, mobile }) => ({
          name,
          url,
          platform: mobile ? PhonePlatform[mobile.platform]?.toLowerCase() : 'web',
        })),
        skills: Object.keys(skills).map((path) => ({ name: path.replace(/^.*\/|\.skill\.ya?ml$/gi, ''), path })),
      });
    },
  );
}

function addEditingRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;
  const options = { approve: z.boolean().optional(), takeOver: z.boolean().optional() };
  app.openapi(
    {
      method: 'put',
      path: testsPath,
      summary: 'Store a test whose master is the console',
      ...needs(access, 'author', uploadBytes),
      request: { params: inProject, body: jsonBody(draftFormat.extend({ ...atRevision.shape, ...options })) },
      responses: answers('The test.', testView),
    },
    async (context) => {
      const saving = { ...context.req.valid('json'), ...context.req.valid('param'), by: callerOf(context).name };
      const test = await saveTest(parts, saving);
      noteActivity(context, saving.approve ? 'saved and approved the test' : 'saved the test', test.name);
      return context.json(viewOfTest(test));
    },
  );

  const problem = z.object({ file: z.string(), line: z.number(), column: z.number(), cause: z.string() });
  app.openapi(
    {
      method: 'post',
      path: `${testsPath}/check`,
      summary: 'Compile a test, and store nothing',
      ...needs(access, 'author', uploadBytes),
      request: { params: inProject, body: jsonBody(draftFormat) },
      responses: answers(
        'Its problems, or what to run.',
        z.object({ problems: z.array(problem), upload: message(BundleUploadSchema).optional() }),
      ),
    },
    async (context) => {
      const tests = new StoredTests(database, context.req.valid('param').project);
      try {
        const { upload } = await compileEdit(tests, context.req.valid('json'));
        return context.json({ problems: [], upload: upload && (toJson(BundleUploadSchema, upload) as object) });
      } catch (error) {
        if (!(error instanceof FileProblems)) throw error;
        return context.json({ problems: error.problems });
      }
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${testsPath}/{id}/approve`,
      summary: 'Let suites take a test',
      ...needs(access, 'author'),
      request: { params: inTest, body: jsonBody(atRevision) },
      responses: answers('The test.', testView),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      const approved = await editTests(parts.database, project, async (tests) => {
        const test = await findTest(tests, id);
        checkRevision(test.path, test, context.req.valid('json').revision);
        await tests.approve(id, callerOf(context).name);
        return findTest(tests, id);
      });
      noteActivity(context, 'approved the test', approved.name);
      return context.json(viewOfTest(approved));
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: `${testsPath}/{id}`,
      summary: 'Remove a test whose master is the console',
      ...needs(access, 'author'),
      request: { params: inTest, query: atRevision },
      responses: answers('Removed.', undefined, 204),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      await editTests(parts.database, project, async (tests) => {
        const test = await findTest(tests, id);
        checkRevision(test.path, test, context.req.valid('query').revision);
        if (test.master === 'repository')
          refuse(409, `the master of ${test.path} is the repository ${test.repository}; remove it there`);
        await tests.remove(id);
        noteActivity(context, 'removed the test', test.name);
      });
      return context.body(null, 204);
    },
  );
}

export function addTestRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database, artifacts } = parts;
  addReadingRoutes(app, parts);
  addEditingRoutes(app, parts);

  const broken = z.array(z.object({ path: z.string(), problem: z.string() }));
  app.openapi(
    {
      method: 'post',
      path: `${testsPath}/push`,
      summary: "Apply a repository's changes, all or none",
      ...needs(access, 'author', uploadBytes),
      request: { params: inProject, body: jsonBody(pushFormat) },
      responses: answers("The console's tests that no longer compile.", z.object({ broken })),
    },
    async (context) => {
      const push = { ...context.req.valid('json'), ...context.req.valid('param'), by: callerOf(context).name };
      if (push.changes.length > 0) noteActivity(context, `pushed ${push.changes.length} changes from`, push.repository);
      return context.json({ broken: await takePush(parts, push) });
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${testsPath}/{id}/runs`,
      summary: 'Run a test now, approved or not',
      ...needs(access, 'runner'),
      request: { params: inTest, headers: idempotent },
      responses: answers('The run.', runView, 202),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      const { upload } = (await new StoredTests(database, project).package(id)) ?? refuse(404, noSuchTest);
      const bundleKey = await storeUpload(artifacts, checkUpload(upload));
      const occasion = ['api', idempotencyKey(context.req.valid('header'))];
      return context.json(await startRun(parts, occasion, { project, bundleKey, trigger: 'api' }), 202);
    },
  );
}
