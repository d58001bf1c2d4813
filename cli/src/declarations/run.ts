import { type Command, InvalidArgumentError, Option } from 'commander';
import { settle } from '../exit.ts';
import { positiveInteger } from '../option-values.ts';
import {
  frozenOption,
  pathsArgument,
  projectOption,
  serverOption,
  tagOption,
  targetOption,
  variantOption,
  workersOption,
} from '../shared-options.ts';

const jsonOption = new Option('--json', 'print one JSON document, and send progress to standard error');
const junitOption = new Option('--junit <file>', 'write JUnit XML');

const notDebugged = ['server', 'list', 'accept', 'retries'];

function shard(text: string): { number: number; total: number } {
  const [, number = 0, total = 0] = /^\s*(\d{1,3})\s*\/\s*(\d{1,3})\s*$/.exec(text)?.map(Number) ?? [];
  if (number < 1 || number > total)
    throw new InvalidArgumentError('It must be a part from 1 to the number of parts, such as 1/3.');
  return { number, total };
}

function retries(text: string): number {
  if (!/^\d$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 0 to 9.');
  return Number(text);
}

function variable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('It must be NAME=VALUE.');
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

export function addRunCommands(program: Command, folder: string): void {
  program
    .command('run')
    .description('run tests; exits 0 if they pass, 1 if one fails, 2 for a bad file, 3 if one is inconclusive')
    .addArgument(pathsArgument)
    .addOption(jsonOption)
    .addOption(junitOption)
    .addOption(workersOption)
    .addOption(tagOption)
    .option('--name <text>', 'only tests with this text in their name')
    .addOption(variantOption)
    .option('--last-failed', 'only tests that did not pass in the latest run')
    .option('--shard <part>', 'only this part of the tests, such as 1/3; see `qa-agent merge`', shard)
    .option('--list', 'list the tests, and run none')
    .option('--retries <n>', 'try a test that does not pass again; if it then passes, it is flaky', retries)
    .option('--repeat <n>', 'run each test this many times', positiveInteger)
    .option('--var <name=value>', "set a variable, in place of the test's own (repeatable)", variable)
    .addOption(targetOption)
    .option('--url <url>', 'run every test against this server')
    .addOption(frozenOption)
    .addOption(
      new Option('--accept', 'take what the app now does as right from now on, and list what changed').conflicts(
        'frozen',
      ),
    )
    .option('--audit', 'run axe-core on each screen, for `qa-agent audit` (slower)')
    .option('--headed', 'show the browser')
    .addOption(
      new Option('--watch', 'keep the browser open, and rerun the tests that an edit changes').conflicts([
        'server',
        'list',
        'shard',
        'lastFailed',
        'debug',
        'stopAt',
      ]),
    )
    .addOption(
      new Option('--debug', 'stop where a step does not pass, to try steps on the live page').conflicts(notDebugged),
    )
    .addOption(
      new Option('--stop-at <step>', 'as --debug, and stop before this line, or the step with these words').conflicts(
        notDebugged,
      ),
    )
    .addOption(serverOption)
    .addOption(projectOption)
    .action((paths, { var: vars, ...options }) =>
      settle(async () => (await import('../commands/run.ts')).run({ ...options, folder, paths, vars })),
    );

  program
    .command('merge')
    .description('make one run of the shards of a run, and add what they learned to memory; exits as `run` does')
    .argument('[paths...]', "folders that hold the shards' runs, at any depth (default: .qa-agent/runs)")
    .addOption(jsonOption)
    .addOption(junitOption)
    .addOption(frozenOption)
    .action((paths, options) =>
      settle(async () => (await import('../commands/merge.ts')).merge({ ...options, folder, paths })),
    );
}
