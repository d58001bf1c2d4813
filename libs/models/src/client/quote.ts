import type { Endpoint } from './endpoint.ts';

const LONGEST_QUOTE = 300;
// A shorter value, such as 1 or eu, is no secret, and blanking it would spoil the message.
const SHORTEST_SECRET = 4;

function secretsOf({ apiKey, headers, query }: Endpoint): string[] {
  // A server may echo a token without its "Bearer", or one cookie of several.
  const parts = Object.values({ ...headers }).flatMap((value) => [value, ...value.split(/[\s;,=]+/)]);
  const values = [...parts, ...Object.values({ ...query })].filter(({ length }) => length >= SHORTEST_SECRET);
  return apiKey ? [apiKey, ...values] : values;
}

/** Makes text that came from an endpoint fit for a message: one short line, without the secrets that it may echo. */
export function quote(text: string, endpoint: Endpoint): string {
  const line = secretsOf(endpoint)
    .flatMap((key) => [key, JSON.stringify(key).slice(1, -1), key.replaceAll('/', '\\/'), encodeURIComponent(key)])
    .sort((a, b) => b.length - a.length)
    .reduce((rest, spelling) => rest.replaceAll(spelling, '[key]'), text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
