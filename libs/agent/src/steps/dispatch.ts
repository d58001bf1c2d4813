// Hands a step to the code for its kind.
import { ActionKind } from '@qa-agent/proto';
import { runGoal } from '../goals/goal-step.ts';
import type { Task } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';
import { runCondition } from './condition-step.ts';
import { runBusinessCheck, runCode, runDownload, runMock, runRequest } from './data-steps.ts';
import { runEmail } from './email-step.ts';
import { runEvents } from './events-step.ts';
import { runAction, runCheck, runRead, runSequence } from './exact-steps.ts';
import { runExpectation } from './expect-step.ts';
import { runPerson } from './person-step.ts';

export function dispatch(task: Task): Promise<Outcome> {
  const { body } = task.step;
  switch (body.case) {
    case 'action':
      return (body.value.kind === ActionKind.SWITCH_PERSON ? runPerson : runAction)(task, body.value);
    case 'check':
      return runCheck(task, body.value);
    case 'condition':
      return runCondition(task, body.value);
    case 'goal':
      return runGoal(task, body.value);
    case 'expectation':
      return runExpectation(task, body.value);
    case 'read':
      return runRead(task, body.value);
    case 'request':
      return runRequest(task, body.value);
    case 'code':
      return runCode(task, body.value);
    case 'email':
      return runEmail(task, body.value);
    case 'mock':
      return runMock(task, body.value);
    case 'download':
      return runDownload(task, body.value);
    case 'sequence':
      return runSequence(task, body.value);
    case 'businessCheck':
      return runBusinessCheck(task, body.value);
    case 'events':
      return runEvents(task, body.value);
    default:
      throw new Error('this step is of a kind that this version cannot run');
  }
}
