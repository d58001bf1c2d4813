import { type Command, Option } from 'commander';
import { settle } from '../../exit.ts';
import { amount, collect, positiveInteger, wholeAmount } from '../../option-values.ts';
import { inProject } from '../../shared-options.ts';

const add = (parent: Command, usage: string, description: string): Command =>
  inProject(parent.command(usage).description(description));
const listing = (command: Command): Command => command.option('--json', 'print one JSON document');
export const waiting = (command: Command): Command => listing(command).option('--no-wait', 'only start it');

function addTestCommands(program: Command, folder: string): void {
  add(program, 'push', "make a cluster's tests match this folder's, deletions included, after showing the changes")
    .option('--dry-run', 'only show the changes')
    .option('-y, --yes', 'make them without asking')
    .option('--repository <name>', "whose tests they are (default: from git's origin, or this folder's name)")
    .option('--force', "replace this repository's tests even if another checkout has pushed newer ones")
    .action((options) => settle(async () => (await import('../push/push.ts')).push({ ...options, folder })));

  const tests = program.command('tests').description('work with the tests that a cluster keeps');
  const load = (): Promise<typeof import('../push/stored-tests.ts')> => import('../push/stored-tests.ts');
  listing(add(tests, 'list', 'list them, with their masters')).action((options) =>
    settle(async () => (await load()).listTests(options)),
  );
  add(tests, 'pull <test>', "write a test's text into this folder").action((test, options) =>
    settle(async () => (await load()).pullTest({ ...options, test, folder })),
  );
  add(tests, 'approve <test>', 'let suites take a test').action((test, options) =>
    settle(async () => (await load()).approveTest({ ...options, test })),
  );
  add(tests, 'remove <test>', 'remove a test whose master is the console').action((test, options) =>
    settle(async () => (await load()).removeTest({ ...options, test })),
  );
}

function addGateCommands(program: Command): void {
  const gates = program.command('gate').description('let a deploy through only if its tests pass');
  const load = (): Promise<typeof import('./gates.ts')> => import('./gates.ts');
  add(gates, 'set <name>', 'store a gate, in place of any of that name')
    .requiredOption('--suite <name>', 'a suite to run (repeatable)', collect)
    .option('--environment <name>', 'only deploys to this environment (repeatable)', collect)
    .option('--repository <owner/name>', 'only deploys of this repository (repeatable)', collect)
    .option('--target <name>', 'run every test on this pushed target')
    .option('--preview-origin <origin>', "run on the deploy's URL, which must be on this origin (repeatable)", collect)
    .option('--app-file <url>', 'for phones: install the app from here; it must hold ${build}')
    .option('--build-url <url>', 'a page on which the app says which build it is')
    .option('--build-field <path>', 'where the build is in the JSON there')
    .option(
      '--allow <what>',
      'inconclusive, healed, flaky, known-bug, deadline or visual (default: healed, visual)',
      collect,
    )
    .option('--block <what>', 'the same words', collect)
    .option('--deadline <interval>', 'decide by then (default: 30m)')
    .action((gate, options) => settle(async () => (await load()).setGate({ ...options, gate })));
  listing(add(gates, 'list', 'list gates')).action((options) => settle(async () => (await load()).listGates(options)));
  add(gates, 'remove <name>', 'remove a gate').action((gate, options) =>
    settle(async () => (await load()).removeGate({ ...options, gate })),
  );
  waiting(
    add(
      gates,
      'check <build>',
      'check a deploy; exits 0 if it may go on, 1 if it is blocked, 3 if it is superseded or pending',
    ),
  )
    .option('--environment <name>', 'where it was deployed')
    .option('--url <url>', "a preview's address")
    .option('--repository <owner/name>', 'what was deployed')
    .option('--id <id>', 'asking again with the same id gives the same check')
    .action((build, options) => settle(async () => (await load()).checkDeploy({ ...options, build })));
  listing(add(gates, 'checks [check]', 'list the latest checks, or show one')).action((id, options) =>
    settle(async () => (await load()).listChecks({ ...options, id })),
  );
  add(gates, 'override <check>', 'let a deploy through anyway, on the record')
    .requiredOption('--reason <text>', 'why')
    .action((id, options) => settle(async () => (await load()).overrideCheck({ ...options, id })));
  add(gates, 'promote <build>', "share what a build's preview has learned").action((build, options) =>
    settle(async () => (await load()).promote({ ...options, build })),
  );
}

function addControlCommands(program: Command): void {
  const fleet = program
    .command('fleet')
    .description('be on call for a cluster: incidents, pauses, mutes, reruns and caps');
  const load = (): Promise<typeof import('./controls.ts')> => import('./controls.ts');
  const holding = (command: Command): Command =>
    command.option('--suite <name>', 'only this suite').option('--reason <text>', 'why');
  listing(add(fleet, 'status', 'show open incidents, pauses, windows, mutes and spend')).action((options) =>
    settle(async () => (await load()).status(options)),
  );
  holding(add(fleet, 'pause', 'stop scheduled runs; gates go on')).action((options) =>
    settle(async () => (await load()).pause(options)),
  );
  add(fleet, 'resume', 'end a pause')
    .option('--suite <name>', 'only this suite')
    .action((options) => settle(async () => (await load()).resume(options)));

  const maintenance = fleet.command('maintenance').description('plan times with no scheduled runs');
  holding(add(maintenance, 'add', 'add a window'))
    .option('--from <time>', 'such as 2030-01-31T22:00 (default: now)')
    .requiredOption('--until <time>', 'a time, or a length such as 2h')
    .option('--time-zone <name>', 'of those times, and of the clocks by which it repeats (default: UTC)')
    .addOption(new Option('--repeat <how>', 'come back').choices(['daily', 'weekly']))
    .action((options) => settle(async () => (await load()).addWindow(options)));
  add(maintenance, 'remove <id>', 'remove a window').action((id, options) =>
    settle(async () => (await load()).removeWindow({ ...options, id })),
  );

  add(fleet, 'mute <test>', 'leave a test, by name, out of suites and gates')
    .requiredOption('--until <time>', 'a date, or a length such as 3d')
    .option('--reason <text>', 'why')
    .action((test, options) => settle(async () => (await load()).mute({ ...options, test })));
  add(fleet, 'unmute <test>', 'end a mute').action((test, options) =>
    settle(async () => (await load()).unmute({ ...options, test })),
  );
  waiting(add(fleet, 'rerun <run>', 'run again the tests that did not pass')).action((run, options) =>
    settle(async () => (await load()).rerun({ ...options, run })),
  );
  listing(add(fleet, 'flaky', 'find tests whose result changes while the build does not'))
    .option('--days <n>', 'how far to look back', positiveInteger, 14)
    .action((options) => settle(async () => (await load()).flaky(options)));
  listing(add(fleet, 'incidents', 'list incidents')).action((options) =>
    settle(async () => (await load()).listIncidents(options)),
  );
  add(fleet, 'resolve <incident>', 'close an incident').action((id, options) =>
    settle(async () => (await load()).resolveIncident({ ...options, id })),
  );
  listing(add(fleet, 'limits', "show or change the project's caps; 0 means none"))
    .option('--daily-tokens <n>', 'model tokens in a day (UTC)', wholeAmount)
    .option('--daily-usd <amount>', 'model spend in a day', amount)
    .option('--bugs-per-hour <n>', 'new bugs filed in an hour', wholeAmount)
    .action((options) => settle(async () => (await load()).limits(options)));
}

export function addFleetCommands(program: Command, folder: string): void {
  addTestCommands(program, folder);
  addGateCommands(program);
  addControlCommands(program);
}
