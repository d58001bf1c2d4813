import type { Push } from '@qa-agent/api';
import { skillPath } from '@qa-agent/api/contract';
import { editTests, type StoredTests, testIdOfPath } from '@qa-agent/platform/database';
import { type Library, LibrarySchema, type TestPackage, TestPackageSchema } from '@qa-agent/proto';
import { readMessage, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { checkUpload } from '../read-upload.ts';
import { compileTest, draftOf, withPushedChecks } from './compile-test.ts';
import { followNames } from './follow-names.ts';
import { checkNames, checkRevision } from './save-test.ts';

function readLibrary(json: unknown): Library {
  const library = readMessage(LibrarySchema, json);
  const stray = Object.keys(library.skills).find((path) => !skillPath.safeParse(path).success);
  return stray === undefined ? library : refuse(400, `${stray} is not a skill inside the project`);
}

function readPackage(path: string, json: unknown): TestPackage {
  const content = readMessage(TestPackageSchema, json);
  const isSkill = (other: string): boolean => other === path || skillPath.safeParse(other).success;
  if (content.path !== path || !content.sources[path] || !Object.keys(content.sources).every(isSkill))
    refuse(400, `the package for ${path} must hold that test's text, and otherwise only skills`);
  checkUpload(content.upload);
  return content;
}

/** The console's tests follow the repository's targets and skills. */
async function recompileConsoleTests(tests: StoredTests): Promise<{ path: string; problem: string }[]> {
  const [library, problems] = [await tests.library(), []] as [Library, { path: string; problem: string }[]];
  for (const { id, path, master } of await tests.list()) {
    const content = master === 'console' && (await tests.package(id));
    if (!content) continue;
    const outcome = await compileTest(await withPushedChecks(draftOf(content, true), tests), library).then(
      (fresh) => ({ ...fresh, blobs: content.blobs }),
      (error: Error) => ({ problem: error.message }),
    );
    await tests.refresh(id, outcome);
    if ('problem' in outcome) problems.push({ path, ...outcome });
  }
  return problems;
}

/** Applies all of a repository's changes or none. Answers with the console's tests that they have broken. */
export function takePush(
  parts: Pick<Parts, 'database' | 'suites'>,
  { project, by, repository, changes, ...push }: Push & { project: string; by: string },
): Promise<{ path: string; problem: string }[]> {
  const library = readLibrary(push.library);
  return editTests(parts.database, project, async (tests) => {
    const before = await tests.list();
    for (const { path, revision, package: json } of changes) {
      const [id, content] = [testIdOfPath(path), json && readPackage(path, json)];
      const stored = await tests.get(id);
      checkRevision(path, stored, revision);
      if (stored?.master === 'repository' && stored.repository !== repository)
        refuse(409, `the master of ${path} is the repository ${stored.repository}`);
      if (stored?.master === 'console') {
        // A repository gets a test back only by holding the very text that the console has.
        const { sources = {} } = (await tests.package(id)) ?? {};
        const isSame = ([name, text]: [string, string]): boolean =>
          content?.sources[name] === text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
        if (!Object.entries(sources).every(isSame)) refuse(409, `the master of ${path} is the console`);
      }
      if (stored && !content) await tests.noteRemoved(stored, by);
      await (content
        ? tests.put(content, { master: 'repository', repository, by, isApproved: true })
        : tests.remove(id));
    }
    await checkNames(tests);
    await followNames(parts, project, tests, before);
    await tests.putLibrary(repository, library);
    return recompileConsoleTests(tests);
  });
}
