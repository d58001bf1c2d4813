import { create } from '@bufbuild/protobuf';
import { RunResultSchema, TestResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { bugsIn, gridOf, momentsOf, whereIn } from './grid.ts';
import { languageLines } from './lines.ts';

const result = (name, variant, more = {}) => {
  const [locale] = variant.split(' ');
  const sourceLocale = locale === 'en' ? '' : 'en';
  return create(TestResultSchema, { name, variant, locale, sourceLocale, verdict: Verdict.PASSED, ...more });
};

test("a row is a test with its other choices, and the tests' own language comes first", () => {
  const grid = gridOf([result('a', 'fr'), result('a', 'en'), result('a', 'de admin'), create(TestResultSchema)]);
  expect(grid.locales).toEqual(['en', 'de', 'fr']);
  expect(grid.rows.map(({ title, cells }) => [title, [...cells.keys()]])).toEqual([
    ['a', ['fr', 'en']],
    ['a (admin)', ['de']],
  ]);
  expect(gridOf([result('a', 'en')])).toBeUndefined();
});

test('a bug or a finding is listed once, with its locales', () => {
  const failed = (...ids) => ({ verdict: Verdict.FAILED, bugs: ids.map((id) => ({ id })) });
  const findings = [{ rule: 'missing-translation', identity: 'save', message: '"Save" has no translation' }];
  const tests = [
    result('a', 'en', failed('all')),
    result('a', 'de', { ...failed('all', 'one'), findings }),
    result('b', 'fr', { findings }),
  ];
  expect(bugsIn(gridOf(tests)).map((bug) => [bug.item.id, whereIn(bug)])).toEqual([
    ['all', 'every locale'],
    ['one', 'de'],
  ]);
  expect(languageLines(create(RunResultSchema, { tests }))).toEqual([
    'Locales: 1 of 3 passed (not en, de), 1 finding',
    '  de, fr: "Save" has no translation',
  ]);
});

test('a step lines up across locales, though one of them skipped a skill and missed its element', () => {
  const tap = { location: { file: 'a', line: 3 }, actions: [{}] };
  const whole = result('a', 'en', { steps: [{ location: { file: 'skill', line: 3 }, actions: [{}] }, tap] });
  const missed = result('a', 'de', { steps: [{ ...tap, actions: [], screen: {} }] });
  expect(momentsOf(missed).map(({ key }) => key)).toEqual([momentsOf(whole)[1].key]);
});
