// How the page script gets into a page and is called there, safe from what the page does to its globals.
import { source } from '../gen/page-script.ts';
import { pageApiName } from './page/api.ts';
import type { FramePath, PageDriver } from './page-driver.ts';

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

export function callerOf(
  evaluate: (frame: FramePath, expression: string) => Promise<string | undefined>,
): PageDriver['call'] {
  return async (frame, method, ...args) => {
    const reply = await evaluate(frame, encoded(`${pageApiName}.${method}(...${JSON.stringify(args)})`));
    return typeof reply === 'string' ? JSON.parse(reply) : undefined;
  };
}
