import { afterEach, expect, test, vi } from 'vitest';
import { BrowserLogs } from '../browser-logs.ts';
import { watchChild } from './children.ts';
import { Traffic } from './traffic.ts';

afterEach(() => vi.useRealTimers());

const request = (type) => ({
  requestId: 'r',
  type,
  request: { method: 'GET', url: 'http://app.test/a', headers: {} },
  initiator: {},
});

function tab() {
  const logs = new BrowserLogs();
  const traffic = new Traffic(logs, 'main');
  const on = traffic.handlersFor(async () => undefined);
  on['Network.webSocketCreated']({ requestId: 's', url: 'ws://app.test/' });
  const frame = (event) => (payloadData) => on[event]({ requestId: 's', response: { payloadData, opcode: 1 } });
  return {
    calls: logs.calls,
    traffic,
    on,
    send: frame('Network.webSocketFrameSent'),
    receive: frame('Network.webSocketFrameReceived'),
  };
}

test.each([
  ['{"id":7,"method":"add"}', '{"id":8}', '{"id":7,"error":"no"}'],
  ['{"id":3,"requestId":"a"}', '{"id":3}', '{"requestId":"a"}'],
  ['4212["add"]', '4212["joined"]', '4312["ok"]'],
  ['["1","5","room","add",{}]', '["1",null,"room","diff",{}]', '["1","5","room","phx_reply",{}]'],
  ['{"invocationId":"0"}\u001e', 'bob is online', '{"type":6}\u001e{"invocationId":"0"}\u001e'],
])('only the frame with its id answers %j', (sent, other, reply) => {
  const { calls, send, receive } = tab();
  send(sent);
  receive(other);
  expect(calls[0].pending).toBe(true);
  receive(reply);
  expect(calls[0]).toMatchObject({ pending: false, reply });
});

test('a frame with no id ends anew with each frame that soon follows', () => {
  vi.useFakeTimers({ now: 0 });
  const { calls, send, receive } = tab();
  send('add');
  for (const now of [20, 900, 60_000]) {
    vi.setSystemTime(now);
    receive('news');
  }
  expect(calls[0]).toMatchObject({ pending: false, endedAtMs: 900 });
});

test('a load keeps its failure if the error page of the load before comes up meanwhile', () => {
  const { calls, traffic, on } = tab();
  const load = (requestId) => on['Network.requestWillBeSent']({ ...request('Document'), requestId, frameId: 'main' });
  const fail = (requestId) => on['Network.loadingFailed']({ requestId, errorText: 'net::ERR_CONNECTION_REFUSED' });
  load('left behind');
  load('first');
  fail('first');
  load('second');
  traffic.abandon('first');
  expect(calls.map(({ pending }) => pending)).toEqual([false, false, true]);
  fail('second');
  expect(calls[2]).toMatchObject({ pending: false, failure: 'net::ERR_CONNECTION_REFUSED' });
});

test('an event stream is pending until its first message', () => {
  const { calls, on } = tab();
  on['Network.requestWillBeSent'](request('EventSource'));
  on['Network.responseReceived']({ requestId: 'r', type: 'EventSource', response: { status: 200 } });
  expect(calls).toMatchObject([{ kind: 'data', pending: true }]);
  on['Network.eventSourceMessageReceived']({ requestId: 'r' });
  expect(calls).toMatchObject([{ pending: false, status: 200 }]);
});

test("a worker is let run, and its calls are the tab's until it goes", () => {
  const { calls, traffic } = tab();
  const connection = { send: vi.fn(async () => ({})), listen: vi.fn() };
  watchChild(connection, traffic, vi.fn(), { sessionId: 'w', targetInfo: { type: 'worker' } });
  expect(connection.send).toHaveBeenLastCalledWith('Runtime.runIfWaitingForDebugger', undefined, 'w');
  const [, on] = connection.listen.mock.calls[0];
  on['Network.requestWillBeSent'](request('Fetch'));
  expect(calls).toMatchObject([{ pending: true }]);
  on['Target.detachedFromTarget']();
  expect(calls).toMatchObject([{ pending: false }]);
});
