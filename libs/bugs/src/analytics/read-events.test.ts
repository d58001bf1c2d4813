import { create } from '@bufbuild/protobuf';
import { EventFormatSchema } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPublished, readRequest, withoutRetries } from './index.ts';

const read = (url: string, body: unknown = '', formats = [] as Parameters<typeof readRequest>[2]) =>
  readRequest(`http://app.test${url}`, typeof body === 'string' ? body : JSON.stringify(body), formats).map(
    ({ name, properties }) => [name, properties],
  );

test('reads Segment calls, batches, and calls to a proxy', () => {
  expect(read('/v1/t', { event: 'a', properties: { n: 1, cart: [{ id: 'x' }] } })).toEqual([
    ['a', { n: '1', 'cart.0.id': 'x' }],
  ]);
  const batch = [
    { type: 'track', event: 'a' },
    { type: 'page', name: 'Home', anonymousId: '1' },
  ];
  expect(read('/v1/batch', { batch })).toEqual([
    ['a', {}],
    ['page', { name: 'Home' }],
  ]);
  expect(read('/x', { type: 'track', event: 'a', anonymousId: '1' })).toEqual([['a', {}]]);
});

test("takes no call of the app's own for an event", () => {
  expect(read('/api/v1/page', { name: 'Home' })).toEqual([]);
  expect(read('/api/calendar', { event: 'Party', userId: '1' })).toEqual([]);
});

test('reads GA4 from the query, from lines, and from the Measurement Protocol', () => {
  expect(read('/g/collect?tid=G-1&en=a&ep.k=v')).toEqual([['a', { k: 'v' }]]);
  expect(read('/g/collect?tid=G-1', 'en=a&epn.n=2\r\nen=b')).toEqual([
    ['a', { n: '2' }],
    ['b', {}],
  ]);
  expect(read('/mp/collect', { events: [{ name: 'a', params: { k: true } }] })).toEqual([['a', { k: 'true' }]]);
});

test('reads Snowplow events of each type', () => {
  const inner = JSON.stringify({ data: { schema: 'iglu:com.x/saved/jsonschema/1-0-0', data: { id: 'é' } } });
  const data = [
    { e: 'ue', ue_px: Buffer.from(inner).toString('base64url') },
    { e: 'se', se_ac: 'play', se_ca: 'video' },
    { e: 'pp' },
  ];
  expect(read('/com.snowplowanalytics.snowplow/tp2', { data })).toEqual([
    ['saved', { id: 'é' }],
    ['play', { category: 'video' }],
  ]);
  expect(read('/i?e=pv&tv=js-3&page=Home')).toEqual([['page_view', { title: 'Home' }]]);
});

test('reads a format from the settings', () => {
  const format = create(EventFormatSchema, {
    url: '/2/httpapi',
    list: 'events',
    name: 'event_type',
    properties: 'event_properties',
  });
  const events = [{ event_type: 'a', event_properties: { k: 'v' } }];
  expect(read('/2/httpapi', { events }, [format])).toEqual([['a', { k: 'v' }]]);
});

test('counts a retry once, and a double twice', () => {
  const sent = ['1', '1', '2', undefined, undefined].flatMap((messageId) =>
    readRequest('http://app.test/v1/track', JSON.stringify({ event: 'a', messageId }), []),
  );
  expect(withoutRetries(sent).map(({ id }) => id)).toEqual(['1', '2', '', '']);
});

test('ties a published event to its run', () => {
  expect(readPublished('{"event":"a","context":{"qaRun":"u1"}}')).toMatchObject([
    { runTag: 'u1', event: { name: 'a' } },
  ]);
  expect(readPublished('{"event":"a"}')).toEqual([]);
});

test('survives any body', () => {
  const paths = fc.constantFrom('/v1/batch', '/g/collect', '/com.snowplowanalytics.snowplow/tp2', '/v1/p');
  const wrapped = fc
    .jsonValue()
    .map((value) => ({ batch: value, events: value, data: value, event: 'a', properties: value }));
  const property = fc.property(paths, fc.oneof(fc.string(), fc.json(), wrapped), (path, body) =>
    read(path, body).every(([name]) => typeof name === 'string' && name !== ''),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
