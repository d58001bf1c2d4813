import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runInSandbox } from './run-in-sandbox.ts';

// As a compiled check begins.
const banner =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";
const noFetch = () => Promise.reject(new Error('it was not meant to fetch'));
const run = (source, { timeoutMs = 30_000, fetch = noFetch, exportName = 'default' } = {}) =>
  runInSandbox(
    { source: banner + source, exportName, page: { inputs: { a: '1' } }, timeoutMs },
    fetch,
    new AbortController().signal,
  );

const expressions = String.raw`
  (1234.5).toLocaleString('de-DE', { style: 'currency', currency: 'EUR' })
  [1234567.891.toLocaleString(), 10n.toLocaleString('ar-EG'), NaN.toLocaleString(), (-0).toLocaleString()]
  [1, 2].map(new Intl.NumberFormat('en-IN', { minimumFractionDigits: 2 }).format)
  Intl.NumberFormat('fr').formatToParts(-1000.5)
  new Intl.NumberFormat('no such locale')
  new Intl.DateTimeFormat('ja', { dateStyle: 'full', timeZone: 'Asia/Tokyo' }).format(new Date(0))
  [['z', 'ä', 'a', 'B'].sort((a, b) => a.localeCompare(b)), ['10', '9'].sort(new Intl.Collator('en', { numeric: true }).compare)]
  [[...new Intl.Segmenter().segment('é👍🏽')].length, new Intl.PluralRules('pl').select(5), 'I'.toLocaleLowerCase('tr')]
  ['Mar 5, 2024 3:04 PM', '5 March 2024', '3/5/2024', '2024-03-05 10:00', 'soon'].map((text) => +new Date(text))
  [new Date(0).toLocaleDateString('en-GB'), String(new Date(0)), new Date(2024, 1, 30).getDate(), new Date() instanceof Date]
  [new URL('../b?x=1 2&x=é#h', 'https://Shop.test:443/a/c').href, new URL('https://shop.test/?q=a+b').searchParams.get('q')]
  [Buffer.from('é').toString('base64'), atob('YQ=='), new TextDecoder().decode(new TextEncoder().encode('ü'))]
  [require('node:crypto').createHash('sha256').update('a').digest('hex'), require('crypto').createHmac('md5', 'k').update('a').digest().length]
  [structuredClone(new Map([[1, [2]]])).get(1), require('path').basename('/a/b.csv'), require('util').format('%s: %d', 'a', 2)]
  [require('util').isDeepStrictEqual([new Set([1])], [new Set([1])]), require('util').isDeepStrictEqual({ a: 1 }, { a: '1' })]
  [1.005.toFixed(2), 0.1 + 0.2, 1e21.toString(), '€1 2'.match(/(?<=\p{Sc})\d/u)[0], [3, 1].toSorted(), 'é'.normalize('NFD').length]
  (function depth(n) { return n && 1 + depth(n - 1); })(1000)
  await new Promise((resolve) => { clearTimeout(setTimeout(resolve, 0, 'cleared')); setTimeout(resolve, 5, 'kept'); })
  [(a, b) => (a[0] < b[0] ? -1 : 1), (a, b) => (a[0] > b[0] ? 1 : -1), (a, b) => a[0] - b[0]].map((by) => ['2a', '1b', undefined, '2c', '1d'].sort(by))
  ['1a', '1b', '2c'].toSorted((a, b) => (a[0] < b[0] ? -1 : 1))
  [Buffer.from('??>?').toString('base64url'), Buffer.from('Pz8-', 'base64url').toString(), new Intl.NumberFormat('en').format({ valueOf: () => 3 })]
  [require('querystring').parse('a=1&a=2'), require('url').parse('/b?c').pathname, Intl.getCanonicalLocales('EN-us'), Intl.Collator.supportedLocalesOf('de')]
  await require('util').promisify(setTimeout)(1, 'slept')
  assert.deepStrictEqual(new URL('https://shop.test/a'), new URL('https://shop.test/b'))
  assert.deepStrictEqual(new URL('https://shop.test/a'), new URL('/a', 'https://shop.test'))
  assert.equal(1, '1')
  assert.equal(NaN, NaN)
  assert.notEqual(NaN, NaN)
  assert.strict.equal(1, '1')
  assert.deepEqual({ a: [1] }, { a: ['1'] })
  assert.deepStrictEqual([new Date(0), new Map([[1, 2]])], [new Date(0), new Map([[1, 2]])])
  assert.deepStrictEqual([new Date(0)], [new Date(1)])
  assert.deepStrictEqual(['a', 'b'], ['b', 'a'])
  assert.match('abc', /^b/)
  assert.ok(0)
  assert.throws(() => 1)
  await assert.rejects(Promise.reject(new Error('no')), /no/)`
  .trim()
  .split(/\n */);

