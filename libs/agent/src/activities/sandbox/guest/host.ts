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

export const plainFunctionsOf = (owner: string): object =>
  Object.fromEntries(
    ask('plainNames', owner).map((name) => [name, (...args: unknown[]) => ask('plain', owner, name, args)]),
  );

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

/** Only a failed assertion blames the app. Any other error is a fault in the check. */
export function ruleOn(error: unknown): void {
  // With no memory left for an error, QuickJS throws null.
  const { name, message = String(error) } = Object(error === null ? { message: 'out of memory' } : error);
  rule(name === 'AssertionError' ? 'fails' : 'broke', String(message));
}

const unfinished = new Map<object, number>();
const lingerMs = 1000;

/** Notes work that may still fail the check. Answers with what to call when it is done or given up. */
export function begin(dueAtMs = 0): () => void {
  const work = {};
  unfinished.set(work, dueAtMs);
  return () => void unfinished.delete(work);
}

/** Waits for requests, and for timers that are about to ring. A longer timer is a time limit that was never cleared. */
export async function finishWork(): Promise<void> {
  const untilMs = Date.now() + lingerMs;
  await later('sleep', 0);
  while ([...unfinished.values()].some((dueAtMs) => dueAtMs <= untilMs)) await later('sleep', 10);
}
