import { Noise, WriteOutcome } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classify, errorInWords, pairWrites, writesOf } from './index.ts';

const call = (request, body?, more = {}) => {
  const [method, address] = request.split(' ');
  const url = new URL(address, 'https://app.test').href;
  return {
    method,
    url,
    kind: 'data',
    startedAtMs: 0,
    pending: false,
    status: 200,
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    ...more,
  };
};
const sort = (calls, terms = {}) =>
  classify(calls, {
    ownSites: ['app.test'],
    siteOf: (url) => new URL(url).hostname,
    isAnalytics: () => false,
    redact: String,
    named: [],
    expected: [],
    unprompted: new Set(),
    isOpening: false,
    ...terms,
  });
const writes = (calls, terms?) => writesOf(sort(calls, terms), String);
const names = (calls, terms?) => writes(calls, terms).map(({ operation }) => operation);

test.each([
  [call('POST /orders/1002/cancel'), ['POST /orders/1002/cancel']],
  [call('POST /orders/77/cancel'), ['POST /orders/*/cancel']],
  [call('POST /_serverFn/a8Xk29fLq0Zt/save?t=5'), ['POST /_serverFn/*/save']],
  [call('POST /graphql', { query: 'mutation Save($a: Int) { save }' }), ['POST /graphql Save']],
  [call('POST /graphql', { query: 'mutation { addItem(id: 1) { id } }' }), ['POST /graphql addItem']],
  [call('POST /graphql', [{ query: 'query A { a }' }, { query: 'mutation B { b }' }]), ['POST /graphql B']],
  [call('POST /trpc/cart.add,cart.note?batch=1', { 0: {}, 1: {} }), ['POST /trpc/cart.add', 'POST /trpc/cart.note']],
  [call('POST /rpc', { jsonrpc: '2.0', id: 1, method: 'user.update' }), ['POST /rpc user.update']],
  [call('POST /api/events', { title: 'Launch party' }), ['POST /api/events']],
  [call('POST /shipments/9/track'), ['POST /shipments/*/track']],
  [call('POST /api/list-items', { name: 'Launch party' }), ['POST /api/list-items']],
  [call('POST /api/shipments/tracking', { name: 'Launch party' }), ['POST /api/shipments/tracking']],
  [call('POST /api/rsvps', { event: 'summer-party', going: true }), ['POST /api/rsvps']],
  [call('POST /graphql', { operationName: 'SaveProfile' }), ['POST /graphql SaveProfile']],
  [call('POST /graphql', { operationName: 'CurrentUser' }), []],
  [call('POST /api/products', { page: 1 }), []],
  [call('POST /graphql', { query: '{ me { name } }' }), []],
  [call('POST /api/search', { q: 'Launch party' }), []],
  [call('POST /api/getUsers'), []],
  [call('POST /oauth/token', 'grant_type=refresh_token&refresh_token=x'), []],
  [call('POST /api/collect', 'x'), []],
  [call('POST /t', { event: 'clicked' }), []],
  [call('POST /save', '', { kind: 'beacon' }), []],
  [call('POST /save', '', { unprompted: true }), []],
])('the writes in %j', (made, expected) => {
  expect(names([made], { named: ['1002', 'Launch party'] })).toEqual(expected);
});

test('what a page sends as it loads is no write, then or later', () => {
  const unprompted = new Set();
  expect(names([call('GET /', undefined, { kind: 'page' }), call('POST /t', { page: 1 })], { unprompted })).toEqual([]);
  expect(names([call('POST /t', { page: 2 }), call('POST /save')], { unprompted })).toEqual(['POST /save']);
});

test("another site's write counts only when the action has none to its own, and never when a stranger's script sent it", () => {
  const far = call('POST https://api.test/tasks', '', { sources: ['https://app.test/main.js'] });
  expect(names([far])).toEqual(['POST /tasks']);
  expect(names([far, call('POST /save')])).toEqual(['POST /save']);
  expect(names([{ ...far, sources: ['https://api.test/widget.js'] }])).toEqual([]);
});

test('a failure is made good by the same request, and not by the next of a batch', () => {
  const failed = call('POST /items', { name: 'a', csrf: '1' }, { status: 500 });
  const retried = sort([failed, call('POST /items', { name: 'a', csrf: '2' })]);
  expect(retried.map(({ noise }) => noise)).toEqual([Noise.RETRIED, 0]);
  expect(retried.map(errorInWords)).toEqual([undefined, undefined]);
  expect(writes([failed, call('POST /items', { name: 'b' })])).toMatchObject([{ outcome: WriteOutcome.ERRORED }]);
});

test('a new time does not make a retry another request, nor a new id a double', () => {
  const at = (second, status) => call('POST /me', { bio: 'x', updatedAt: `2030-01-01T10:00:0${second}Z` }, { status });
  expect(writes([at(1, 500), at(2, 200)])).toMatchObject([{ outcome: WriteOutcome.SUCCEEDED }]);
  const order = () => call('POST /orders', { id: crypto.randomUUID(), sku: 'mug' });
  expect(writes([order(), order()])).toMatchObject([{ repeated: true }]);
});

test('a booking for another hour does not make a failed one good', () => {
  const booking = (hour, status) => call('POST /bookings', { start: `2030-01-01T${hour}:00:00Z` }, { status });
  expect(writes([booking(10, 500), booking(11, 200)])).toMatchObject([{ outcome: WriteOutcome.ERRORED }]);
});

test.each([[[]], [['PUT /draft']]])("a timer's PUT counts only as a retry, with the contract %j", (expected) => {
  const save = (more?) => call('PUT /draft', { text: 'hi' }, more);
  const [tick, openTick] = [{ unprompted: true }, { unprompted: true, pending: true, status: undefined }];
  const once = [{ outcome: WriteOutcome.SUCCEEDED, repeated: false }];
  expect(writes([save(), save(tick), save(openTick)], { expected })).toMatchObject(once);
  expect(writes([save({ status: 503 }), save(tick)], { expected })).toMatchObject(once);
});

