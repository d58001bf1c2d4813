// A body as a report may show it: its fields and their types, with a value only where the test names it.

import { holdsValue, parseJson, textFields } from '@qa-agent/bugs/traffic';
import { looksGenerated } from '@qa-agent/text/secrets';

const longestShape = 600;
const mostKeys = 30;
const deepest = 4;
const longestNamedText = 2000;

/** A map's keys may be data, such as addresses or tokens. */
const isFieldName = (key: string): boolean =>
  /^[\p{L}_$@][\p{L}\p{N}_$.[\]-]{0,39}$/u.test(key) && !looksGenerated(key) && !/\d{5}/.test(key);

export function shapeOf(body: string | undefined, named: string[], redact: (text: string) => string): string {
  if (!body) return '';

  function ofValue(value: unknown): string {
    if (value === null || value === '') return JSON.stringify(value);
    const text = named.length > 0 && String(value).length <= longestNamedText ? redact(String(value)) : '';
    const whole = named.find((one) => holdsValue(text, one) === 'whole');
    if (whole !== undefined) return typeof value === 'string' ? JSON.stringify(text) : text;
    const part = named.find((one) => holdsValue(text, one));
    return part ? JSON.stringify(`…${part}…`) : typeof value === 'string' ? 'text' : typeof value;
  }

  function ofEntries(entries: [string, unknown][], depth: number): string {
    const shown = entries
      .slice(0, mostKeys)
      .map(([key, value]) => `${isFieldName(key) ? redact(key) : '*'}: ${of(value, depth + 1)}`);
    return entries.length > 0 ? `{ ${[...shown, ...(entries.length > mostKeys ? ['…'] : [])].join(', ')} }` : '{}';
  }

  function of(value: unknown, depth: number): string {
    if (value === null || typeof value !== 'object') return ofValue(value);
    if (depth > deepest) return '…';
    if (!Array.isArray(value)) return ofEntries(Object.entries(value), depth);
    return value.length > 0 ? `[${value.length} × ${of(value[0], depth + 1)}]` : '[]';
  }

  const json = parseJson(body);
  const fields = json === undefined ? textFields(body) : [];
  const isPlain = fields.length === 1 && fields[0]?.value === body;
  if (isPlain) return `${body.length} characters of text`;
  const shape =
    json === undefined
      ? ofEntries(
          fields.map(({ name, value }) => [name, value]),
          0,
        )
      : of(json, 0);
  return shape.length > longestShape ? `${shape.slice(0, longestShape)}…` : shape;
}
