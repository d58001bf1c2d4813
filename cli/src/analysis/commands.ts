import { type Command, InvalidArgumentError, Option } from 'commander';
import { settle } from '../exit.ts';
import { collect, positiveInteger } from '../option-values.ts';

function wholeNumber(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The commands that work on finished runs. */
export function addAnalysisCommands(program: Command, folder: string): void {
  program
    .command('audit')
    .description('find accessibility, i18n and performance problems in a finished run')
    .argument('<run>', 'a folder under .qa-agent/runs/')
    .option('--json', 'print one JSON document')
    .action((run, options) => settle(async () => (await import('./audit.ts')).auditRun({ ...options, run })));

  const golden = program.command('golden').description('keep runs as a dataset to measure the agent on');
  golden
    .command('add')
    .description('freeze a run into a dataset')
    .argument('<run>', 'a folder under .qa-agent/runs/')
    .requiredOption('--to <dataset>', "the dataset's folder")
    .option('--tag <tag>', 'tag the new cases (repeatable)', collect)
    .action((run, options) => settle(async () => (await import('./golden.ts')).add({ ...options, run })));
  golden
    .command('list')
    .description('print the cases, tasks and actions, with their labels')
    .argument('<dataset>')
    .action((dataset) => settle(async () => (await import('./golden.ts')).list(dataset)));
  golden
    .command('label')
    .description('confirm, reject or correct a task or an action')
    .argument('<dataset>')
    .argument('<case>')
    .requiredOption('--task <n>', 'as `golden list` numbers it', positiveInteger)
    .requiredOption('--by <who>', 'the person or model that says so')
    .option('--action <n>', 'as `golden list` numbers it', positiveInteger)
    .option('--wrong', 'leave the task out of scoring')
    .option('--element <n>', "the right element's index in the action's view tree", wholeNumber)
    .option('--value <text>', 'the right text')
    .addOption(new Option('--should <verdict>', "the task's right verdict").choices(['pass', 'fail']))
    .action((dataset, caseId, options) =>
      settle(async () => (await import('./golden.ts')).label(dataset, { ...options, caseId })),
    );

  program
    .command('eval')
    .description('score the models on a golden dataset, or System 1 if none is set')
    .argument('<dataset>')
    .option('--json', 'print one JSON document')
    .option('--tag <tag>', 'only cases with this tag (repeatable)', collect)
    .option('--repeat <n>', 'run it this many times, to see how often the path is the same', positiveInteger)
    .option('--workers <n>', 'how many tasks run at once', positiveInteger)
    .option('--cache <folder>', 'keep model replies here, and reuse them')
    .option('--candidate <folder>', "compare with the models in this folder's qa-agent.yaml; exits 1 if they are worse")
    .action((dataset, options) =>
      settle(async () => (await import('./eval.ts')).evalDataset({ ...options, folder, dataset })),
    );
}