const comment = (more = {}, text = 'hi') => call('POST /comments', { text }, more);
const answered = (more?) => comment({ startedAtMs: 10, answeredAtMs: 50, endedAtMs: 70, ...more });
const cutOff = (startedAtMs, endedAtMs?, more?, text?) =>
  comment({ startedAtMs, endedAtMs, status: undefined, ...more }, text);
const [put, keyed] = [{ method: 'PUT' }, (idempotencyKey) => ({ idempotencyKey })];
const keyInBody = (key, name = 'idempotency_token') => call('POST /comments', { text: 'hi', [name]: key });
const planned = (hour) => call('POST /comments', { text: 'hi', publishAt: `2030-01-01T${hour}:00:00Z` });
const refetch = () => call('POST /comments', { page: 1 });

test.each([
  ['one is cut off as the page leaves on the answer to the other', [cutOff(0, 60), answered()], true],
  ['the copy follows the answer, and is cut off', [answered(), cutOff(71, 90)], true],
  ['the page leaves before either is answered', [cutOff(0, 20), cutOff(0, 20)], true],
  ['each has an idempotency key of its own', [answered(keyed('a')), answered(keyed('b'))], true],
  ['each has a key of its own in its body', [keyInBody('a'), keyInBody('b')], true],
  ['each has an idempotencyKey of its own', [keyInBody('a', 'idempotencyKey'), keyInBody('b', 'idempotencyKey')], true],
  ['they are for the same hour, with another between', [planned(10), planned(11), planned(10)], true],
  ['they are for different hours', [planned(10), planned(11)], false],
  ['both PUTs are answered', [answered(put), answered(put)], true],
  ['one was called off before the other was sent', [cutOff(0, 10), answered()], false],
  ['one was called off, and the other cut off', [cutOff(0, 10), cutOff(10, 30)], false],
  ['one is known to be called off only after the other began', [cutOff(0, 12), cutOff(10, 30)], false],
  ['one was called off in the millisecond of the answer', [cutOff(0, 50), answered()], false],
  ['one is sent as the page unloads', [answered(), cutOff(90)], false],
  ['they say different things', [cutOff(0, 60, {}, 'ho'), answered()], false],
  ['they share an idempotency key', [answered(keyed('a')), answered(keyed('a'))], false],
  ['they share a key in their bodies', [keyInBody('a'), keyInBody('a')], false],
  ['an autosave is cut off beside a PUT', [cutOff(0, 60, put), answered(put)], false],
  ['the first is sent on by a 307', [answered({ status: 307 }), answered()], false],
  ['one is a beacon', [answered(), answered({ kind: 'beacon' })], false],
  ['they are queries to the address of the write', [answered(), refetch(), refetch()], false],
])('whether two sendings are a double if %s', (_, calls, repeated) => {
  expect(writes(calls, { expected: ['POST /comments'] })).toMatchObject([{ repeated }]);
});

test.each([
  ['{"error":"Not allowed"}', WriteOutcome.REFUSED],
  ['{"type":"failure","status":400}', WriteOutcome.REFUSED],
  ['{"error":null,"errors":[],"status":404}', WriteOutcome.SUCCEEDED],
  ['{"error":false}', WriteOutcome.SUCCEEDED],
])('the outcome of a 200 that says %s', (reply, outcome) => {
  expect(writes([call('POST /save', '', { reply })])).toMatchObject([{ outcome }]);
});

test('each procedure of a batch has its own outcome, and an aborted request has not failed', () => {
  const reply = JSON.stringify([{ result: {} }, { error: { data: { httpStatus: 500 } } }]);
  const batch = call('POST /trpc/a.add,b.add?batch=1', {}, { status: 207, reply });
  expect(writes([batch]).map(({ outcome }) => outcome)).toEqual([WriteOutcome.SUCCEEDED, WriteOutcome.ERRORED]);
  expect(sort([call('POST /save', '', { status: undefined })]).map(errorInWords)).toEqual([undefined]);
});

test('a value may move to a field of another name, but may not change in its own', () => {
  const sent = (body) => writes([call('POST /save', body)], { named: ['Ada', 'Byron'] });
  const lost = (body) => pairWrites(sent({ first: 'Ada', last: 'Byron' }), sent(body)).pairs[0].lostValue;
  expect(lost({ givenName: 'Ada', last: 'Byron' })).toBeUndefined();
  expect(lost('first=Ada&last=Byron')).toBeUndefined();
  expect(lost(undefined)).toBeUndefined();
  expect(lost({ first: 'Byron', last: 'Ada' })).toBe('Ada');
  expect(lost({ first: 'Ada' })).toBe('Byron');
});

test('any request can be read, and its writes meet a contract made of themselves', () => {
  const bodies = fc.oneof(fc.json({ maxDepth: 3 }), fc.string({ unit: 'binary' }), fc.webQueryParameters());
  const calls = fc.array(fc.tuple(fc.constantFrom('POST', 'PUT', 'GET'), fc.webPath(), bodies), { maxLength: 4 });
  fc.assert(
    fc.property(calls, fc.array(fc.string()), (made, named) => {
      const own = writes(
        made.map(([method, path, body]) => call(`${method} https://app.test${path}`, body, { reply: body })),
        { named },
      );
      const { pairs, others } = pairWrites(own, own);
      expect([others, pairs.filter(({ sent, lostValue }) => !sent || lostValue)]).toEqual([[], []]);
    }),
    { seed: 18 },
  );
});
