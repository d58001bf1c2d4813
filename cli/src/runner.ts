import { runLocally } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';

export interface Place {
  server?: string;
  project?: string;
}

/** Runs tests in this process, or with `--server` on a cluster. */
export function runnerAt({ server, project }: Place): typeof runLocally {
  if (server === undefined && project !== undefined) throw new BadInput('--project needs --server');
  if (server === undefined) return runLocally;
  return async (options) => (await import('@qa-agent/runner/remote')).runRemotely({ ...options, server, project });
}
