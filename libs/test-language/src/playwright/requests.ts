// The steps that deal with HTTP.
import type { DataRequest, Mock } from '@qa-agent/proto';
import { escapeForJson, type Variables } from '@qa-agent/text/templates';
import { expression, indented, quoted } from './code.ts';

function contentOf(
  { headers, body, json }: DataRequest | Mock,
  variables: Variables,
): { headers: string; body: string } {
  const pairs = Object.entries(headers).map(([name, value]) => `${quoted(name)}: ${expression(value, variables)}`);
  const escaped = new Map([...variables].map(([name, value]) => [name, escapeForJson(value)]));
  return {
    headers: `{ ${pairs.join(', ')} }`,
    body: json
      ? expression(body, escaped, (value) => `JSON.stringify(${value}).slice(1, -1)`)
      : expression(body, variables),
  };
}

/** `slotFor` gives the place in `values` of a variable that is set as the spec runs. */
export function requestLines(request: DataRequest, variables: Variables, slotFor: (name: string) => string): string[] {
  const { headers, body } = contentOf(request, variables);
  const options = `method: ${quoted(request.method)}, headers: ${headers}${request.body && `, data: Buffer.from(${body})`}, maxRedirects: 0`;
  const call = `const reply = await request.fetch(${expression(request.url, variables)}, { ${options} });`;
  const saves = Object.entries(request.save).map(
    ([name, path]) =>
      `${slotFor(name)} = String((await reply.json())${path
        .split('.')
        .map((part) => `[${quoted(part)}]`)
        .join('')});`,
  );
  return [call, 'expect(reply.status()).toBeLessThan(400);', ...saves];
}

export function mockLines(mock: Mock, variables: Variables): string[] {
  const { headers, body } = contentOf(mock, variables);
  return [
    `await page.context().route(isCallTo(${expression(mock.url, variables)}), async (route) => {`,
    ...indented([
      `if (route.request().method() !== ${quoted(mock.method)}) return route.fallback();`,
      ...(mock.delayMs ? [`await new Promise((resolve) => setTimeout(resolve, ${mock.delayMs}));`] : []),
      `await route.fulfill({ status: ${mock.status || 200}, headers: ${headers}, body: ${body} });`,
    ]),
    '});',
  ];
}
