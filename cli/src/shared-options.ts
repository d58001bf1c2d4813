// What several commands take, with the same meaning.
import { Argument, type Command, Option } from 'commander';
import { collect, positiveInteger } from './option-values.ts';

export const pathsArgument = new Argument('[paths...]', '*.qa.yaml files, or folders of them (default: this folder)');
export const tagOption = new Option('--tag <tag>', 'only tests with this tag (repeatable)').argParser(collect);
export const variantOption = new Option(
  '--variant <value>',
  'only variants with this locale, viewport, persona or flag (repeatable)',
).argParser(collect);
export const targetOption = new Option('--target <name>', 'run every test on this target from qa-agent.yaml');
export const workersOption = new Option('--workers <n>', 'how many tests run at once').argParser(positiveInteger);
export const frozenOption = new Option('--frozen', 'leave memory untouched');

/** For a command that runs here unless it is given a cluster. */
export const serverOption = new Option('--server <url>', 'run on a cluster, with the token in QA_AGENT_TOKEN');
export const projectOption = new Option(
  '--project <name>',
  'with --server: whose secrets, memory and bugs to use (default: default)',
);

/** Otherwise a command would quietly work on this folder, and not on the project that was named. */
export function refuseProjectWithoutServer(program: Command): void {
  program.hook('preAction', (_, command) => {
    const { server, project } = command.opts();
    if (project !== undefined && server === undefined) command.error('error: --project needs --server');
  });
}

/** For a command that needs a cluster. */
export const onServer = (command: Command): Command =>
  command.requiredOption('--server <url>', 'the gateway, with its token in QA_AGENT_TOKEN');

export const inProject = (command: Command): Command =>
  onServer(command).option('--project <name>', 'the project on the cluster (default: default)');
