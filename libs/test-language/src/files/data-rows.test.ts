import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable } from './csv.ts';
import { load, problemsOf } from './testing/sample-project.ts';

const cellsOf = (saved) => {
  const table = readTable(Buffer.from(saved));
  return table.refusal ?? [table.header, ...table.rows].map(({ cells }) => cells);
};

describe('a CSV file', () => {
  test.each([
    ['a BOM, semicolons, CRLF and blank rows', '\uFEFF;\r\nid;price\r\n\r\n;\r\n007;1,5\r\n;;\r\n'],
    ['tabs in UTF-16', Buffer.from('\uFEFFid\tprice\r\n007\t1,5\r\n', 'utf16le')],
    ["Excel's separator line", 'sep=;\r\nid;price\r\n007;1,5'],
    ['quotes, and the line ends of an old Mac', '"id","price"\r"007","1,5"\r'],
    ['spaces after its commas', 'id, price\n007, "1,5"\n'],
  ])('is read with %s', (_, saved) => {
    expect(cellsOf(saved)).toEqual([
      ['id', 'price'],
      ['007', '1,5'],
    ]);
  });

  test('takes a comma for text where the header shows that it divides nothing', () => {
    expect(cellsOf('price\n1,5\n')).toEqual([['price'], ['1,5']]);
    expect(cellsOf('id;Name, first\n1;Ada\n')[1]).toEqual(['1', 'Ada']);
    expect(cellsOf('a,b\n5" nail, x \n')[1]).toEqual(['5" nail', ' x ']);
  });

  test.each([
    ['a,b\n1,2,3', 'more cells'],
    ['a,b\n"1,2', 'never closed'],
    ['a,b\n', 'at least one row'],
    ['a,b;c\n1,2;3', 'both commas and semicolons'],
    [Buffer.from('name\nRené', 'latin1'), 'CSV UTF-8'],
  ])('%j is refused', (saved, cause) => expect(cellsOf(saved)).toContain(cause));

  test('gives back any cells, however they were saved', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'07a é,;\t"\n|'), maxLength: 5 });
    const rows = fc.array(
      fc.tuple(
        cell.map((text) => `0${text}`),
        cell,
      ),
      { minLength: 1, maxLength: 4 },
    );
    fc.assert(
      fc.property(rows, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n'), (given, separator, end) => {
        const quoted = (text) =>
          /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
        const all = [['a', 'b'], ...given];
        expect(cellsOf(all.map((cells) => cells.map(quoted).join(separator)).join(end))).toEqual(all);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

const withData = (data, rest = '') => ({
  'tests/a.qa.yaml': `url: http://localhost:3000\ndata: ${data}\n${rest}\nsteps: [{ see: "\${firstName} \${id}" }]`,
});
const variablesOf = ({ tests }) => tests.map(({ variables }) => variables.map(({ name, value }) => `${name}=${value}`));

test("a file's columns set the variables that the test names, and a row keeps its id when it moves", async () => {
  const read = (csv) => load({ ...withData('people.csv'), 'tests/people.csv': csv });
  const bundle = await read('Password;First name;ID;Notes (ours)\nhunter2;Ada;007;x\nhunter3;Bob');
  expect(variablesOf(bundle)).toEqual([
    ['Password=hunter2', 'firstName=Ada', 'id=007'],
    ['Password=hunter3', 'firstName=Bob', 'id='],
  ]);
  expect(bundle.tests.map(({ row }) => `${row.number} ${row.label}`)).toEqual(['1 Ada', '2 Bob']);
  expect(Object.keys(bundle.files)).toEqual(['tests/people.csv']);
  const moved = await read('id,firstName,note\n,Bob,new\n007,Ada,');
  expect(moved.tests.map(({ row }) => row.id)).toEqual(bundle.tests.map(({ row }) => row.id).reverse());
});

test('--var wins over a row, a row over `vars`, and each variant has every row', async () => {
  const files = withData(
    '[{ id: 007, firstName: Ada }, { id: 8 }]',
    'vars: { firstName: Eve }\nmatrix: { locale: [de, ja] }',
  );
  expect(variablesOf(await load(files)).join(' ')).toBe('id=007,firstName=Ada id=8,firstName=Eve '.repeat(2).trim());
  const given = await load(files, { vars: { firstName: '${x}', other: '1' } });
  expect(variablesOf(given)[0]).toEqual(['firstName=${$}{x}', 'id=007']);
});

test('a row may hold the host and name a secret', async () => {
  const rows = '[{ site: "http://localhost:1", key: "${secret.A}" }, { site: "http://localhost:2", key: b }]';
  const files = { 'a.qa.yaml': `url: \${site}/\ndata: ${rows}\nsteps: [{ see: "\${key}" }]` };
  const { tests } = await load(files, { env: { A: 'set' } });
  expect(tests.map(({ target }) => target.url)).toEqual(['http://localhost:1/', 'http://localhost:2/']);
  expect(await problemsOf(files)).toEqual([expect.stringContaining('the secret A is not set')]);
});

test.each([
  ['gone.csv', '', 'tests/a.qa.yaml:2:7: the file tests/gone.csv does not exist'],
  ['[]', '', 'at least one row'],
  ['[{ id: 1, firstName: A }, { id: 2 }]', '', 'this row has no "firstName"'],
  ['p.csv', 'id,ID,firstName\n1,2,3', 'tests/p.csv:1:1: two columns set "id"'],
  ['p.csv', 'id,firstName\n\n1,2,3', 'tests/p.csv:3:1: the file has more cells'],
  ['p.csv', 'id,firstName\n1,${nope}', 'tests/p.csv:2:1: unknown variable "nope"'],
  ['p.csv', `id,firstName\n${'1,2\n'.repeat(1001)}`, 'more than 1000 rows'],
])('bad data has one message: %#', async (data, csv, message) => {
  expect(await problemsOf({ ...withData(data), 'tests/p.csv': csv })).toEqual([expect.stringContaining(message)]);
});

test('a skipped test needs no secret, and `skip: false` skips nothing', async () => {
  const withSkip = (skip) => ({
    'a.qa.yaml': `url: http://localhost:1\nskip: ${skip}\nsteps: [{ see: "\${secret.A}" }]`,
  });
  expect((await load(withSkip('not built'))).tests[0].skip).toBe('not built');
  expect((await load(withSkip('False'), { env: { A: 'set' } })).tests[0].skip).toBe('');
});

test.each([
  ['{ command: a }', '"url" is missing'],
  ['{ command: a, url: "http://localhost:1", reus: true }', 'did you mean "reuse"'],
  ['[{ command: a, url: "localhost:1" }]', '"url" must'],
])('web-server: %s is refused', async (server, message) => {
  const problems = await problemsOf({ 'qa-agent.yaml': `web-server: ${server}` });
  expect(problems.join()).toContain(message);
});
