// QuickJS has no Intl, ignores locales and reads fewer kinds of date, so Node answers for it.
import { ask, plainFunctionsOf } from './host.ts';

// Libraries for money and dates give their number by `valueOf`.
const primitiveOf = (value: unknown): unknown => value?.valueOf?.() ?? value;

function formatterClass([kind, methods]: [string, string[]]): [string, unknown] {
  // Not a class or an arrow, since some are called with `new` and some without.
  function Formatter(...settings: unknown[]): object {
    const bound = methods.map((method) => [
      method,
      // Two at most: `map` would add its whole array.
      (...args: unknown[]) => ask('format', kind, settings, method, args.slice(0, 2).map(primitiveOf)),
    ]);
    ask('format', kind, settings, 'resolvedOptions', []);
    return Object.assign(Object.create(Formatter.prototype), Object.fromEntries(bound));
  }
  return [
    kind,
    Object.assign(Formatter, { supportedLocalesOf: (locales: unknown) => ask('supportedLocales', kind, locales) }),
  ];
}

function askNode({ prototype }: { prototype: object }, ...methods: string[]): void {
  for (const method of methods) {
    function value(this: { valueOf(): unknown }, ...args: unknown[]): unknown {
      return ask('local', this instanceof Date ? this : this.valueOf(), method, args);
    }
    Object.defineProperty(prototype, method, { value });
  }
}

askNode(Number, 'toLocaleString');
askNode(BigInt, 'toLocaleString');
askNode(Array, 'toLocaleString');
askNode(String, 'localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase');
askNode(Date, 'toLocaleString', 'toLocaleDateString', 'toLocaleTimeString', 'toString', 'toTimeString');

Date.parse = (text: string): number => ask('parseDate', String(text));
const ReadingDate = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(
      target,
      args.length === 1 && typeof args[0] === 'string' ? [Date.parse(args[0])] : args,
      subclass,
    ),
});
Date.prototype.constructor = ReadingDate;

Object.assign(globalThis, {
  Date: ReadingDate,
  Intl: { ...Object.fromEntries(ask('formatterKinds').map(formatterClass)), ...plainFunctionsOf('Intl') },
});
