import { createInterface } from 'node:readline/promises';
import { toJson } from '@bufbuild/protobuf';
import { LibrarySchema, TestPackageSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { exitCodes } from '../../exit.ts';
import { GatewayClient, type ServerOptions } from '../gateway-client.ts';
import { say, table } from '../print.ts';
import { notePushed, removalOf, repositoryName, seenBlobs } from './checkout.ts';
import { planPush, type RemoteTest, type Removal } from './plan-push.ts';
import { readPackages } from './read-packages.ts';

interface PushOptions extends ServerOptions {
  folder: string;
  repository?: string;
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) throw new BadInput('Nothing was pushed. Give --yes to make these changes.');
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Make these changes? [y/N] ').finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.trim());
}

export async function push(options: PushOptions): Promise<number> {
  const { folder, dryRun, yes, force, repository = repositoryName(folder) } = options;
  const gateway = new GatewayClient(options, process.env);
  const { packages, library } = await readPackages(folder);
  const local = new Map(packages.map((content) => [content.path, content]));
  const { tests, removed } = await gateway.json<{ tests: RemoteTest[]; removed: Removal[] }>('/tests');
  for (const test of tests.filter(({ master, path }) => master === 'console' && local.has(path)))
    Object.assign(test, await gateway.json<RemoteTest>(`/tests/${test.id}`));

  let seen: Set<string> | undefined;
  const hasSeen = (blob: string): boolean => {
    seen ??= seenBlobs(folder);
    return force || seen.has(blob);
  };
  const plan = planPush(packages, tests, removed, { repository, hasSeen });
  const changes = plan.filter(({ kind }) => kind === 'add' || kind === 'change' || kind === 'remove');
  const conflicts = plan.filter(({ kind }) => kind === 'conflict');
  const rows = plan.map(({ kind, path, note }) => [kind, path, note]);
  say(`From ${repository}, with ${packages.length} tests:`, ...table(['', 'TEST', ''], rows, 'No test has changed.'));
  // A checkout that is behind would take the targets and skills back too, so none of it goes.
  if (plan.some(({ kind }) => kind === 'behind')) {
    say(
      "Nothing was pushed. Pull first, and in CI fetch the whole history. --force replaces this repository's own tests.",
    );
    return exitCodes.failed;
  }
  const exitCode = conflicts.length > 0 ? exitCodes.failed : exitCodes.ok;
  if (dryRun) return exitCode;
  if (changes.length > 0 && !yes && !(await confirm())) throw new BadInput('Nothing was pushed.');

  const body = {
    repository,
    library: toJson(LibrarySchema, library),
    changes: changes.map(({ path, revision }) => {
      const content = local.get(path);
      return { path, revision, package: content && toJson(TestPackageSchema, content) };
    }),
  };
  const { broken } = await gateway.json<{ broken: { path: string; problem: string }[] }>('/tests/push', {
    method: 'POST',
    body,
  });
  const gone = tests.filter(({ path }) => changes.some((change) => change.kind === 'remove' && change.path === path));
  // `tests pull` replaces a file that is noted here, so an edit that was left alone must not be.
  const isLeftAlone = (path: string): boolean => plan.some((one) => one.path === path && !changes.includes(one));
  notePushed(folder, [
    ...gone.map(({ path, blobs }) => removalOf(blobs[path] ?? '')),
    ...packages.flatMap(({ path, blobs }) => (isLeftAlone(path) ? [] : Object.values(blobs))),
  ]);
  say(
    `Changes made: ${changes.length}.${conflicts.length > 0 ? ` Left alone for a conflict: ${conflicts.length}.` : ''}`,
    ...broken.map(
      ({ path, problem }) => `The console's ${path} no longer compiles, and runs as it last did: ${problem}`,
    ),
  );
  return exitCode;
}