test('computes as Node does', async () => {
  const tries = expressions.map((one) => `await (async () => ({ value: ${one} }))().catch(({ name }) => name)`);
  const body = `const assert = require('node:assert'); return JSON.stringify([${tries}]);`;
  const inNode = await new (async () => {}).constructor('require', body)(createRequire(import.meta.url));
  const { message } = await run(`export default async () => { ${body} };`);
  const named = (json) => JSON.parse(json).map((outcome, at) => [expressions[at], outcome]);
  expect(named(message)).toEqual(named(inNode));
});

test('only an assertion or a plain no blames the app', async () => {
  const source = `import assert, { strictEqual } from 'node:assert/strict';
    import { readFileSync } from 'fs';
    const wanted = await Promise.resolve('1');
    export const holds = ({ inputs }) => strictEqual(inputs.a, wanted);
    export const asserts = async () => assert.equal(1, 2, 'wrong total');
    export const denies = () => false;
    export const clumsy = (page) => page.nothing.length;
    export const counts = () => 1;
    export const waits = () => new Promise(() => {});`;
  const names = ['holds', 'asserts', 'denies', 'clumsy', 'counts', 'waits', 'absent'];
  expect(await Promise.all(names.map((exportName) => run(source, { exportName })))).toMatchObject([
    { answer: 'holds' },
    { answer: 'fails', message: 'wrong total' },
    { answer: 'fails' },
    { answer: 'broke' },
    { answer: 'broke' },
    { answer: 'broke', message: 'the check ended without an answer' },
    { answer: 'broke', message: 'the module exports no function "absent"' },
  ]);
});

test('what was never awaited still counts, but neither a handled error nor a time limit that was left running', async () => {
  const source = `import assert from 'node:assert';
    const no = () => assert.fail('wrong total');
    export const rejects = () => void Promise.resolve().then(no);
    export const fetches = () => void fetch('https://shop.test').then(no);
    export const rings = () => void setTimeout(no, 20);
    export const stumbles = () => void Promise.reject();
    export async function tidy() {
      const failed = Promise.reject(new Error('handled late'));
      await Promise.race([fetch('https://shop.test'), new Promise((_, reject) => setTimeout(reject, 60_000))]);
      try { await failed; } catch {}
      const controller = new AbortController();
      setTimeout(() => controller.abort(), 5);
      await assert.rejects(fetch('https://shop.test/never', controller), { name: 'AbortError' });
      setInterval(() => {}, 5);
    }`;
  const fetch = async ({ url }) => (url.endsWith('never') ? new Promise(() => {}) : { status: 200, url, headers: {} });
  const names = ['rejects', 'fetches', 'rings', 'stumbles', 'tidy'];
  expect(await Promise.all(names.map((exportName) => run(source, { exportName, fetch })))).toEqual([
    ...Array(3).fill({ answer: 'fails', message: 'wrong total' }),
    { answer: 'broke', message: 'undefined' },
    { answer: 'holds', message: '' },
  ]);
});

test('has no files and no environment, and a refusal that is caught still gives no verdict', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qa-sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'prices.txt');
  writeFileSync(path, 'on the disk');
  const rulings = await Promise.all([
    run(`import { readFileSync } from 'node:fs'; export default () => readFileSync(${JSON.stringify(path)}, 'utf8');`),
    run(`export default () => { try { require('fs').promises.readFile(${JSON.stringify(path)}); } catch {} };`),
    run(`export default () => JSON.stringify([process.env, Function('return this')().process.pid]);`),
  ]);
  expect(rulings).toEqual([
    { answer: 'broke', message: 'fs.readFileSync is not available in a business check' },
    { answer: 'broke', message: 'fs.promises.readFile is not available in a business check' },
    { answer: 'fails', message: '[{},null]' },
  ]);
});

test('ends a check that takes too long, too much memory or too deep a stack', async () => {
  const rulings = await Promise.all([
    run('export default () => { for (;;); };', { timeoutMs: 1500 }),
    run('export default () => { for (const all = []; ; ) all.push(new ArrayBuffer(2 ** 24)); };'),
    run('export default function again() { again(); }'),
  ]);
  expect(rulings).toMatchObject([
    { answer: 'broke', message: 'the check did not end within 1.5 s' },
    { answer: 'broke', message: 'the check needs more than 256 MB of memory' },
    { answer: 'broke', message: expect.stringMatching(/stack/) },
  ]);
});

test('fetches through the agent', async () => {
  const fetch = async (asked) => ({ status: 200, url: asked.url, headers: { etag: 'e' }, body: JSON.stringify(asked) });
  const source = `export default async () => {
    const reply = await fetch(new URL('https://shop.test/cart'), { method: 'POST', headers: { 'X-A': 1 }, body: 'b' });
    return JSON.stringify([reply.ok, reply.headers.get('ETag'), await reply.json()]);
  };`;
  const asked = { url: 'https://shop.test/cart', method: 'POST', headers: { 'x-a': '1' }, body: 'b' };
  expect(JSON.parse((await run(source, { fetch })).message)).toMatchObject([true, 'e', asked]);
});
