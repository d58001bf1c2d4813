// A stack of which only some parts run, for tests that need no worker or browser.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectDatabase, type Database } from '@qa-agent/platform/database';
import { vi } from 'vitest';
import { provideServerPrograms } from '../../../deploy/cluster/src/programs.ts';
import { createStack, type Stack } from '../../../deploy/cluster/src/stack.ts';
import { repository } from '../harness/repository.ts';
import { programsFolder } from './cluster.ts';

export interface Servers extends Stack {
  data: string;
  /** It has no tables yet. */
  database: Database;
}

export async function startServers(
  names: (keyof Stack['parts'])[],
  env: Record<string, string> = {},
): Promise<Servers> {
  const data = mkdtempSync(join(tmpdir(), 'qa-servers-'));
  chmodSync(data, 0o711);
  const stack = await createStack({
    data,
    env,
    settingsFolder: data,
    servicesFolder: join(repository, 'deploy/cluster/dist/services'),
    programs: provideServerPrograms(programsFolder),
  });
  const database = connectDatabase(stack.env.QA_AGENT_DATABASE_URL ?? '');
  const stop = async (): Promise<void> => {
    await database.close();
    await stack.stop();
    rmSync(data, { recursive: true, force: true });
  };
  try {
    await Promise.all([...new Set(['postgres' as const, ...names])].map((name) => stack.parts[name].start()));
    await vi.waitFor(() => database.ping(), { timeout: 100_000, interval: 200 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...stack, data, database, stop };
}
