import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SecretResolver } from '@qa-agent/secrets';

/** Reads FOLDER/PROJECT/NAME, as Kubernetes mounts a Secret, afresh for each lease. Never the broker's environment. */
export function projectSecrets(folder: string | undefined, project: string): SecretResolver {
  return async (name) => {
    if (!folder || ![project, name].every((part) => /^\w[\w-]*$/.test(part))) return undefined;
    const text = await readFile(join(folder, project, name), 'utf8').catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    return text?.replace(/\r?\n$/, '') || undefined;
  };
}
