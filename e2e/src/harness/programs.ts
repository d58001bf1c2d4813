import { delimiter, join } from 'node:path';
import which from 'which';
import { repository } from './repository.ts';

const installed = join(repository, '.programs/conda/bin');

/** A program on PATH, or one that `npm test` installed. Tests skip without it on a laptop, and never in CI. */
export function findProgram(name: string): string | undefined {
  const path = which.sync(name, { nothrow: true, path: [process.env.PATH, installed].join(delimiter) });
  if (!path && process.env.CI) throw new Error(`${name} is not installed`);
  return path ?? undefined;
}

/** The Chromium that the product would choose, for a tool that it is compared with. */
export function findBrowser(): string {
  return (
    process.env.QA_AGENT_BROWSER ?? which.sync('chromium-headless-shell', { nothrow: true }) ?? which.sync('chromium')
  );
}
