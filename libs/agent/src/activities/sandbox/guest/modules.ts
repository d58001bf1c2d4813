// Node's modules, as far as they only compute. Whatever else Node has can be imported, and throws when it is called.
import assert from 'assert/build/assert.js';
import * as buffer from 'buffer/index.js';
import events from 'events/events.js';
import path from 'path-browserify';
import util from 'util/util.js';
import { crypto, TextDecoder, TextEncoder } from './bytes.ts';
import { ask, plainFunctionsOf, refuse } from './host.ts';
import { timers } from './process.ts';

function isDeepStrictEqual(one: unknown, other: unknown): boolean {
  try {
    assert.deepStrictEqual(one, other);
    return true;
  } catch {
    return false;
  }
}

// The port is of an older Node, for which NaN was not loosely equal to itself.
for (const [loose, strict] of [
  ['equal', assert.strictEqual],
  ['notEqual', assert.notStrictEqual],
] as const) {
  const ported = assert[loose];
  assert[loose] = (...args: Parameters<typeof assert.equal>): void =>
    (Number.isNaN(args[0]) && Number.isNaN(args[1]) ? strict : ported)(...args);
}

const sleep = (ms: number, value?: unknown): Promise<unknown> =>
  new Promise((resolve) => setTimeout(resolve, ms, value));

Reflect.set(timers.setTimeout, util.promisify.custom, sleep);

const provided: Record<string, object> = {
  assert,
  'assert/strict': assert.strict,
  buffer: { ...buffer, atob, btoa },
  crypto,
  events,
  module: { createRequire: () => requireBuiltIn },
  os: { EOL: '\n' },
  path: Object.assign(path, { posix: path }),
  'path/posix': path,
  perf_hooks: { performance },
  process,
  querystring: plainFunctionsOf('querystring'),
  timers,
  'timers/promises': { setTimeout: sleep },
  url: { URL, URLSearchParams, ...plainFunctionsOf('url') },
  util: Object.assign(util, { TextDecoder, TextEncoder, isDeepStrictEqual }),
};
const completed = new Map<string, object>();

function refusing(name: string): unknown {
  // Not an arrow, so that a class can extend it.
  function refused(): never {
    return refuse(name);
  }
  return new Proxy(refused, {
    get: (target, key) =>
      typeof key === 'symbol' || key === 'then' || key in target
        ? Reflect.get(target, key)
        : refusing(`${name}.${key}`),
  });
}

export function requireBuiltIn(specifier: string): object {
  const name = specifier.replace(/^node:/, '');
  const known = completed.get(name);
  if (known) return known;
  const module = provided[name] ?? {};
  // Libraries choose their way by what `process` has.
  for (const key of name === 'process' ? [] : ask('exportsOf', specifier))
    if (!(key in module)) Reflect.set(module, key, refusing(`${name}.${key}`));
  completed.set(name, module);
  return module;
}
