import { encode } from '@qa-agent/api';
import { editTests, type StoredTest, StoredTests } from '@qa-agent/platform/database';
import { BundleUploadSchema, PhonePlatform } from '@qa-agent/proto';
import { FileProblems } from '@qa-agent/test-language';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { checkUpload, storeUpload } from '../read-upload.ts';
import type { Serve } from '../serve.ts';
import { startRun } from '../start-run.ts';
import { followNames } from '../stored-tests/follow-names.ts';
import { checkRevision, compileEdit, saveTest } from '../stored-tests/save-test.ts';
import { takePush } from '../stored-tests/take-push.ts';
import { viewOfTest } from '../stored-tests/view.ts';
import { idempotencyKey } from './runs.ts';

const noSuchTest = 'there is no such test';

const findTest = async (tests: StoredTests, id: string): Promise<StoredTest> =>
  (await tests.get(id)) ?? refuse(404, noSuchTest);

function addReadingRoutes(serve: Serve, { database }: Parts): void {
  serve('GET tests', async ({ params: { project } }) => {
    const tests = new StoredTests(database, project);
    return { tests: (await tests.list()).map(viewOfTest), removed: await tests.removed() };
  });

  serve('GET tests/{id}', async ({ params: { project, id } }) => {
    const tests = new StoredTests(database, project);
    // In this order, so that the revision is never newer than the text.
    const test = await findTest(tests, id);
    const { sources, upload } = (await tests.package(id)) ?? refuse(404, noSuchTest);
    const files = Object.keys(upload?.bundle?.files ?? {});
    return { ...viewOfTest(test), source: sources[test.path] ?? '', sources, files };
  });

  serve('GET library', async ({ params: { project } }) => {
    const tests = new StoredTests(database, project);
    const { targets, skills } = await tests.library();
    return {
      checks: [...(await tests.pushedChecks()).keys()].map((name) => name.replace(/\.compiled\.mjs$/, '')),
      targets: targets.map(({ name, url, mobile }) => ({
        name,
        url,
        platform: mobile ? (PhonePlatform[mobile.platform] ?? '').toLowerCase() : 'web',
      })),
      skills: Object.keys(skills).map((path) => ({ name: path.replace(/^.*\/|\.skill\.ya?ml$/gi, ''), path })),
    };
  });
}

function addEditingRoutes(serve: Serve, parts: Parts): void {
  const { database } = parts;
  serve('PUT tests', async ({ params, body }, context) => {
    const saving = { ...body, ...params, by: callerOf(context).name };
    const { test, changes } = await saveTest(parts, saving);
    context.set('changes', changes);
    noteActivity(context, saving.approve ? 'saved and approved the test' : 'saved the test', test.name);
    return viewOfTest(test);
  });

  serve('POST tests/check', async ({ params: { project }, body }) => {
    const tests = new StoredTests(database, project);
    try {
      const { upload } = await compileEdit(tests, body);
      return { problems: [], upload: upload && encode(BundleUploadSchema, upload) };
    } catch (error) {
      if (!(error instanceof FileProblems)) throw error;
      return { problems: error.problems };
    }
  });

  serve('POST tests/{id}/approve', async ({ params: { project, id }, body }, context) => {
    const approved = await editTests(parts.database, project, async (tests) => {
      const test = await findTest(tests, id);
      checkRevision(test.path, test, body.revision);
      await tests.approve(id, callerOf(context).name);
      return findTest(tests, id);
    });
    noteActivity(context, 'approved the test', approved.name);
    return viewOfTest(approved);
  });

  serve('DELETE tests/{id}', async ({ params: { project, id }, query }, context) => {
    await editTests(parts.database, project, async (tests) => {
      const test = await findTest(tests, id);
      checkRevision(test.path, test, query.revision);
      if (test.master === 'repository')
        refuse(409, `the master of ${test.path} is the repository ${test.repository}; remove it there`);
      await tests.remove(id);
      await followNames(parts, project, tests, [test]);
      noteActivity(context, 'removed the test', test.name);
    });
  });
}

export function addTestRoutes(serve: Serve, parts: Parts): void {
  const { database, artifacts } = parts;
  addReadingRoutes(serve, parts);
  addEditingRoutes(serve, parts);

  serve('POST tests/push', async ({ params, body }, context) => {
    const push = { ...body, ...params, by: callerOf(context).name };
    if (push.changes.length > 0) noteActivity(context, 'pushed changes from', push.repository);
    context.set(
      'changes',
      push.changes.map(({ path, package: content }) => `${content ? 'stored' : 'removed'} ${path}`),
    );
    return { broken: await takePush(parts, push) };
  });

  serve('POST tests/{id}/runs', async ({ params: { project, id }, headers }) => {
    const { upload } = (await new StoredTests(database, project).package(id)) ?? refuse(404, noSuchTest);
    const bundleKey = await storeUpload(artifacts.of(project), checkUpload(upload));
    const occasion = ['api', idempotencyKey(headers)];
    return startRun(parts, occasion, { project, bundleKey, trigger: 'api' });
  });
}
