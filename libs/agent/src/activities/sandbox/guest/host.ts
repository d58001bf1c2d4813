// The guest's end of the only way out.
import type { HostCalls } from '../child/host-calls.ts';
import { pack, type Ruling, unpack } from '../protocol.ts';

declare const host: (packed: string) => string;

const errorClasses: Record<string, ErrorConstructor> = { RangeError, TypeError };
const waiting = new Map<number, (value: never) => void>();
let lastId = 0;
let refusal: string | undefined;

function call(...parts: unknown[]): unknown {
  const { value, error } = unpack(host(pack(parts))) as { value?: unknown; error?: Error };
  if (error) throw new (errorClasses[error.name] ?? Error)(error.message);
  return value;
}

export function ask<Name extends keyof HostCalls>(
  name: Name,
  ...args: Parameters<HostCalls[Name]>
): ReturnType<HostCalls[Name]> {
  return call(name, ...args) as ReturnType<HostCalls[Name]>;
}

export function later<Result>(name: 'sleep' | 'fetch', argument: unknown): Promise<Result> {
  return new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    call(name, lastId, argument);
  });
}

export function resume(id: number, value: never): void {
  waiting.get(id)?.(value);
  waiting.delete(id);
}

export function refuse(what: string): never {
  refusal ??= `${what} is not available in a business check`;
  throw new Error(refusal);
}

/** A check that caught a refusal and went on has not judged what its author meant it to. */
export function rule(answer: Ruling['answer'], message: string): void {
  call('rule', refusal ? { answer: 'broke', message: refusal } : { answer, message });
}

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);
