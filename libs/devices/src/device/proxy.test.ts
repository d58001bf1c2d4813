import { expect, test } from 'vitest';
import { bypassRulesOf, proxiesOf, proxyFor } from './proxy.ts';

const unset = { proxy: '', proxyBypass: [] };
const env = { HTTPS_PROXY: 'ada:p%40ss@office:3128', no_proxy: '.corp.test, build:8080, 10.0.0.0/8, safe.test:443' };

test.each([
  ['https://app.test', 'http://office:3128'],
  ['http://app.test', undefined],
  ['https://corp.test', undefined],
  ['https://id.corp.test', undefined],
  ['https://notcorp.test', 'http://office:3128'],
  ['https://build:8080', undefined],
  ['https://10.1.2.3', undefined],
  ['https://safe.test', undefined],
  ['https://localhost:3000', undefined],
])("the environment's proxy for %s", (url, proxy) => {
  expect(proxyFor(proxiesOf(unset, env), url)?.url).toBe(proxy);
});

test("a target's proxy takes the place of the environment's, and of its exceptions", () => {
  expect(proxiesOf(unset, env).https).toMatchObject({ username: 'ada', password: 'p@ss' });
  const own = proxiesOf({ proxy: 'http://own:1', proxyBypass: ['cdn.test', '10.0.0.0/8'] }, env);
  expect(['https://corp.test', 'http://localhost'].map((url) => proxyFor(own, url).url)).toEqual([
    'http://own:1',
    'http://own:1',
  ]);
  expect(bypassRulesOf(own)).toEqual(['<-loopback>', 'cdn.test', '*.cdn.test', '10.0.0.0/8']);
  expect(proxyFor(proxiesOf({ ...unset, proxy: 'none' }, env), 'https://app.test')).toBeUndefined();
});
