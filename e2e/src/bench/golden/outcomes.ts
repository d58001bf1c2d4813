// Sentences that are true once a flow has ended, and false one action earlier, when all that is left is to confirm.
import { create } from '@bufbuild/protobuf';
import { type GoldenCase, type GoldenTask, GoldenTaskSchema, TaskKind } from '@qa-agent/proto';

const outcomes: Record<string, string> = {
  'django/add-user': 'The user dave has been added',
  'django/bulk-delete-user': 'The user bob has been deleted',
  'django/delete-group': 'The group Reviewers has been deleted',
  'django/rename-site': 'The site has been saved with the name Intranet',
  'tiddlywiki/create-tiddler': 'The tiddler Holiday has been saved with the text "Pack the tent"',
  'node-red/rename-flow': 'The flow Kitchen has been deployed',
  'gitea/close-issue': 'The issue is closed',
  'gitea/delete-label': 'The label urgent is gone',
  'todomvc/backbone-delete': '"Buy milk" is no longer in the list',
  'todomvc/vanillajs-complete': '"Walk the dog" is marked as completed, and "Buy milk" is not',
};

/** A positive and a negative example, or none. */
export function checksOf(flow: string, { tasks }: GoldenCase): GoldenTask[] {
  const sentence = outcomes[flow];
  if (!sentence) return [];
  const check = { kind: TaskKind.EXPECTATION, text: `expect: ${sentence}`, label: { by: 'the benchmark' } };
  const tooEarly = tasks.flatMap(({ actions }) => actions).at(-1)?.screen;
  return [
    create(GoldenTaskSchema, { ...check, end: tasks.at(-1)?.end }),
    create(GoldenTaskSchema, { ...check, end: tooEarly, shouldFail: true }),
  ];
}
