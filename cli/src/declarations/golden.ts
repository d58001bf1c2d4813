import { type Command, InvalidArgumentError, Option } from 'commander';
import { settle } from '../exit.ts';
import { collect, positiveInteger } from '../option-values.ts';

function wholeNumber(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function withServer(command: Command, required = false): Command {
  const server = new Option('--server <url>', 'use a cluster, with the token in QA_AGENT_TOKEN');
  return command
    .addOption(server.makeOptionMandatory(required))
    .option('--project <name>', "with --server: the cluster's project (default: default)");
}

export function withFilters(command: Command): Command {
  return command
    .option('--tag <tag>', 'only cases with this tag (repeatable)', collect)
    .option('--name <text>', "only cases with this text in their test's name")
    .addOption(new Option('--only <kind>', 'only cases with such a task').choices(['stale', 'negative', 'unreviewed']));
}

export const datasetHelp = 'a folder, or with --server the name of a set';
const runHelp = "a folder under .qa-agent/runs/, or with --server a run's id";

export function addGoldenCommands(program: Command): void {
  const golden = program.command('golden').description('keep runs as a dataset to measure the agent on');
  const actions = (): Promise<typeof import('../commands/golden.ts')> => import('../commands/golden.ts');

  withServer(golden.command('add'))
    .description('freeze a run into a dataset')
    .argument('<run>', runHelp)
    .requiredOption('--to <dataset>', datasetHelp)
    .option('--tag <tag>', 'tag the new cases (repeatable)', collect)
    .option('--test <n>', "only the run's nth test", positiveInteger)
    .option('--app <name>', "the app, by which exports are split (default: the target's name, or the host)")
    .option('--false-alarm', 'the app was healthy, and the agent was wrong not to pass')
    .option('--by <who>', 'with --false-alarm: the person or model that says so')
    .action((run, options) => settle(async () => (await actions()).add({ ...options, run })));
  withFilters(withServer(golden.command('list')))
    .description('print the cases, tasks and actions, with their labels')
    .argument('<dataset>', datasetHelp)
    .option('--json', 'print one JSON document')
    .action((dataset, options) => settle(async () => (await actions()).list(dataset, options)));
  withServer(golden.command('label'))
    .description('confirm, reject or correct a task or an action')
    .argument('<dataset>', datasetHelp)
    .argument('<case>')
    .requiredOption('--task <n>', 'as `golden list` numbers it', positiveInteger)
    .requiredOption('--by <who>', 'the person or model that says so')
    .option('--action <n>', 'as `golden list` numbers it', positiveInteger)
    .option('--wrong', 'leave the task out of scoring')
    .option('--element <n>', "the right element's index in the action's view tree", wholeNumber)
    .option('--value <text>', 'the right text')
    .option('--note <text>', 'why')
    .addOption(new Option('--should <verdict>', "the task's right verdict").choices(['pass', 'fail']))
    .action((dataset, caseId, options) => settle(async () => (await actions()).label(dataset, { ...options, caseId })));
  withServer(golden.command('tag'))
    .description("replace a case's tags")
    .argument('<dataset>', datasetHelp)
    .argument('<case>')
    .argument('[tags...]')
    .action((dataset, caseId, tags, options) =>
      settle(async () => (await actions()).tag(dataset, caseId, tags, options)),
    );
  withServer(golden.command('stale'))
    .description('flag the tasks that a later run passed by another path')
    .argument('<dataset>', datasetHelp)
    .argument('<run>', runHelp)
    .action((dataset, run, options) => settle(async () => (await actions()).stale(dataset, run, options)));
  withServer(golden.command('push'), true)
    .description("add a folder's cases to a cluster's set")
    .argument('<folder>')
    .requiredOption('--to <set>', "the set's name")
    .action((folder, options) => settle(async () => (await actions()).push(folder, options)));
  withServer(golden.command('pull'), true)
    .description("copy a cluster's set, with its labels, into a folder")
    .argument('<set>')
    .requiredOption('--to <folder>', "the dataset's folder")
    .action((set, options) => settle(async () => (await actions()).pull(set, options)));
  withServer(golden.command('export'))
    .description('write the confirmed actions as training data for a grounding model')
    .argument('<sources...>', "datasets, or runs' folders")
    .requiredOption('--to <folder>', 'a new folder')
    .addOption(new Option('--format <trainer>').choices(['trl', 'llama-factory', 'openai']).default('trl'))
    .option('--coordinates <family>', "the model's coordinate family", 'pixels')
    .option('--hold-out <app>', 'keep this app for testing (repeatable; default: a fifth of the apps)', collect)
    .option('--tag <tag>', 'only cases with this tag (repeatable)', collect)
    .action((sources, options) => settle(async () => (await actions()).exportExamples({ ...options, sources })));
}
