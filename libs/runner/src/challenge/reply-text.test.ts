import fc from 'fast-check';
import { expect, test } from 'vitest';
import { altered } from './reply-faults.ts';
import { edited, type ReplyText, readReply } from './reply-text.ts';

const read = (type: string, body: string | Buffer) =>
  readReply({ status: 200, headers: [{ name: 'Content-Type', value: type }], body: Buffer.from(body) }) as ReplyText;
const without = (reply: ReplyText, words: string) =>
  reply.without(reply.values.flatMap(({ text, row }) => (text.includes(words) && row ? row : [])));

test('any rows can be taken out of JSON, and leave the rest as it was', () => {
  const rows = fc.array(fc.record({ name: fc.string(), tags: fc.array(fc.string()), gone: fc.boolean() }));
  fc.assert(
    fc.property(rows, fc.constantFrom(0, 2), (items, indent) => {
      const marked = items.map((item) => ({ ...item, gone: item.gone ? 'ÜÜ' : '' }));
      const reply = read('application/json', JSON.stringify({ items: marked, note: ',]' }, null, indent));
      expect(JSON.parse(without(reply, 'ÜÜ'))).toEqual({ items: marked.filter(({ gone }) => !gone), note: ',]' });
    }),
    { seed: 1 },
  );
});

test('a changed value leaves keys and large ids alone', () => {
  const reply = read('application/json', '[{"id": 9007199254740993, "Lamp": "L\\u0061mp"}]');
  const edits = reply.values.filter(({ text }) => text === 'Lamp').map((one) => ({ ...one, text: one.write('"X"') }));
  expect(edited(reply.source, edits)).toBe('[{"id": 9007199254740993, "Lamp": "\\"X\\""}]');
});

test('rows of HTML are items and cards, and no menu or message is one', () => {
  const [menu, message] = ['<nav><li>R&amp;D</li></nav>', '<ul><li class="success">R&amp;D was added</li></ul>'];
  const page = (item: string, card: string) =>
    `${menu}${message}<table>${item}<tr><td>Ops</td></tr></table>${card}<div class="card">Ops</div>`;
  const reply = read('text/html', page('<tr><td><a>R&amp;D</a></td></tr>', '<div class="card"><b>R&amp;D</b></div>'));
  expect(without(reply, 'R&D')).toBe(page('', ''));
});

test('what is not HTML or JSON in UTF-8 is not read', () => {
  const replies = [read('text/html', Buffer.from([0xe9])), read('application/json', '{"a":'), read('text/csv', 'a')];
  expect(replies).toEqual([undefined, undefined, undefined]);
});

test('an altered value keeps its form and none of its words', () => {
  expect(['Buy xylo 2', '$12.50', '2031-01-01', '牛乳'].map(altered)).toEqual([
    'Xuy yylo 1',
    '$12.51',
    '2031-01-02',
    'x乳',
  ]);
});
