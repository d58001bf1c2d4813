import { afterEach, expect, test, vi } from 'vitest';
import { Environment } from './environment.ts';
import { temporalSettings } from './temporal-settings.ts';

const file = new URL(import.meta.url).pathname;
afterEach(() => vi.unstubAllEnvs());

function tlsWith(variables) {
  for (const [name, value] of Object.entries({ ADDRESS: 'a:1', ...variables }))
    vi.stubEnv(`QA_AGENT_TEMPORAL_${name}`, value);
  return temporalSettings(new Environment()).tls;
}

test.each([
  [{}, false],
  [{ TLS: 'True' }, {}],
  [{ API_KEY: 'k' }, {}],
  [{ CERT_FILE: file, KEY_FILE: file }, { clientCertPair: expect.anything() }],
])('%j', (variables, tls) => {
  expect(tlsWith(variables)).toEqual(tls);
});

test.each([
  [{ TLS: 'yes' }, 'true or false'],
  [{ CERT_FILE: file }, 'set together'],
  [{ API_KEY: 'k', TLS: 'false' }, 'needs TLS'],
])('%j is refused', (variables, cause) => {
  expect(() => tlsWith(variables)).toThrow(cause);
});
