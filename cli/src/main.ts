#!/usr/bin/env node
// Commands load on demand, so that none pays for another's imports.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addClusterCommands } from './cluster/commands.ts';
import { addAgentCommands } from './declarations/agent.ts';
import { addAnalysisCommands } from './declarations/analysis.ts';
import { addChallengeCommand } from './declarations/challenge.ts';
import { addDeviceCommands } from './declarations/devices.ts';
import { withServer } from './declarations/golden.ts';
import { addRunCommands } from './declarations/run.ts';
import { exitCodes, settle } from './exit.ts';
import { refuseProjectWithoutServer } from './shared-options.ts';
import { startFolder, workInProject } from './working-folder.ts';

const program = new Command('qa-agent')
  .description('Runs plain-language tests, replays them with no model call, and heals them when the UI changes.')
  .version(manifest.version)
  .showHelpAfterError('(run with --help for usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : exitCodes.badInput));

refuseProjectWithoutServer(program);
const folder = workInProject(program);

addRunCommands(program, folder);

program
  .command('init')
  .description('write settings and a first test')
  .argument('[url]', 'where the app runs')
  .action((url) => settle(async () => (await import('./commands/init.ts')).init({ folder: startFolder, url })));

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

withServer(program.command('accept'))
  .description('accept a visual bug as how the app is meant to look')
  .argument('<bug...>', "the bug's id")
  .action((ids, options) =>
    settle(async () => (await import('./commands/accept.ts')).accept({ ...options, folder, ids })),
  );

await program.parseAsync();
