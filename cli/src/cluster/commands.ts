import type { Command } from 'commander';
import { settle } from '../exit.ts';
import { amount, collect, positiveInteger, wholeAmount } from '../option-values.ts';
import { addPoolCommands } from '../pool/commands.ts';
import { frozenOption, inProject, pathsArgument, tagOption, targetOption, workersOption } from '../shared-options.ts';
import { addFleetCommands, waiting } from './fleet/commands.ts';

function withSuiteSettings(command: Command): Command {
  return command
    .addOption(workersOption)
    .option('--every <interval>', 'run it at this interval, such as 30m')
    .option('--cron <expression>', 'run it at these times, in UTC')
    .option('--environment <name>', 'only deployments to this environment start it (repeatable)', collect)
    .option('--preview-origin <origin>', "follow a deployment's URL if it is on this origin (repeatable)", collect)
    .addOption(frozenOption)
    .option('--max-tokens <n>', 'the most model tokens that one run may spend; 0 means no cap', wholeAmount)
    .option('--max-usd <amount>', 'the most that one run may spend on models; 0 means no cap', amount);
}

export function addClusterCommands(program: Command, folder: string): void {
  program
    .command('up')
    .description('start the whole cluster on this machine, until Ctrl-C')
    .option('--data <folder>', 'where it keeps its state', '.qa-agent/cluster')
    .option('--slots <n>', 'how many browser tests run at once', positiveInteger)
    .action((options) => settle(async () => (await import('./up.ts')).up({ ...options, folder })));

  addPoolCommands(program, folder);

  const suite = program.command('suite').description('keep tests on a cluster, for schedules and webhooks');
  withSuiteSettings(
    inProject(suite.command('push').description('store tests as a suite, in place of any of that name')),
  )
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .addArgument(pathsArgument)
    .addOption(tagOption)
    .addOption(targetOption)
    .option('--audit', 'run axe-core on each screen, for audits (slower)')
    .action((suite, paths, options) =>
      settle(async () => (await import('./suites.ts')).pushSuite({ ...options, folder, suite, paths })),
    );
  withSuiteSettings(
    inProject(suite.command('set').description('make a suite of the tests that `push` and the console store')),
  )
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .argument('[paths...]', 'only the stored tests at or under these paths')
    .addOption(tagOption)
    .action((suite, paths, options) =>
      settle(async () => (await import('./suites.ts')).setSuite({ ...options, suite, paths })),
    );
  inProject(suite.command('list').description('list suites'))
    .option('--json', 'print one JSON document')
    .action((options) => settle(async () => (await import('./suites.ts')).listSuites(options)));
  waiting(inProject(suite.command('run').description('run a suite now')))
    .argument('<name>')
    .option('--build <build>', 'names the build in bug reports')
    .action((suite, options) => settle(async () => (await import('./suites.ts')).runSuite({ ...options, suite })));
  inProject(suite.command('remove').description('remove a suite and its schedule'))
    .argument('<name>')
    .action((suite, options) => settle(async () => (await import('./suites.ts')).removeSuite({ ...options, suite })));

  addFleetCommands(program, folder);

  const memory = program.command('memory').description('copy memory between .qa-agent/memory and a cluster');
  inProject(memory.command('push').description("replace the cluster's memory of the tests that have some here")).action(
    (options) => settle(async () => (await import('./memory.ts')).copyMemory('push', { ...options, folder })),
  );
  inProject(memory.command('pull').description('write what the cluster has learned to files here')).action((options) =>
    settle(async () => (await import('./memory.ts')).copyMemory('pull', { ...options, folder })),
  );
}
