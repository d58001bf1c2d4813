// All that a check can ask of Node: what QuickJS lacks, or does differently. Each only computes on its arguments.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import { isBuiltin } from 'node:module';
import querystring from 'node:querystring';
import url from 'node:url';

type Methods = Record<string, (...args: unknown[]) => unknown>;

const formatterKinds =
  'Collator DateTimeFormat DisplayNames ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter'.split(' ');
const localMethods = /^(toLocale(Date|Time|UpperCase|LowerCase|)(String)?|localeCompare|to(Time)?String)$/;
const mostFormatters = 100;
const formatters = new Map<string, Methods>();

const classOf = (kind: string): (new (...args: unknown[]) => Methods) => Reflect.get(Intl, kind);
const methodsOf = (kind: string): string[] =>
  Object.getOwnPropertyNames(classOf(kind).prototype).filter((name) => name !== 'constructor');

const { getCanonicalLocales, supportedValuesOf } = Intl;
/** Functions that take and give plain data, by what they belong to. */
const plain: Record<string, object> = {
  Intl: { getCanonicalLocales, supportedValuesOf },
  querystring: {
    parse: querystring.parse,
    stringify: querystring.stringify,
    escape: querystring.escape,
    unescape: querystring.unescape,
  },
  url: { parse: url.parse, resolve: url.resolve },
};

export const hostCalls = {
  plainNames: (owner: string): string[] => Object.keys(plain[owner] ?? {}),

  plain(owner: string, name: string, args: unknown[]): unknown {
    const found = Object.entries(new Map(Object.entries(plain)).get(owner) ?? {}).find(([key]) => key === name);
    if (!found) throw new TypeError('no such function');
    return found[1](...args);
  },

  formatterKinds: (): [string, string[]][] => formatterKinds.map((kind) => [kind, methodsOf(kind)]),

  format(kind: string, settings: unknown[], method: string, args: unknown[]): unknown {
    if (!formatterKinds.includes(kind) || !methodsOf(kind).includes(method)) throw new TypeError('no such formatter');
    const key = JSON.stringify([kind, settings]);
    if (formatters.size > mostFormatters) formatters.clear();
    const formatter = formatters.get(key) ?? new (classOf(kind))(...settings);
    formatters.set(key, formatter);
    const result = formatter[method]?.(...args);
    return method === 'segment' ? [...(result as Intl.Segments)].map(({ input: _, ...segment }) => segment) : result;
  },

  supportedLocales: (kind: string, locales: unknown): string[] =>
    formatterKinds.includes(kind) ? Reflect.get(Intl, kind).supportedLocalesOf(locales) : [],

  local(value: unknown, method: string, args: unknown[]): unknown {
    if (typeof method !== 'string' || !localMethods.test(method)) throw new TypeError('no such method');
    return (value as Methods)[method]?.(...args);
  },

  parseDate: (text: string): number => Date.parse(text),

  /** Bytes travel as base64. */
  digest(algorithm: string, key: string | undefined, data: string, encoding: 'hex' | 'base64'): string {
    const hash = key === undefined ? createHash(algorithm) : createHmac(algorithm, Buffer.from(key, 'base64'));
    return hash.update(data, 'base64').digest(encoding);
  },

  random: (size: number): string => randomBytes(Math.min(size, 65_536)).toString('base64'),

  /** Names only, so that a library which imports a module and never uses it still loads. */
  exportsOf(name: string): string[] {
    if (!isBuiltin(name)) throw new Error(`there is no module ${name}`);
    return Object.keys(process.getBuiltinModule(name) ?? {}).filter((key) => /^[A-Za-z]\w*$/.test(key));
  },
};

export type HostCalls = typeof hostCalls;
