import type { Command } from 'commander';
import { settle } from '../exit.ts';

/** The commands that open a browser or a phone for something other than a test. */
export function addDeviceCommands(program: Command, folder: string): void {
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
