import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Want } from './choose.ts';
import { readingsOf } from './glossary.ts';
import { withoutLocale } from './locale-prefix.ts';
import { PhraseIndex } from './phrase-index.ts';
import { respeller } from './respell.ts';
import { entryOf, lineUp } from './wordings.ts';

const indexOf = (pairs, locale = 'de') =>
  new PhraseIndex(
    Object.entries(pairs).map(([text, shown]) => entryOf({ text, shown })),
    locale,
  );
const read = (pairs, shown, terms = {}) => readingsOf(indexOf(pairs), shown, { data: new Set(), ...terms });

test.each([
  [{ 'Add {1}': '{1} hinzufügen', user: 'Benutzer' }, 'BENUTZER HINZUFÜGEN', 'Add user'],
  [{ 'By {1}': '{1}', status: 'Статус' }, 'Статус', 'By status'],
  [{ '{1} results': '結果 {1}' }, '結果 2 (5 x)', '2 results (5 x)'],
  [{ Cancel: 'iptal' }, 'İPTAL', 'Cancel'],
  [{ Exit: 'Çıkış' }, 'ÇIKIŞ', 'Exit'],
  [{ Close: 'Schließen' }, 'SCHLIESSEN', 'Close'],
  [{ Save: 'Αποθήκευση' }, 'ΑΠΟΘΗΚΕΥΣΗ', 'Save'],
  [{ Name: 'Nom' }, 'Nom\u202f:', 'Name :'],
  [{ 'Hello {1}': 'مرحبا {1}' }, '\u200fمرحبا \u2068Işık\u2069', 'Hello Işık'],
  [{ '{1} results': '{1} 件', '{1} total': '全 {1} 件' }, '3件(全5件)', '3 results(5 total)'],
  [
    { 'Deleted {1} {2}.': '{1} {2} gelöscht.', 'flat pages': 'flache Seiten' },
    '2 flache Seiten gelöscht.',
    'Deleted 2 flat pages.',
  ],
  [
    { '“{1}” was added.': '「{1}」を追加しました。', 'Edit it.': '編集できます。' },
    '「bob」を追加しました。編集できます。',
    '“bob” was added. Edit it.',
  ],
])('%j reads %s', (pairs, shown, reading) => {
  expect(read(pairs, shown)).toContain(reading);
});

test.each([
  [{ Paid: 'bezahlt' }, 'Nicht bezahlt'],
  [{ '{1} saved': '{1} gespeichert' }, 'Ungespeichert'],
  [{ '{1} saved': '{1} gespeichert', '{1} failed': '{1} nicht gespeichert' }, 'Job nicht gespeichert'],
  [{ Saved: '保存' }, '保存できません'],
])('%j does not lose the negation in %s', (pairs, shown) => {
  expect(read(pairs, shown).filter((text) => /paid|saved/i.test(text))).toEqual([]);
});

test('an absence sees a word among unknown ones, and data is not translated', () => {
  expect(read({ Error: 'Fehler' }, 'Ein Fehler trat auf', { isLenient: true })).toEqual(['Ein Error trat auf']);
  const pairs = { 'Delete {1}': '{1} löschen', Home: 'Start' };
  expect(read(pairs, 'Start löschen', { data: new Set(['start']) })).toEqual(['Delete Start']);
});

test('a message may follow a name, though no other word', () => {
  const pairs = { 'closed this issue {1}': 'hat diesen Issue {1} geschlossen', '{1} issue': '{1} Issue' };
  const terms = { data: new Set(['adalovelace', 'jetzt']) };
  const after = (word) => read(pairs, `${word} hat diesen Issue jetzt geschlossen`, terms).join();
  expect(after('Ada Lovelace')).toContain('Ada Lovelace closed this issue jetzt');
  expect(after('Niemand')).not.toContain('closed this issue');
});

test('a plural form that says its number in words stands for that number', () => {
  const [sources, translations] = [
    [{ texts: ['', ' files'], names: ['n'] }],
    [{ texts: ['ملفان'], names: [], form: '2' }],
  ];
  expect(readingsOf(new PhraseIndex([{ sources, translations }], 'ar'), 'ملفان', { data: new Set() })).toEqual([
    '2 files',
  ]);
});

