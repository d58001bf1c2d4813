import { createInterface } from 'node:readline/promises';
import { BadInput } from '@qa-agent/runner/bad-input';

/** Throws unless the person at the terminal agrees to the changes that were just listed. */
export async function confirmPush(): Promise<void> {
  if (!process.stdin.isTTY) throw new BadInput('Nothing was pushed. Give --yes to make these changes.');
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question('Make these changes? [y/N] ').finally(() => terminal.close());
  if (!/^y(es)?$/i.test(answer.trim())) throw new BadInput('Nothing was pushed.');
}
