// What the owner chose when they last ran `qa-agent lend`, with the host's token.
import { mkdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import writeAtomically from 'write-file-atomic';
import * as z from 'zod';
import { BadInput } from '../../bad-input.ts';

const loanFormat = z.object({
  version: z.literal(1),
  server: z.string(),
  token: z.string(),
  appium: z.string(),
  apps: z.array(z.string()),
  /** Each is PLATFORM:UDID. */
  phones: z.array(z.string()),
  installOrigins: z.array(z.string()),
});

export type Loan = z.output<typeof loanFormat>;

const loanPath = (): string => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'qa-agent', 'lend.json');

export async function readLoan(): Promise<Loan | undefined> {
  try {
    return loanFormat.parse(JSON.parse(await readFile(loanPath(), 'utf8')));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new BadInput(`${loanPath()} cannot be read; upgrade qa-agent, or delete the file`);
  }
}

export async function writeLoan(loan: Loan): Promise<void> {
  await mkdir(dirname(loanPath()), { recursive: true, mode: 0o700 });
  await writeAtomically(loanPath(), `${JSON.stringify(loan, null, 2)}\n`, { mode: 0o600 });
}
