import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { BadInput } from '@qa-agent/runner/bad-input';

/** The finished runs in a folder of runs, oldest first. */
export async function runsIn(runs: string): Promise<string[]> {
  const names = existsSync(runs) ? await readdir(runs) : [];
  return names
    .sort()
    .map((name) => join(runs, name))
    .filter((run) => existsSync(join(run, 'run.json')));
}

/** `run` is a run's folder, its id, or `latest`. */
export async function findRun(folder: string, run = 'latest'): Promise<string> {
  const runs = join(folder, '.qa-agent', 'runs');
  if (run === 'latest') {
    const latest = (await runsIn(runs)).at(-1);
    if (!latest) throw new BadInput('there is no finished run under .qa-agent/runs/');
    return latest;
  }
  const byId = join(runs, basename(run));
  return basename(run) === run && existsSync(join(byId, 'run.json')) ? byId : resolve(folder, run);
}
