import type { Command } from 'commander';
import { settle } from '../exit.ts';

export function addDeviceCommands(program: Command, folder: string): void {
  program
    .command('doctor')
    .description('check the settings, the browser and the phones, and examine the models')
    .option('--json', 'print one JSON document')
    .action((options) => settle(async () => (await import('../commands/doctor.ts')).doctor({ ...options, folder })));

  program
    .command('inspect')
    .description("print the element table that the agent sees on a page, or in a dump of a phone's screen")
    .argument('<source>', 'the URL of a page, or an XML file from uiautomator or Appium')
    .option('--json', 'print every element as JSON')
    .option('--target <name>', "use this target's viewport and locale")
    .action((source, options) =>
      settle(async () => (await import('../commands/inspect.ts')).inspect({ ...options, folder, source })),
    );

  program
    .command('check-phone')
    .description('make every gesture on a phone, in its browser, and say which ones arrive')
    .argument('<target>', 'a target in qa-agent.yaml that has a phone')
    .option(
      '--host <name>',
      "the phone's name for this machine's loopback (default: 10.0.2.2 on Android, else 127.0.0.1)",
    )
    .option('--port <n>', 'the port of the test page', '8377')
    .option('--browser <id>', 'the package or bundle id of the browser (default: Chrome or Safari)')
    .action((target, options) =>
      settle(async () => (await import('../commands/check-phone.ts')).checkPhone({ ...options, folder, target })),
    );
}
