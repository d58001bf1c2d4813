import { type Command, InvalidArgumentError } from 'commander';
import { settle } from '../exit.ts';
import { positiveInteger } from '../option-values.ts';
import { addGoldenCommands, datasetHelp, withFilters, withServer } from './golden.ts';

function share(text: string): number {
  if (!/^(0(\.\d+)?|1(\.0+)?)$/.test(text)) throw new InvalidArgumentError('It must be from 0 to 1, such as 0.9.');
  return Number(text);
}

function scoring(command: Command): Command {
  return command
    .option('--json', 'print one JSON document')
    .option('--workers <n>', 'how many questions are open at once (default: 4)', positiveInteger)
    .option('--cache <folder>', 'keep model replies here, and reuse them')
    .option('--report <file>', 'write a page with marked screenshots')
    .option('--min <share>', 'exit 1 if accuracy is below this', share);
}

/** The commands that work on finished runs. */
export function addAnalysisCommands(program: Command, folder: string): void {
  program
    .command('audit')
    .description('find accessibility, i18n and performance problems in a finished run')
    .argument('<run>', 'a folder under .qa-agent/runs/')
    .option('--json', 'print one JSON document')
    .action((run, options) => settle(async () => (await import('../commands/audit.ts')).audit({ ...options, run })));

  addGoldenCommands(program);

  withServer(withFilters(scoring(program.command('eval'))))
    .description('score the models on a golden dataset, or replay if none is set')
    .argument('<dataset>', datasetHelp)
    .option('--skip-stale', 'leave out tasks that the live app has moved away from')
    .option('--repeat <n>', 'run it this many times, to see how often the path is the same', positiveInteger)
    .option(
      '--candidate <folder>',
      "compare with the models in this folder's qa-agent.yaml, or with a shadow; exits 1 if worse",
    )
    .action((dataset, options) =>
      settle(async () => (await import('../commands/eval.ts')).evalDataset({ ...options, folder, dataset })),
    );

  scoring(program.command('eval-grounding'))
    .description('score the grounding model on instructions whose boxes are known')
    .argument('<items>', "a JSON Lines file, such as an export's test-items.jsonl")
    .option('--coarse', 'send the smaller picture that a general model gets for a large target')
    .action((items, options) =>
      settle(async () => (await import('../commands/eval-grounding.ts')).evalGrounding({ ...options, folder, items })),
    );

  withServer(program.command('experiments'))
    .description('report how often shadow models agreed with production')
    .option('--json', 'print one JSON document')
    .action((options) =>
      settle(async () => (await import('../commands/experiments.ts')).showExperiments({ ...options, folder })),
    );
}
