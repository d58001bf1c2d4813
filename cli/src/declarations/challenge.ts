import { type Command, Option } from 'commander';
import { settle } from '../exit.ts';
import { pathsArgument, tagOption, targetOption, variantOption } from '../shared-options.ts';

export function addChallengeCommand(program: Command, folder: string): void {
  program
    .command('challenge')
    .description('replay passing tests with one fault at a time; exits 1 if a test does not notice one')
    .addArgument(pathsArgument)
    .option('--json', 'print one JSON document, and send progress to standard error')
    .addOption(tagOption)
    .option('--name <text>', 'only tests with this text in their name')
    .addOption(variantOption)
    .addOption(targetOption)
    .option('--url <url>', 'run every test against this server')
    .option('--headed', 'show the browser')
    .addOption(new Option('--server <url>').hideHelp())
    .action((paths, options) =>
      settle(async () => (await import('../commands/challenge.ts')).challenge({ ...options, folder, paths })),
    );
}
