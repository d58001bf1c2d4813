import type { Command } from 'commander';
import { settle } from '../exit.ts';
import { collect } from '../option-values.ts';
import { inProject, onServer } from '../shared-options.ts';

const listing = (parent: Command, description: string): Command =>
  parent.command('list').description(description).option('--json', 'print one JSON document');

function addAccountCommands(program: Command, folder: string): void {
  const load = (): Promise<typeof import('./accounts.ts')> => import('./accounts.ts');
  const accounts = program.command('accounts').description("manage a cluster's pools of test accounts");
  inProject(accounts.command('push').description('store the pools in qa-agent.yaml, in place of any of their names'))
    .argument('[personas...]', 'default: all')
    .option('--yes', 'remove the accounts that the file lacks, without asking')
    .action((personas, options) => settle(async () => (await load()).pushAccounts({ ...options, folder, personas })));
  inProject(listing(accounts, 'show each account, and the locks that are held')).action((options) =>
    settle(async () => (await load()).listAccounts(options)),
  );
  inProject(accounts.command('remove').description("remove a persona's pool"))
    .argument('<persona>')
    .action((persona, options) => settle(async () => (await load()).removeAccounts({ ...options, persona })));
}

function addSecretCommands(program: Command): void {
  const load = (): Promise<typeof import('./secrets.ts')> => import('./secrets.ts');
  const secrets = program
    .command('secrets')
    .description("write a project's secrets to a cluster; none can be read back");
  inProject(secrets.command('set').description('set a secret to what is typed or piped in'))
    .argument('<name>')
    .option('--from-env', 'take the value from the environment variable of that name')
    .action((name, options) => settle(async () => (await load()).setSecret({ ...options, name })));
  inProject(listing(secrets, 'show their names')).action((options) =>
    settle(async () => (await load()).listSecrets(options)),
  );
  inProject(secrets.command('remove').description('remove a secret'))
    .argument('<name>')
    .action((name, options) => settle(async () => (await load()).removeSecret({ ...options, name })));
}

function addHostCommands(program: Command): void {
  const load = (): Promise<typeof import('./hosts.ts')> => import('./hosts.ts');
  const hosts = program.command('hosts').description("manage the computers that lend their owners' phones");
  onServer(hosts.command('enrol').alias('enroll').description('make a token, and print the command for its owner'))
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .requiredOption('--owner <who>', 'whose it is')
    .option('--app <id>', 'an app to put in the command (repeatable)', collect)
    .option('--project <name>', 'lend only to this project (repeatable)', collect)
    .option('--label <name=value>', 'a label for its phones (repeatable)', collect)
    .action((name, options) => settle(async () => (await load()).enrolHost({ ...options, name })));
  onServer(listing(hosts, 'show each host')).action((options) => settle(async () => (await load()).listHosts(options)));
  onServer(hosts.command('take-back').description('give phones back to their owner at once'))
    .argument('<name>')
    .argument('[udid]', 'default: every phone')
    .action((name, udid, options) => settle(async () => (await load()).takeBackFrom({ ...options, name, udid })));
  onServer(hosts.command('revoke').description("end a host's token, and free its phones"))
    .argument('<name>')
    .action((name, options) => settle(async () => (await load()).revokeHost({ ...options, name })));

  const pool = program.command('pool').description("see and drain a cluster's devices");
  onServer(listing(pool, 'show each device')).action((options) => settle(async () => (await load()).listPool(options)));
  onServer(pool.command('drain').description('let its tests finish, and start no more there'))
    .argument('<name>', 'a device or a host')
    .option('--undo', 'put it back')
    .action((name, options) => settle(async () => (await load()).drain({ ...options, name })));
}

function addLendCommands(program: Command): void {
  const load = (): Promise<typeof import('./lend/owner.ts')> => import('./lend/owner.ts');
  const lend = program
    .command('lend')
    .description("lend this computer's phones to a cluster, until Ctrl-C; options are remembered")
    .option('--server <url>', "the gateway, with this host's token in QA_AGENT_HOST_TOKEN")
    .option('--app <id>', 'an app that tests may use, and wipe (repeatable)', collect)
    .option('--phone <platform:udid>', 'such as ios:00008110-0A1B (repeatable; default: those that adb lists)', collect)
    .option('--install-from <origin>', 'let tests install builds from this origin (repeatable)', collect)
    .option('--appium <url>', 'its Appium server (default: http://127.0.0.1:4723)')
    .option('--hours <hours>', 'when, such as "Mon-Fri 19:00-07:00, Sat-Sun" (default: always)')
    .option('--time-zone <name>', "of the hours (default: this computer's)")
    .action((options) => settle(async () => (await import('./lend/lend.ts')).lend(options)));
  lend
    .command('take-back')
    .description('take phones back at once; a test on one moves elsewhere')
    .argument('[udid]', 'default: every phone')
    .action((udid) => settle(async () => (await load()).takeBack(udid)));
  lend
    .command('resume')
    .description('lend again what was taken back')
    .argument('[udid]', 'default: every phone')
    .action((udid) => settle(async () => (await load()).resume(udid)));
  lend
    .command('hours')
    .description('set when the phones are lent')
    .argument('<hours>', 'such as "Mon-Fri 19:00-07:00, Sat-Sun", or "always"')
    .action((hours) => settle(async () => (await load()).changeHours(hours, lend.opts().timeZone)));
  lend
    .command('status')
    .description('show the hours, and what has been taken back')
    .action(() => settle(async () => (await load()).showStatus()));
}

export function addPoolCommands(program: Command, folder: string): void {
  addAccountCommands(program, folder);
  addSecretCommands(program);
  addHostCommands(program);
  addLendCommands(program);
}
