// What passes between the agent, the sandbox's process, and the check inside it. It is only ever text.

export interface Ruling {
  answer: 'holds' | 'fails' | 'broke';
  message: string;
}

export interface Task {
  /** An ES module that imports only Node's own. */
  source: string;
  exportName: string;
  page: object;
  timeoutMs: number;
}

export interface Asked {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string;
  keepsRedirect: boolean;
}

export interface Answered {
  problem: string;
  status: number;
  statusText: string;
  url: string;
  headers: Record<string, string>;
  body: string;
}

export type ToChild = { task: Task } | { id: number; answered: Answered };
export type FromChild = { ruling: Ruling } | { id: number; asked: Asked };

export const memoryMegabytes = 256;
export const outOfMemory = `the check needs more than ${memoryMegabytes} MB of memory`;
export const tooSlow = (timeoutMs: number): string => `the check did not end within ${timeoutMs / 1000} s`;

const mark = '\0kind';

/** JSON that keeps dates, big integers, NaN and undefined. */
export function pack(whole: unknown): string {
  return JSON.stringify(whole, function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    const original = this[key];
    if (original instanceof Date) return { [mark]: 'date', text: String(original.getTime()) };
    if (typeof value === 'bigint' || value === undefined) return { [mark]: typeof value, text: String(value) };
    if (Object.is(value, -0)) return { [mark]: 'number', text: '-0' };
    return typeof value === 'number' && !Number.isFinite(value) ? { [mark]: 'number', text: String(value) } : value;
  });
}

export function unpack(json: string): unknown {
  return JSON.parse(json, (_, value) => {
    const kind = value?.[mark];
    if (!kind) return value;
    if (kind === 'date') return new Date(Number(value.text));
    if (kind === 'bigint') return BigInt(value.text);
    return kind === 'number' ? Number(value.text) : undefined;
  });
}
