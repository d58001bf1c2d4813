import type { Draft } from '@qa-agent/api';
import { editTests, type StoredTest, type StoredTests, testIdOfPath } from '@qa-agent/platform/database';
import type { TestPackage } from '@qa-agent/proto';
import { FileProblems } from '@qa-agent/test-language';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { compileTest, draftOf, withPushedChecks } from './compile-test.ts';
import { describeEdit } from './describe-edit.ts';
import { followNames } from './follow-names.ts';

export interface Saving extends Draft {
  project: string;
  by: string;
  /** What is stored must still be at this revision. Empty for a new test. */
  revision: string;
  approve?: boolean;
  /** Makes the console the master of a repository's test. */
  takeOver?: boolean;
}

export function checkRevision(path: string, stored: StoredTest | undefined, revision: string): void {
  if ((stored?.revision ?? '') === revision) return;
  if (!stored) refuse(409, `${path} has been removed meanwhile`);
  refuse(
    409,
    revision
      ? `the test "${stored.name}" was changed meanwhile by ${stored.updatedBy}, so nothing was done`
      : `there is a test at ${path} already`,
  );
}

/** Memory, mutes and history are kept by name. */
export async function checkNames(tests: StoredTests): Promise<void> {
  const paths = new Map<string, string>();
  for (const { name, path } of await tests.list()) {
    if (paths.has(name)) refuse(409, `two tests would be named "${name}" (${paths.get(name)} and ${path}); rename one`);
    paths.set(name, path);
  }
}

/** With the skills and files that the stored test has already. Throws `FileProblems`. */
export async function compileEdit(tests: StoredTests, draft: Draft): Promise<TestPackage> {
  const id = testIdOfPath(draft.path);
  const [stored, content] = [await tests.get(id), await tests.package(id)];
  const kept = content && draftOf(content, stored?.master === 'console');
  const whole = { ...draft, skills: { ...kept?.skills, ...draft.skills }, files: { ...kept?.files, ...draft.files } };
  return compileTest(await withPushedChecks(whole, tests), await tests.library());
}

/** The answer to a save was lost, and the same person asks again. */
function isRepeat(saving: Saving, stored: StoredTest, content: TestPackage | undefined): boolean {
  const { path, source, skills, files, by, approve = false } = saving;
  const kept = content && draftOf(content, true);
  return (
    stored.master === 'console' &&
    stored.updatedBy === by &&
    approve === (stored.approvedAt !== null) &&
    Object.entries({ ...skills, [path]: source }).every(([name, text]) => content?.sources[name] === text) &&
    Object.entries(files ?? {}).every(([name, base64]) => kept?.files?.[name] === base64)
  );
}

/** Stores a test whose master is the console. `changes` is false if it was stored so already. */
export function saveTest(
  parts: Pick<Parts, 'database' | 'suites'>,
  saving: Saving,
): Promise<{ test: StoredTest; changes: string[] | false }> {
  const { project, path, by, revision, approve = false, takeOver } = saving;
  const id = testIdOfPath(path);
  return editTests(parts.database, project, async (tests) => {
    const [stored, old, before] = [await tests.get(id), await tests.package(id), await tests.list()];
    if (stored && stored.revision !== revision && isRepeat(saving, stored, old))
      return { test: stored, changes: false };
    checkRevision(path, stored, revision);
    const { master, repository = '', blobs = {} } = stored ?? {};
    if (master === 'repository' && !takeOver)
      refuse(409, `the master of ${path} is the repository ${repository}; edit it there, or take it over`);
    const content = await compileEdit(tests, saving).catch((error: unknown) =>
      error instanceof FileProblems ? refuse(400, error.message) : Promise.reject(error),
    );
    // The blobs stay, so that `qa-agent push` can tell whether the repository's copy has changed too.
    await tests.put({ ...content, blobs }, { master: 'console', repository, by, isApproved: approve });
    await checkNames(tests);
    await followNames(parts, project, tests, before);
    return { test: (await tests.get(id)) ?? refuse(404, 'the test is gone'), changes: describeEdit(old, content) };
  });
}
