import { expect, test } from 'vitest';
import { migrations } from './migrations.ts';
import { emptiedOtherwise, expiring, kept } from './retention-rules.ts';

test('every table is said to expire, to be emptied otherwise or to be kept, in retention-rules.ts', () => {
  const sql = Object.values(migrations).join('\n');
  const made = [...sql.matchAll(/create\s+(?:unlogged\s+)?table\s+(?:if not exists\s+)?(\w+)/gi)].map(
    ([, name]) => name,
  );
  const declared = [
    ...new Set(expiring.map(({ table }) => table)),
    ...Object.keys(emptiedOtherwise),
    ...Object.keys(kept),
  ];
  expect(declared.sort()).toEqual([...made, 'migrations'].sort());
});

test('each rule has a name of its own, from which its start is known', () => {
  expect(new Set(expiring.map(({ name }) => name)).size).toBe(expiring.length);
});
