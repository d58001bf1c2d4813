import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Shows a program's output, and throws unless it succeeds. */
export async function run(program: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const [code] = await once(spawn(program, args, { stdio: 'inherit', ...options }), 'exit');
  if (code !== 0) throw new Error(`${[program, ...args].join(' ')} exited with ${code}`);
}

export function qaAgent(args: string[], options?: SpawnOptions): Promise<void> {
  return run(process.execPath, [inRepository('dist/qa-agent.js'), ...args], options);
}
