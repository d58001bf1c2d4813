import { type Command, Option } from 'commander';
import { settle } from '../exit.ts';
import { collect, positiveInteger } from '../option-values.ts';
import { projectOption, serverOption, variantOption } from '../shared-options.ts';

/** The commands that go past scripted tests. */
export function addAgentCommands(program: Command, folder: string): void {
  program
    .command('explore')
    .description('roam an app in search of bugs; exits 1 if it finds one')
    .argument('[url]', 'the page to start on, or its path (default: where the target starts)')
    .argument('[brief]', 'what to look for and where, such as "find i18n problems in Jobs"; it needs a model')
    .option('--tests <path>', "start from the screens of these tests (repeatable; default: all of the app's)", collect)
    .option('--no-tests', 'replay no test')
    .option('--after <test>', 'run only this test first, for example to sign in')
    .option('--actions <n>', 'the most actions to take', positiveInteger, 200)
    .option('--minutes <n>', 'the most time to take', positiveInteger, 30)
    .option('--allow-destructive', 'use every control, even one that deletes or pays')
    .option(
      '--target <name>',
      "take the phone, or browser, headers and limits, from this target (default: the one on the URL's origin)",
    )
    .option('--locale <tag>', 'the language of the browser, such as ja')
    .option('--json', 'print one JSON document, and send progress to standard error')
    .option('--audit', 'also audit each screen for accessibility and i18n problems (slower)')
    .option('--headed', 'show the browser')
    .addOption(serverOption)
    .addOption(projectOption)
    .action((url, brief, options) =>
      settle(async () => (await import('../commands/explore.ts')).explore({ ...options, folder, url, brief })),
    );

  program
    .command('triage')
    .description("sort a run's failures by their cause, or answer a question about them")
    .argument('[run]', 'a folder under .qa-agent/runs/, its name, or latest', 'latest')
    .argument('[question]', 'in plain language; it needs a model')
    .addOption(new Option('--reruns <n>', 'the most reruns of each failure (default: 2)').choices([...'012345']))
    .option('--again', 'drop the reruns and answers that an earlier triage kept')
    .option('--golden <dataset>', "add the agent's errors to this golden dataset")
    .option('--json', 'print one JSON document')
    .action((run, question, { reruns, ...options }) =>
      settle(async () =>
        (await import('../commands/triage.ts')).triageCommand({
          ...options,
          folder,
          run,
          question,
          reruns: reruns && Number(reruns),
        }),
      ),
    );

  program
    .command('summary')
    .description("print a run, with its triage if it has one, as Markdown for a CI job's summary")
    .argument('[run]', 'a folder under .qa-agent/runs/, its name, or latest', 'latest')
    .action((run) => settle(async () => (await import('../commands/summary.ts')).summary({ folder, run })));

  program
    .command('mcp')
    .description(
      "serve this folder's tests to a coding agent, over the Model Context Protocol on standard input and output",
    )
    .action(() => settle(async () => (await import('../commands/mcp.ts')).mcp(folder)));

  program
    .command('export')
    .description('write tests, with what they have learned, as a Playwright spec')
    .argument('<paths...>', '*.qa.yaml files, or folders of them')
    .option('--out <file>', 'write it here, and not to standard output')
    .option('--partial', 'leave out the steps that Playwright has no equal of')
    .option('--target <name>', "use this target's address and memory")
    .addOption(variantOption)
    .action((paths, options) =>
      settle(async () => (await import('../commands/export.ts')).exportCommand({ ...options, folder, paths })),
    );
}
