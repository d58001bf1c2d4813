import { create } from '@bufbuild/protobuf';
import { CatalogueSchema, Grouping, ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { untranslatedOn } from './locale-flaws.ts';

const phrases = (text) => (text ? [{ texts: text.split('%') }] : []);
const catalogue = create(CatalogueSchema, {
  entries: [
    ['nav.settings', 'Settings', ''],
    ['sign_in', 'Sign in', ''],
    ['left', 'You have % jobs left', ''],
    ['add', 'Add %', ''],
    ['name', 'Name', 'Name'],
    ['save', 'Save draft', 'Entwurf sichern'],
  ].map(([key, source, translation]) => ({ key, sources: phrases(source), translations: phrases(translation) })),
});

function rulesFor(element, background = {}, grouping = Grouping.SECTION) {
  const elements = [
    { role: 'group', parent: -1, grouping },
    { parent: 0, ...element },
  ];
  const known = { catalogue, isSameLanguage: false, wasAtHome: () => true, typed: [], ...background };
  return untranslatedOn(create(ScreenSchema, { elements }), known)
    .map(({ rule }) => rule)
    .join();
}

test.each([
  [{ role: 'button', text: 'Settings' }, 'missing-translation'],
  [{ role: 'text', text: 'You have 3 jobs left' }, 'missing-translation'],
  [{ role: 'button', text: 'Save draft' }, 'untranslated'],
  [{ role: 'textbox', placeholder: 'Written into the page' }, 'untranslated'],
  [{ role: 'link', text: 'nav.settings' }, 'raw-key'],
  [{ role: 'textbox', name: 'Name' }, ''],
  [{ role: 'button', text: 'Entwurf sichern' }, ''],
])('%o is "%s"', (element, rule) => expect(rulesFor(element)).toBe(rule));

test('a toast that says a message in the language of the test is untranslated, however short', () => {
  expect(rulesFor({ role: 'text', text: 'Save draft' }, {}, Grouping.NOTICE)).toBe('untranslated');
  expect(rulesFor({ role: 'text', text: 'Save draft' })).toBe('');
});

test("the app's data is never untranslated, though it may read like the app's words", () => {
  for (const background of [{}, { catalogue: undefined }]) {
    const found = [
      rulesFor({ role: 'link', text: 'Settings' }, background),
      rulesFor({ role: 'link', text: 'Sign in' }, background, Grouping.ITEM),
      rulesFor({ role: 'heading', text: 'Sign in' }, background),
      rulesFor({ role: 'text', text: 'Add a dark mode' }, background),
      rulesFor({ role: 'text', text: 'The printer on the second floor is jammed.' }, background),
      rulesFor({ role: 'button', text: 'Ada Lovelace' }, background),
      rulesFor({ role: 'button', text: 'urgent' }, background),
      rulesFor({ role: 'button', text: 'Holiday plans', expanded: false }, background),
      rulesFor({ role: 'button', text: 'Door is stuck' }, { ...background, typed: ['Door is stuck'] }),
      rulesFor({ role: 'textbox', text: 'Sign in', value: 'Sign in' }, background),
    ];
    expect(found.join('')).toBe('');
  }
});

test("with no catalogue, wording is untranslated where the test's own language showed it too", () => {
  const button = { role: 'button', text: 'Save draft' };
  expect(rulesFor(button, { catalogue: undefined })).toBe('untranslated');
  expect(rulesFor(button, { catalogue: undefined, wasAtHome: () => false })).toBe('');
  expect(rulesFor(button, { isSameLanguage: true })).toBe('');
});
