// What a request says, as a flat list of fields, whatever its encoding.

export interface Field {
  /** A dotted path, with no list positions in it. */
  name: string;
  value: string;
}

const mostFields = 500;
const deepest = 12;

export function parseJson(text: string | undefined): unknown {
  // Socket.IO puts a packet's type and number before its JSON.
  const json = /^\s*\d*([[{].*)$/s.exec(text ?? '')?.[1];
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function jsonFields(json: unknown): Field[] {
  const fields: Field[] = [];
  function add(value: unknown, name: string, depth: number): void {
    if (fields.length >= mostFields || depth > deepest) return;
    if (value === null || typeof value !== 'object') fields.push({ name: name || 'body', value: String(value ?? '') });
    else if (Array.isArray(value)) for (const item of value) add(item, name, depth + 1);
    else for (const [key, item] of Object.entries(value)) add(item, name ? `${name}.${key}` : key, depth + 1);
  }
  add(json, '', 0);
  return fields;
}

export const formFields = (text: string): Field[] =>
  [...new URLSearchParams(text)].slice(0, mostFields).map(([name, value]) => ({ name, value }));

function multipartFields(body: string): Field[] {
  const boundary = body.slice(0, body.indexOf('\r\n'));
  return body.split(boundary, mostFields).flatMap((part) => {
    const headEnd = part.indexOf('\r\n\r\n');
    const [, name, file] = /\bname="([^"]*)"(?:; filename="([^"]*)")?/.exec(part.slice(0, headEnd)) ?? [];
    return name === undefined ? [] : { name, value: file ?? part.slice(headEnd + 4, -2) };
  });
}

/** For a body that is not JSON. */
export function textFields(body: string): Field[] {
  if (/^--\S+\r\n/.test(body)) return multipartFields(body);
  if (/^[^\s=&]+=\S*$/.test(body)) return formFields(body);
  return body ? [{ name: 'body', value: body }] : [];
}
