import { classify } from '@qa-agent/bugs/traffic';
import { siteOf } from '@qa-agent/screen';
import { expect, test } from 'vitest';
import { obstaclesIn } from './obstacles.ts';

const call = (method, url, kind, ending) => ({ method, url, kind, startedAtMs: 0, pending: false, ...ending });
const script = (url) => call('GET', url, 'code', { failure: 'net::ERR_TUNNEL_CONNECTION_FAILED' });
const save = (status) => call('POST', 'https://app.test/orders', 'data', { status });
const terms = { ownSites: ['app.test'], siteOf, isAnalytics: () => false, redact: String, named: [], expected: [] };
const obstacles = (calls, needless = []) =>
  obstaclesIn(classify(calls, { ...terms, unprompted: new Set(), isOpening: false }), needless, String);
const [chat, own] = ['https://chat.test/bubble.js', 'https://static.app.test/main.js'];

test.each([
  ['it has never passed without it', true, [script(chat), save(200)], []],
  ['it has passed without it', false, [script(`${chat}?v=2`)], [chat]],
  ['it has passed without another of that site', true, [script('https://chat.test/react.js')], [chat]],
  ["the app's server broke", false, [script(chat), save(500)], []],
  ["the app's server refused, as for a missing captcha", true, [script(chat), save(400)], []],
  ['a gateway failed', true, [script(chat), save(502)], []],
  ["the script is the app's own", true, [script(own), save(500)], [own]],
])('whether a stopped script excuses a failure when %s', (_, isExcuse, calls, needless) => {
  expect(obstacles(calls, needless).obstacle.includes('was not reached')).toBe(isExcuse);
});

test("only other sites' files are offered to memory, without their queries", () => {
  expect(obstacles([script(`${chat}?key=1`), script(own)]).stoppedFiles).toEqual([chat]);
});
