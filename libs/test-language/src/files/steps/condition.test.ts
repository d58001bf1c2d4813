import { expect, test } from 'vitest';
import { toPlaywright } from '../../playwright/spec.ts';
import { load, problemsOf, withSteps } from '../testing/sample-project.ts';

const steps = `  - if: { see: { test-id: banner } }
    then:
      - { tap: Accept, nth: 2 }
      - { if: { not-see: Thanks }, then: [reload] }
  - { upload: [a.txt, b.txt], into: { css: "#drop" } }`;
const files = { ...withSteps(steps), 'a.txt': 'a', 'b.txt': 'b', '._a.qa.yaml': new Uint8Array([0, 5, 22, 7]) };

test('the steps of an if follow it, one level further in', async () => {
  const [{ steps: read }] = (await load(files)).tests;
  expect(read.map(({ depth, text }) => `${depth} ${text}`)).toEqual([
    '0 if: { see: { test-id: banner } }',
    '1 tap: Accept, nth: 2',
    '1 if: { not-see: Thanks }',
    '2 reload',
    '0 upload: [a.txt, b.txt], into: { css: #drop }',
  ]);
});

test('a spec has the same branches, selectors and files', async () => {
  const { spec, omissions } = await toPlaywright(await load(files), { load: async () => ({}) });
  expect(omissions).toEqual([]);
  expect(spec).toMatch(
    /if \(!\(await holds\(.*data-testid="banner".*return;\n.*\n.*'Accept', \{ nth: 2 \}[\s\S]*await holds[\s\S]*\.reload/,
  );
  expect(spec).toContain("locator('#drop'))), ['a.txt', 'b.txt'])");
});

test.each([
  ['{ if: Accept, then: [back] }', '"if" takes one check'],
  ['{ if: { tap: Accept }, then: [back] }', '"if" takes one check'],
  ['{ if: { see: Accept } }', '"then" is missing'],
  ['{ if: { see: Accept }, then: [back], else: [back] }', 'unknown key "else"'],
  ['{ if: { see: Accept }, then: [{ see: "${nobody}" }] }', 'unknown variable "nobody"'],
  ['{ do: Pay, via: [{ if: { see: A }, then: [back] }] }', '"via" holds only exact'],
  ['{ tap: { xpath: //a } }', /test-id/],
  ['{ tap: { css: a, test-id: b } }', 'needs either'],
  ['{ tap: Save, nth: 0 }', 'above 0'],
  ['{ upload: [], into: Files }', /file/],
])('refuses %s', async (step, cause) => {
  expect((await problemsOf(withSteps(`  - ${step}`)))[0]).toMatch(cause);
});
