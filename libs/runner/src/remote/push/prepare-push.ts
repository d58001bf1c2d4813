import { type Answer, type Api, encode } from '@qa-agent/api';
import { LibrarySchema, TestPackageSchema } from '@qa-agent/proto';
import { notePushed, removalOf, seenBlobs } from './checkout.ts';
import { type Change, planPush } from './plan-push.ts';
import { readPackages } from './read-packages.ts';

export interface PreparedPush {
  /** How many tests the repository has. */
  count: number;
  plan: Change[];
  /** Those of the plan that `apply` makes. */
  changes: Change[];
  /** Answers with the console's tests that no longer compile. */
  apply(): Promise<Broken>;
}

type Broken = Answer<'POST tests/push'>['broken'];

export async function preparePush(
  gateway: Api,
  folder: string,
  repository: string,
  force = false,
): Promise<PreparedPush> {
  const { packages, library } = await readPackages(folder);
  const local = new Map(packages.map((content) => [content.path, content]));
  const { tests, removed } = await gateway('GET tests');
  for (const test of tests.filter(({ master, path }) => master === 'console' && local.has(path)))
    Object.assign(test, await gateway('GET tests/{id}', { id: test.id }));

  let seen: Set<string> | undefined;
  const hasSeen = (blob: string): boolean => {
    seen ??= seenBlobs(folder);
    return force || seen.has(blob);
  };
  const plan = planPush(packages, tests, removed, { repository, hasSeen });
  const changes = plan.filter(({ kind }) => kind === 'add' || kind === 'change' || kind === 'remove');

  async function apply(): Promise<Broken> {
    const body = {
      repository,
      library: encode(LibrarySchema, library),
      changes: changes.map(({ path, revision }) => {
        const content = local.get(path);
        return { path, revision, package: content && encode(TestPackageSchema, content) };
      }),
    };
    const { broken } = await gateway('POST tests/push', { body });
    const gone = tests.filter(({ path }) => changes.some((change) => change.kind === 'remove' && change.path === path));
    // `tests pull` replaces a file that is noted here, so an edit that was left alone must not be.
    const isLeftAlone = (path: string): boolean => plan.some((one) => one.path === path && !changes.includes(one));
    notePushed(folder, [
      ...gone.map(({ path, blobs }) => removalOf(blobs[path] ?? '')),
      ...packages.flatMap(({ path, blobs }) => (isLeftAlone(path) ? [] : Object.values(blobs))),
    ]);
    return broken;
  }
  return { count: packages.length, plan, changes, apply };
}
