// How the page script gets into a page and is called there, safe from what the page does to its globals.

import { source } from '../../gen/page-script.ts';
import { DeviceLost } from '../device/index.ts';
import { pageApiName } from './page/api.ts';
import type { FramePath, PageDriver } from './page-driver.ts';
import { axeInstaller } from './survey-page.ts';

// Pages declare their own `Map`, `Text` or `Range`, so the script keeps the browser's.
const keptGlobals = [
  'Array, Boolean, JSON, Map, Math, Number, Object, Promise, Proxy, Reflect, Set, String, Symbol, URL, WeakMap, WeakSet',
  'Element, Event, Node, Range, Text, getComputedStyle, getSelection, performance',
].join(', ');

// Prototype.js and its like give arrays a toJSON that would turn them into strings.
const encoder = `
  const { stringify } = JSON;
  const { defineProperty, getOwnPropertyDescriptor } = Object;
  const owners = [Array.prototype, Object.prototype];
  defineProperty(window, '${pageApiName}Encode', { value(result) {
    const added = [getOwnPropertyDescriptor(owners[0], 'toJSON'), getOwnPropertyDescriptor(owners[1], 'toJSON')];
    for (let at = 0; at < 2; at++) if (added[at]) delete owners[at].toJSON;
    try { return stringify(result); }
    finally { for (let at = 0; at < 2; at++) if (added[at]) defineProperty(owners[at], 'toJSON', added[at]); }
  } });`;

export const pageScript: string = `if (!('${pageApiName}' in window)) ((${keptGlobals}) => {
  { ${encoder} }
  ${source}
})(${keptGlobals});`;

/** An expression for a promise of JSON, because one string crosses the socket far faster than an object does. */
export function encoded(expression: string): string {
  return `(async () => window.${pageApiName} && ${pageApiName}Encode(await ${expression}))()`;
}

const mostElements = 50_000;

export function refuseIfTooLarge(elements: number): void {
  if (elements <= mostElements) return;
  const [has, limit] = [elements, mostElements].map((count) => count.toLocaleString('en-US'));
  throw new DeviceLost(`the page has ${has} elements, and the limit is ${limit}; open it with a filter or fewer rows`);
}

export function callerOf(
  evaluate: (frame: FramePath, expression: string) => Promise<string | undefined>,
): PageDriver['call'] {
  return async (frame, method, ...args) => {
    const call =
      method === 'installAxe' ? await axeInstaller() : `${pageApiName}.${method}(...${JSON.stringify(args)})`;
    // Counting is quick where reading would not be.
    const size = "document.getElementsByTagName('*').length";
    const reply = await evaluate(
      frame,
      encoded(method === 'observe' ? `(${size} > ${mostElements} ? ${size} : ${call})` : call),
    );
    const result = typeof reply === 'string' ? JSON.parse(reply) : undefined;
    if (method === 'observe') refuseIfTooLarge(result?.elements?.length ?? result ?? 0);
    return result;
  };
}
