import type { Command } from 'commander';
import { settle } from '../exit.ts';

export function addRecorderCommands(program: Command, folder: string): void {
  program
    .command('record')
    .description('use the app in a window, and save what you did as a test')
    .argument('[url]', 'where to start (default: list the recordings that wait for review)')
    .option('--target <name>', 'record on this target from qa-agent.yaml, such as a phone')
    .option('--out <folder>', 'where approved tests are saved', 'tests')
    .option('--no-window', "print the recorder's address, for a browser of your own")
    .action((url, options) =>
      settle(async () => (await import('../commands/record.ts')).record({ ...options, folder, url })),
    );
}
