import { expect, test } from 'vitest';
import { planPush } from './plan-push.ts';

const path = 'a.qa.yaml';
const local = (text, skill = 's1') => ({
  path,
  sources: { [path]: text },
  blobs: { [path]: text, skill },
  digest: text + skill,
});
const pushed = (text, fields) => ({ ...local(text), master: 'repository', repository: 'ours', ...fields });
const edited = (text, from) => pushed(from, { master: 'console', digest: '', sources: { [path]: text } });
const removed = { path, repository: 'ours', blob: 'v1' };

test.each([
  ['a new test', local('v1'), undefined, [], 'add'],
  ['no edit', local('v1'), pushed('v1'), [], undefined],
  ['an edit', local('v2'), pushed('v1'), ['v1'], 'change'],
  ["a colleague's edit", local('v1'), pushed('v2'), ['v1'], 'behind'],
  ["a colleague's edit of its skill", local('v1', 's0'), pushed('v1'), ['v1', 's0'], 'behind'],
  ['a deletion', undefined, pushed('v1'), ['v1'], 'remove'],
  ["a colleague's new test", undefined, pushed('v1'), [], 'behind'],
  ["another repository's test", undefined, pushed('v1', { repository: 'theirs' }), ['v1'], undefined],
  ["another repository's path", local('v2'), pushed('v1', { repository: 'theirs' }), ['v1'], 'conflict'],
  ['an edit in the console', local('v1'), edited('v2', 'v1'), ['v1'], 'keep'],
  ['an edit on both sides', local('v3'), edited('v2', 'v1'), ['v1'], 'conflict'],
  ['a deletion of what the console has', undefined, edited('v2', 'v1'), ['v1'], undefined],
  ["the console's text, with other line ends", local('v2\n'), edited('\uFEFFv2\r\n', 'v1'), [], 'change'],
])('%s', (_, here, there, seen, kind) => {
  const checkout = { repository: 'ours', hasSeen: (blob) => seen.includes(blob) };
  expect(planPush(here ? [here] : [], there ? [there] : [], [], checkout)[0]?.kind).toBe(kind);
});

test('a removed test comes back only from a checkout that has been without it', () => {
  const kindWith = (...seen) =>
    planPush([local('v1')], [], [removed], { repository: 'ours', hasSeen: (blob) => seen.includes(blob) })[0].kind;
  expect([kindWith('v1'), kindWith('v1', '-v1')]).toEqual(['behind', 'add']);
});
