import type { Command } from 'commander';
import { settle } from './exit.ts';

export function addDeviceCommands(program: Command, folder: string): void {
  program
    .command('doctor')
    .description('check the browser and the settings, and examine the models')
    .option('--json', 'print one JSON document')
    .action((options) => settle(async () => (await import('./commands/doctor.ts')).doctor({ ...options, folder })));

  program
    .command('inspect')
    .description("print the element table that the agent sees on a page, or in a dump of a phone's screen")
    .argument('<source>', 'the URL of a page, or an XML file from uiautomator or Appium')
    .option('--json', 'print every element as JSON')
    .option('--target <name>', "use this target's viewport and locale")
    .action((source, options) =>
      settle(async () => (await import('./commands/inspect.ts')).inspect({ ...options, folder, source })),
    );
}
