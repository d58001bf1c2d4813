import type { Endpoint } from './endpoint.ts';

const LONGEST_QUOTE = 300;

/** Makes text that came from an endpoint fit for a message: one short line, without the key that it may echo. */
export function quote(text: string, { apiKey }: Endpoint): string {
  const spellings = apiKey ? [apiKey, JSON.stringify(apiKey).slice(1, -1), apiKey.replaceAll('/', '\\/')] : [];
  const line = spellings
    .reduce((rest, spelling) => rest.replaceAll(spelling, '[key]'), text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
