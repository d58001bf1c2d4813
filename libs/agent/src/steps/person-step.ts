import type { Action } from '@qa-agent/proto';
import type { Task } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';
import { runAction } from './exact-steps.ts';

/** Each person's first page is opened when a step of theirs first needs it. */
export function runPerson(task: Task, action: Action): Promise<Outcome> {
  const { run } = task;
  if (run.hasOpened) run.peopleWithPage.add(run.person);
  run.person = action.value.toLowerCase();
  run.hasOpened = run.peopleWithPage.has(run.person);
  return runAction(task, action);
}
