import { readDotEnv } from '@qa-agent/runner/working-folder';

/** With what the folder's .env sets. It is a copy, since the process is the caller's. */
export function environmentIn(folder: string, given: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const env = { ...given };
  readDotEnv(folder, env);
  return env;
}
