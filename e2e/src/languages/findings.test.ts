import { expect, test } from 'vitest';
import { Project } from '../harness/project.ts';
import { serveNotes } from './notes-site.ts';

test('faults of translation are found on the way, and a bug is one bug in all its locales', async () => {
  const broken = new Set<string>();
  const project = new Project((await serveNotes(broken)).files);
  const tests = await project.runAll({ workers: 1 });
  expect(
    tests.map(({ variant, verdict, findings }) => [variant, verdict, ...findings.map(({ rule }) => rule).sort()]),
  ).toEqual([
    ['en-US', 'passed'],
    ['de', 'passed', 'clipped', 'missing-translation'],
    ['fr', 'passed', 'placeholder', 'raw-key'],
    ['ar', 'passed', 'direction'],
  ]);
  expect(tests[1].findings.map(({ message }) => message)).toContain('"Share this note" (share) has no translation');

  broken.add('de').add('en');
  const [inGerman] = (await project.run({ variant: ['de'] })).bugs;
  const [inEnglish] = (await project.run({ variant: ['en-US'] })).bugs;
  expect(inGerman.title).toMatch(/500.* \(in de\)$/);
  expect(inEnglish).toMatchObject({ id: inGerman.id, sightings: 2, title: expect.not.stringContaining('(in') });
});
