#!/usr/bin/env node
// Commands load on demand, so that none pays for another's imports.
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addClusterCommands } from './cluster/commands.ts';
import { addAgentCommands } from './declarations/agent.ts';
import { addAnalysisCommands } from './declarations/analysis.ts';
import { addChallengeCommand } from './declarations/challenge.ts';
import { addDeviceCommands } from './declarations/devices.ts';
import { exitCodes, settle } from './exit.ts';
import {
  frozenOption,
  pathsArgument,
  projectOption,
  serverOption,
  tagOption,
  targetOption,
  variantOption,
  workersOption,
} from './shared-options.ts';

const folder = process.cwd();

const program = new Command('qa-agent')
  .description('Runs plain-language tests, replays them with no model call, and heals them when the UI changes.')
  .version(manifest.version)
  .showHelpAfterError('(run with --help for usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : exitCodes.badInput));

program
  .command('run')
  .description('run tests; exits 0 if they pass, 1 if one fails, 2 for a bad file, 3 if one is inconclusive')
  .addArgument(pathsArgument)
  .option('--json', 'print one JSON document, and send progress to standard error')
  .option('--junit <file>', 'write JUnit XML')
  .addOption(workersOption)
  .addOption(tagOption)
  .option('--name <text>', 'only tests with this text in their name')
  .addOption(variantOption)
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
  .addOption(serverOption)
  .addOption(projectOption)
  .action((paths, options) =>
    settle(async () => (await import('./commands/run.ts')).run({ ...options, folder, paths })),
  );

program
  .command('init')
  .description('write settings and a first test')
  .argument('[url]', 'where the app runs')
  .action((url) => settle(async () => (await import('./commands/init.ts')).init({ folder, url })));

addChallengeCommand(program, folder);
addDeviceCommands(program, folder);
addAnalysisCommands(program, folder);
addAgentCommands(program, folder);
addClusterCommands(program, folder);

program
  .command('forget')
  .description('remove what was learned and what each step did, so that the next run starts afresh')
  .argument('<test>', 'a test file, or the name of a test or skill')
  .option('--step <text>', 'only the steps with this text in them')
  .option('--target <name>', 'only on this target')
  .action((subject, options) =>
    settle(async () => (await import('./commands/forget.ts')).forget({ ...options, folder, subject })),
  );

await program.parseAsync();
