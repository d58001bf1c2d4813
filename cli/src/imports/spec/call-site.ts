import { fileURLToPath } from 'node:url';

export interface CallSite {
  file: string;
  line: number;
  column: number;
  /** The stack's lines from there on. */
  frames: string;
}

/** Where `called` was called from. Read from the stack's text, to which Playwright has applied its source maps. */
export function callSiteOf(called: (...args: never[]) => unknown): CallSite | undefined {
  const holder = { stack: '' };
  Error.captureStackTrace(holder, called);
  const frames = holder.stack.slice(holder.stack.indexOf('\n') + 1);
  const [, file, line, column] = /^ *at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?$/m.exec(frames) ?? [];
  if (!file) return undefined;
  const path = file.startsWith('file:') ? fileURLToPath(file) : file;
  return { file: path, line: Number(line), column: Number(column), frames };
}

/** An error that Playwright shows at the spec's line, and not at ours. */
export function errorAt(site: CallSite | undefined, message: string): Error {
  return Object.assign(new Error(message), { stack: `Error: ${message}\n${site?.frames ?? ''}` });
}
