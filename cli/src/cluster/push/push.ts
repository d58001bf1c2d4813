import { connect, preparePush, repositoryName, type ServerOptions } from '@qa-agent/runner/remote';
import { exitCodes } from '../../exit.ts';
import { confirmPush } from '../confirm.ts';
import { say, table } from '../print.ts';

interface PushOptions extends ServerOptions {
  folder: string;
  repository?: string;
  dryRun?: boolean;
  yes?: boolean;
  force?: boolean;
}

export async function push(options: PushOptions): Promise<number> {
  const { folder, dryRun, yes, force, repository = repositoryName(folder) } = options;
  const gateway = connect(options);
  const { plan, changes, count, apply } = await preparePush(gateway, folder, repository, force);
  const conflicts = plan.filter(({ kind }) => kind === 'conflict');
  const rows = plan.map(({ kind, path, note }) => [kind, path, note]);
  say(`From ${repository}, with ${count} tests:`, ...table(['', 'TEST', ''], rows, 'No test has changed.'));
  // A checkout that is behind would take the targets and skills back too, so none of it goes.
  if (plan.some(({ kind }) => kind === 'behind')) {
    say(
      "Nothing was pushed. Pull first, and in CI fetch the whole history. --force replaces this repository's own tests.",
    );
    return exitCodes.failed;
  }
  const exitCode = conflicts.length > 0 ? exitCodes.failed : exitCodes.ok;
  if (dryRun) return exitCode;
  if (changes.length > 0 && !yes) await confirmPush();

  const broken = await apply();
  say(
    `Changes made: ${changes.length}.${conflicts.length > 0 ? ` Left alone for a conflict: ${conflicts.length}.` : ''}`,
    ...broken.map(
      ({ path, problem }) => `The console's ${path} no longer compiles, and runs as it last did: ${problem}`,
    ),
  );
  return exitCode;
}
