// Compares a repository's tests with the cluster's. Whatever was edited elsewhere is left alone.

import type { Removal, TestView } from '@qa-agent/api';
import type { TestPackage } from '@qa-agent/proto';
import { removalOf } from './checkout.ts';

export type RemoteTest = Pick<
  TestView,
  'id' | 'path' | 'name' | 'master' | 'repository' | 'blobs' | 'digest' | 'revision' | 'updatedBy'
> & {
  /** Only needed for a console's test that the repository has too. */
  sources?: Record<string, string>;
};

export type LocalTest = Pick<TestPackage, 'path' | 'sources' | 'blobs' | 'digest'>;

export interface Change {
  /** The last three change nothing. A conflict is an edit here of another master's test; `behind` means that this checkout is. */
  kind: 'add' | 'change' | 'remove' | 'keep' | 'conflict' | 'behind';
  path: string;
  revision: string;
  note: string;
}

export interface Checkout {
  repository: string;
  /** Whether this checkout has ever had a file with this hash. */
  hasSeen(blob: string): boolean;
}

type Outcome = [Change['kind'], string] | undefined;

function withConsole(local: LocalTest, { path, sources = {}, blobs, updatedBy }: RemoteTest): Outcome {
  const isSame = ([name, text]: [string, string]): boolean =>
    local.sources[name] === text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  if (Object.keys(sources).length > 0 && Object.entries(sources).every(isSame))
    return ['change', "it has the console's text, so this repository becomes its master"];
  const advice = `${updatedBy} has edited it in the console; \`qa-agent tests pull ${path}\` brings that here`;
  return [blobs[path] === local.blobs[path] ? 'keep' : 'conflict', advice];
}

function compare(local: LocalTest | undefined, remote: RemoteTest, { repository, hasSeen }: Checkout): Outcome {
  if (remote.master === 'console') return local && withConsole(local, remote);
  if (remote.repository !== repository)
    return local && ['conflict', `its master is the repository ${remote.repository}`];
  const differing = Object.keys({ ...remote.blobs, ...local?.blobs }).filter(
    (name) => remote.blobs[name] !== local?.blobs[name],
  );
  if (local?.digest === remote.digest) return undefined;
  const unseen = differing.find(
    (name) => remote.blobs[name] && (local || name === remote.path) && !hasSeen(remote.blobs[name]),
  );
  if (unseen)
    return ['behind', `${remote.updatedBy} has pushed a version of ${unseen} that this checkout has never had`];
  if (!local) return ['remove', ''];
  const others = differing.filter((name) => name !== remote.path);
  return [
    'change',
    differing.includes(remote.path) ? '' : `through ${others.join(', ') || 'the environment or an import'}`,
  ];
}

function add(local: LocalTest | undefined, removals: Removal[], { repository, hasSeen }: Checkout): Outcome {
  const removal = removals.find((one) => one.path === local?.path && one.repository === repository);
  return removal && !hasSeen(removalOf(removal.blob))
    ? ['behind', `${removal.by} has removed it, and this checkout has never been without it`]
    : ['add', ''];
}

export function planPush(
  locals: LocalTest[],
  remotes: RemoteTest[],
  removals: Removal[],
  checkout: Checkout,
): Change[] {
  const [here, there] = [
    new Map(locals.map((test) => [test.path, test])),
    new Map(remotes.map((test) => [test.path, test])),
  ];
  return [...new Set([...here.keys(), ...there.keys()])].sort().flatMap((path) => {
    const remote = there.get(path);
    const [kind, note = ''] =
      (remote ? compare(here.get(path), remote, checkout) : add(here.get(path), removals, checkout)) ?? [];
    return kind ? [{ kind, path, note, revision: remote?.revision ?? '' }] : [];
  });
}