test('a text with no translation may still have a translated value in it', () => {
  const missing = { sources: [{ texts: ['Add ', ''], names: ['name'] }], translations: [] };
  const index = new PhraseIndex([missing, entryOf({ text: 'user', shown: 'ผู้ใช้' })], 'th');
  expect(readingsOf(index, 'Add ผู้ใช้', { data: new Set() })).toContain('Add user');
});

test('any value in a placeholder comes back as it was', () => {
  const value = fc
    .array(fc.stringMatching(/^[a-zA-ZİßΣ保存0-9$.*(]{1,6}$/), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join(' '));
  const index = indexOf({ 'Order {1} is ready': 'Auftrag „{1}“ ist fertig' });
  fc.assert(
    fc.property(value, (text) => {
      expect(readingsOf(index, `Auftrag „${text}“ ist fertig`, { data: new Set() })).toContain(
        `Order ${text} is ready`,
      );
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each([
  ['de', 'Total $1,234.50', 'Total 1.234,50\u00a0$', true],
  ['de', 'Total $1,234.50', 'Total 1.234,50\u00a0€', false],
  ['de', '1,234 items', '1.234 items', true],
  ['fr', '-9.99', '9,99', false],
  ['ar-EG', '3 results', '٣ results', true],
  ['de', 'Due March 5, 2027', 'Due 5. März 2027', true],
  ['de', 'Due March 5, 2027', 'Due 15. März 2027', false],
  ['ja', '3/5/2027', '2027/03/05', true],
  ['de', '3/5/2027', '3.5.2027', false],
])('in %s, %s is %s: %s', (locale, sought, shown, isSame) => {
  expect(respeller([sought], { sourceLocale: 'en-US', locale })(shown) === sought).toBe(isSame);
});

const lined = (text, shown, want = text, locale = 'de') =>
  lineUp({ text, links: [], locale: 'en-US' }, { text: shown, links: [], locale }, ['dave'], new Want(want));

test.each([
  ['fi', 'ada kommentoi 3 minuuttia sitten', 'ada kommentoi {1}'],
  ['de', 'ada hat vor 1 Minute kommentiert', 'ada hat {1} kommentiert'],
  ['de', 'ada hat 5. März 2027 kommentiert', 'ada hat {1} kommentiert'],
  ['zh-CN', 'ada 评论于3分钟前', 'ada 评论于{1}'],
  ['ko', 'ada 코멘트됨, 3분 전', 'ada 코멘트됨, {1}'],
  ['fa', 'ada دیدگاه ارسال شده ۳ دقیقه پیش', 'ada دیدگاه ارسال شده {1}'],
  ['ga', 'ada trácht -2 min', 'ada trácht {1}'],
  ['pl', 'ada skomentował(-a) 5 minut temu', 'ada skomentował(-a) {1}'],
  ['ro', 'ada nu a comentat 12.03.2027, 14:05', 'ada nu a comentat {1}'],
])('in %s, the time in "%s" is a placeholder', (locale, shown, wording) => {
  expect(lined('ada commented now', shown, 'commented', locale).wording).toEqual({
    text: 'ada commented {1}',
    shown: wording,
  });
});

test('a time stays if the step asks for it, and may be any if the other side is not known for one', () => {
  expect(lined('Due tomorrow', 'Fällig gestern').text).toBe('Due tomorrow');
  expect(lined('Saved 2 minutes ago', 'Soeben gespeichert', 'Saved').text).toBe('Saved […]');
});

test("a number beside a time does not go into the time's placeholder", () => {
  expect(lined('3 seats booked today', 'Gebucht heute: 3 Plätze', '3 seats').wording).toEqual({
    text: '{1} seats booked today',
    shown: 'Gebucht heute: {1} Plätze',
  });
});

test('lining up keeps a wrong number wrong, and refuses a text that has lost the data', () => {
  expect(lined('3 results for dave', 'dave: 2 Treffer')).toEqual({
    text: '2 results for dave',
    wording: { text: '{2} results for {1}', shown: '{1}: {2} Treffer' },
  });
  expect(lined('Hello dave', 'Hallo eve')).toBeUndefined();
});

test.each([
  ['/de/orders', '/orders'],
  ['POST /de-at/orders Save', 'POST /orders Save'],
  ['/en', '/'],
  ['/deals/de', '/deals/de'],
  ['/fr/orders', '/fr/orders'],
])('%s without its locale is %s', (route, bare) => {
  expect(withoutLocale(route, ['en-US', 'de'])).toBe(bare);
});
