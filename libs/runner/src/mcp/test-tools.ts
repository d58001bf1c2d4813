// The tools that list, write, run and explain tests.
import { basename, dirname, join } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { evidenceIn, gather, triageLines } from '@qa-agent/analysis/triage';
import { Verdict } from '@qa-agent/proto';
import { loadSettings } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import { stringify } from 'yaml';
import * as z from 'zod';
import { BadInput } from '../bad-input.ts';
import type { LocalRun } from '../local-run.ts';
import { fileNameFor, readProjectTests } from '../project/read-tests.ts';
import { findRun } from '../stored-run.ts';
import { readAttempts } from '../triage/attempts.ts';
import { triageRun } from '../triage/triage.ts';
import { draftSteps } from './draft-test.ts';
import { failureContent, runContent, text } from './replies.ts';
import type { Workspace } from './workspace.ts';

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

export const path = z.string().min(1).max(500);
export const place = {
  url: z.string().max(2000).optional().describe("Where the app runs, if not at the test's own address."),
  target: z.string().max(200).optional().describe('A target from qa-agent.yaml.'),
};
const run = z
  .string()
  .regex(/^\w[\w.-]{0,200}$/)
  .default('latest')
  .describe("A run's id, as run_tests gives it.");

/** Progress keeps a client from giving up on a long run. */
function progressTo({ _meta, sendNotification }: Extra): (line: string) => void {
  let progress = 0;
  return (line) => {
    if (_meta?.progressToken === undefined) return;
    const params = { progressToken: _meta.progressToken, progress: ++progress, message: line.trim().slice(0, 200) };
    sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}

function addVerifyTool(server: McpServer, workspace: Workspace): void {
  const { folder, env } = workspace;
  const inputSchema = {
    sentence: z
      .string()
      .trim()
      .min(1)
      .max(1000)
      .describe('What should now be true, such as "Saving a job lists it under Saved jobs".'),
    url: z.string().max(2000).optional().describe('The page to start on: absolute, or a path on the target.'),
    target: place.target,
    setup: z
      .array(z.record(z.string(), z.unknown()))
      .max(50)
      .optional()
      .describe('Steps that come first, such as {"use":"sign-in"}.'),
    save_as: path.optional().describe('Keep it as this .qa.yaml file, with what is learned.'),
  };
  const description =
    'Check one sentence about the app in a real browser. If no model is set, you are asked for each action, as in learn_test.';
  server.registerTool(
    'verify_change',
    { description, inputSchema },
    async ({ sentence, url, target, setup, save_as: saveAs }, extra) => {
      const settings = await loadSettings({ folder, env });
      const steps = await draftSteps(sentence, settings, extra.signal);
      const name = literal(sentence.replace(/\$\{([^{}]*)\}/g, '$1').slice(0, 150));
      const content = stringify({ name, url: url && literal(url), target, setup, steps }, { lineWidth: 0 });
      const saved = saveAs && (await workspace.write(saveAs, content, false));
      // Beside the project's tests, where their skills are found.
      const file =
        saved ||
        join(dirname((await readProjectTests(folder, env))[0]?.file ?? '.'), `${fileNameFor(sentence)}.qa.yaml`);
      const choice = { paths: [file], frozen: !saved };
      const around = (go: (paths: string[]) => Promise<LocalRun>): Promise<LocalRun> =>
        saved ? go([file]) : workspace.withDraft(file, content, (draft) => go([draft]));
      const outcome = settings.models.planner
        ? runContent(await around((paths) => workspace.run({ ...choice, paths }, extra.signal, progressTo(extra))))
        : await workspace.teach(choice, around);
      return { content: [...text('The test:', ...content.split('\n')), ...outcome] };
    },
  );
}

export function addTestTools(server: McpServer, workspace: Workspace): void {
  const { folder, env } = workspace;
  const readOnly = { readOnlyHint: true };

  server.registerTool(
    'list_tests',
    { description: "List the project's tests, with their steps.", annotations: readOnly },
    async () => {
      const tests = await readProjectTests(folder, env);
      const lines = tests.flatMap(({ file, bundle, problem }) => {
        const [test] = bundle?.tests ?? [];
        if (!test) return [`${file} cannot be read: ${problem}`];
        const steps =
          tests.length > 50 ? [] : [...test.setup, ...test.steps].slice(0, 30).map((step) => `  - ${step.text}`);
        return [`${file}: ${test.name}${test.tags.map((tag) => ` #${tag}`).join('')}`, ...steps];
      });
      return { content: text(...(lines.length > 0 ? lines : ['There are no tests yet. Call write_test.'])) };
    },
  );

  server.registerTool(
    'write_test',
    {
      description:
        'Write a test (NAME.qa.yaml) or a skill (NAME.skill.yaml). A test with a mistake is refused, with its line and cause.',
      inputSchema: {
        file: path,
        content: z.string().max(1_000_000).describe('YAML.'),
        overwrite: z.boolean().default(false),
      },
    },
    async ({ file, content, overwrite }) => ({
      content: text(`Wrote ${await workspace.write(file, content, overwrite)}`),
    }),
  );

  server.registerTool(
    'run_tests',
    {
      description:
        'Run tests in a real browser. What has been learned replays with no model. It accepts no change in what a step sends or where it leads: for one that is meant, ask the user to run `qa-agent run --accept`.',
      inputSchema: {
        paths: z.array(path).max(200).default([]).describe('Files or folders. None means all.'),
        tag: z.array(z.string().max(200)).max(20).optional(),
        name: z.string().max(200).optional().describe("A part of the test's name."),
        ...place,
      },
    },
    async (choice, extra) => ({ content: runContent(await workspace.run(choice, extra.signal, progressTo(extra))) }),
  );

  addVerifyTool(server, workspace);

  server.registerTool(
    'read_failure',
    {
      description:
        'Get the step at which a test stopped: expected and observed, the errors logged, the screenshot and its elements.',
      inputSchema: {
        run,
        test: z
          .number()
          .int()
          .min(1)
          .optional()
          .describe('Its number in the run. Default: the first that did not pass.'),
      },
      annotations: readOnly,
    },
    async ({ run: id, test: number }) => {
      const { attempts, artifacts } = await readAttempts(await findRun(folder, basename(id)));
      const failure = number ? attempts[number - 1] : attempts.find(({ test }) => test.verdict !== Verdict.PASSED);
      if (!failure || failure.test.verdict === Verdict.PASSED)
        throw new BadInput(number ? `the run has no failure numbered ${number}` : 'every test of the run passed');
      const evidence = evidenceIn(await gather(failure, { earlier: [], beside: [], reruns: [] }));
      const logged = evidence.flatMap(({ kind, text: line }) => (kind === 'logs' ? line : []));
      return { content: await failureContent(failure.test, artifacts, logged) };
    },
  );

  server.registerTool(
    'triage_run',
    {
      description:
        "Sort a run's failures into app bug, outdated test, agent error, environment or flake, with the evidence. It reruns them.",
      inputSchema: { run, reruns: z.number().int().min(0).max(5).optional() },
    },
    async ({ run: id, reruns }, extra) => {
      const { triage } = await triageRun({
        folder,
        env,
        run: id,
        reruns,
        interruption: extra.signal,
        onRerun: progressTo(extra),
      });
      return { content: text(...triageLines(triage)) };
    },
  );
}
