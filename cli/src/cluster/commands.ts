import type { Command } from 'commander';
import { settle } from '../exit.ts';
import { collect, positiveInteger } from '../option-values.ts';
import { addPoolCommands } from '../pool/commands.ts';
import { amount, wholeAmount } from './amount.ts';
import { addFleetCommands, waiting } from './fleet/commands.ts';
import { onServer } from './on-server.ts';

function withSuiteSettings(command: Command): Command {
  return command
    .option('--workers <n>', 'how many tests run at once', positiveInteger)
    .option('--every <interval>', 'run it at this interval, such as 30m')
    .option('--cron <expression>', 'run it at these times, in UTC')
    .option('--environment <name>', 'only deployments to this environment start it (repeatable)', collect)
    .option('--preview-origin <origin>', "follow a deployment's URL if it is on this origin (repeatable)", collect)
    .option('--frozen', 'leave memory untouched')
    .option('--max-tokens <n>', 'the most model tokens that one run may spend', wholeAmount)
    .option('--max-usd <amount>', 'the most that one run may spend on models', amount);
}

export function addClusterCommands(program: Command, folder: string): void {
  program
    .command('up')
    .description('start the whole cluster on this machine, until Ctrl-C')
    .option('--data <folder>', 'where it keeps its state', '.qa-agent/cluster')
    .option('--slots <n>', 'how many browser tests run at once', positiveInteger)
    .action((options) => settle(async () => (await import('./up/up.ts')).up({ ...options, folder })));

  addPoolCommands(program, folder);

  const suite = program.command('suite').description('keep tests on a cluster, for schedules and webhooks');
  withSuiteSettings(onServer(suite.command('push').description('store tests as a suite, in place of any of that name')))
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .argument('[paths...]', '*.qa.yaml files, or folders of them (default: this folder)')
    .option('--tag <tag>', 'only tests with this tag (repeatable)', collect)
    .option('--target <name>', 'run every test on this target from qa-agent.yaml')
    .option('--audit', 'run axe-core on each screen, for audits (slower)')
    .action((suite, paths, options) =>
      settle(async () => (await import('./suites.ts')).pushSuite({ ...options, folder, suite, paths })),
    );
  withSuiteSettings(
    onServer(suite.command('set').description('make a suite of the tests that `push` and the console store')),
  )
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .argument('[paths...]', 'only the stored tests at or under these paths')
    .option('--tag <tag>', 'only tests with this tag (repeatable)', collect)
    .action((suite, paths, options) =>
      settle(async () => (await import('./suites.ts')).setSuite({ ...options, suite, paths })),
    );
  onServer(suite.command('list').description('list suites'))
    .option('--json', 'print one JSON document')
    .action((options) => settle(async () => (await import('./suites.ts')).listSuites(options)));
  waiting(onServer(suite.command('run').description('run a suite now')))
    .argument('<name>')
    .option('--build <build>', 'names the build in bug reports')
    .action((suite, options) => settle(async () => (await import('./suites.ts')).runSuite({ ...options, suite })));
  onServer(suite.command('remove').description('remove a suite and its schedule'))
    .argument('<name>')
    .action((suite, options) => settle(async () => (await import('./suites.ts')).removeSuite({ ...options, suite })));

  addFleetCommands(program, folder);

  const memory = program.command('memory').description('copy memory between .qa-agent/memory and a cluster');
  onServer(memory.command('push').description("replace the cluster's memory of the tests that have some here")).action(
    (options) => settle(async () => (await import('./memory.ts')).pushMemory({ ...options, folder })),
  );
  onServer(memory.command('pull').description('write what the cluster has learned to files here')).action((options) =>
    settle(async () => (await import('./memory.ts')).pullMemory({ ...options, folder })),
  );
}
