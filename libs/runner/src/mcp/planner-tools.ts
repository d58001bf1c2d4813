// The tools with which the coding agent plans a test's steps itself.
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { factFormat, factGuide, relationFormat, relationGuide, relationToFact, toFact } from '@qa-agent/models/prompts';
import { ActionKind, PlanStatus } from '@qa-agent/proto';
import * as z from 'zod';
import type { Move } from './lesson.ts';
import { path, place } from './test-tools.ts';
import type { Workspace } from './workspace.ts';

const kinds = Object.keys(ActionKind)
  .filter((name) => /^[A-Z]/.test(name) && name !== 'ACTION_KIND_UNSPECIFIED')
  .map((name) => name.toLowerCase().replace('_', '-'));
const element = z.number().int().min(0).max(1_000_000);
const facts = z.array(factFormat).max(30);

const action = z.object({
  kind: z.enum(kinds),
  element: element.optional().describe('Its number in the latest table. One that is off screen is scrolled to.'),
  instruction: z
    .string()
    .min(1)
    .max(300)
    .describe('The action in words, such as "Tap Save on the Oslo card". It is remembered.'),
  value: z
    .string()
    .max(10_000)
    .optional()
    .describe('The text, option, key, file, direction or address. Copy a ${secret.NAME} as it is.'),
  to: element.optional().describe('Where a drag ends.'),
  point: z.object({ x: z.number(), y: z.number() }).optional().describe('Where on a canvas to act.'),
  interruption: z.boolean().default(false).describe('It dismisses a cookie banner or the like.'),
  mistake: z.boolean().default(false).describe('Your previous action was the wrong one, and is not to be remembered.'),
});

function moveFor({ kind, to, interruption, mistake, ...rest }: z.infer<typeof action>): Move {
  const candidate = {
    ...rest,
    kind: ActionKind[kind.toUpperCase().replace('-', '_') as keyof typeof ActionKind],
    destination: to,
    dismissesInterruption: interruption,
  };
  const status = kind === 'back' ? PlanStatus.BACKTRACK : PlanStatus.ACT;
  return {
    kind: 'act',
    plan: { status, reasoning: 'by the coding agent', candidates: [candidate], lastActionWasMistake: mistake },
  };
}

export function addPlannerTools(server: McpServer, workspace: Workspace): void {
  server.registerTool(
    'learn_test',
    {
      description:
        'Run a test with you as its planner, so that it needs no model. At each `do` or `expect` step that memory does not cover, you get the screen and answer with act, prove or fail_step. Once the test passes, its memory is saved.',
      inputSchema: { file: path, ...place },
    },
    async ({ file, ...choice }) => ({ content: await workspace.teach({ ...choice, paths: [file] }) }),
  );
  server.registerTool(
    'act',
    { description: 'Take one action towards the goal, and get the next screen.', inputSchema: action.shape },
    async (given) => ({ content: await workspace.lesson().play(moveFor(given)) }),
  );
  server.registerTool(
    'prove',
    {
      description: `Say that the goal is met, or the check is true, by naming the facts that show it. For a goal, one must result from your actions. Later runs check only these facts.\n${factGuide}\nLISTS is not shown to you: name a list by its heading, and feedback names the lists and columns that there are.\n${relationGuide}`,
      inputSchema: { facts: facts.default([]), relations: z.array(relationFormat).max(30).default([]) },
    },
    async (given) => ({
      content: await workspace.lesson().play({
        kind: 'prove',
        facts: [...given.facts.map(toFact), ...given.relations.map((one) => relationToFact(one))],
      }),
    }),
  );
  server.registerTool(
    'fail_step',
    {
      description:
        'Say that the check is not true, or that the app is broken. Never work around a broken app. The test fails, and nothing is learned.',
      inputSchema: {
        why: z.string().min(1).max(1000),
        facts: facts.default([]).describe('For a goal: what shows the error, unless the last action did nothing.'),
      },
    },
    async (given) => ({
      content: await workspace.lesson().play({ kind: 'fail', why: given.why, facts: given.facts.map(toFact) }),
    }),
  );
  server.registerTool(
    'look',
    { description: 'Get again what learn_test is waiting for, or how it ended.', annotations: { readOnlyHint: true } },
    async () => ({ content: await workspace.lesson(true).state() }),
  );
  server.registerTool(
    'stop_learning',
    { description: 'Give up on the test. Its teardown runs, and nothing is learned.' },
    async () => ({
      content: await workspace.lesson().stop(),
    }),
  );
}
