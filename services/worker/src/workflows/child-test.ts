// What a run does for each of its tests, with or without a breaker.
import {
  CancellationScope,
  ChildWorkflowCancellationType,
  type ChildWorkflowOptions,
  isCancellation,
  ParentClosePolicy,
} from '@temporalio/workflow';
import { type NoticeFields, type TestOutcome, type TestTicket, testIdOf } from '../contract.ts';
import { reasonOf, summaryOf } from './display.ts';
import { bookkeeping } from './policies.ts';

export type RunNotice = Omit<NoticeFields, 'project'>;
export type Notify = (notices: RunNotice[]) => void;

export const interrupted = 'the run was interrupted';

export function childOptions(
  ticket: TestTicket,
  name: string,
  evidenceUrl: string,
): ChildWorkflowOptions & { args: [TestTicket] } {
  return {
    args: [ticket],
    workflowId: testIdOf(ticket),
    workflowExecutionTimeout: '6 hours',
    cancellationType: ChildWorkflowCancellationType.WAIT_CANCELLATION_COMPLETED,
    parentClosePolicy: ParentClosePolicy.REQUEST_CANCEL,
    staticSummary: summaryOf(name),
    staticDetails: `[Evidence](${evidenceUrl}?test=${ticket.position})`,
  };
}

export function abandon(ticket: TestTicket, error: unknown): Promise<TestOutcome> {
  const reason = isCancellation(error) ? interrupted : `the test's workflow ended early: ${reasonOf(error)}`;
  return CancellationScope.nonCancellable(() => bookkeeping.abandonTest(ticket, reason));
}

export function noticesOf(ticket: TestTicket, test: string, outcome: TestOutcome): RunNotice[] {
  const { verdict, bugs, owner, evidenceUrl: url } = outcome;
  const [id, owners] = [testIdOf(ticket), owner ? [owner] : []];
  return [
    { id, type: 'test.ended', test, verdict, url, owners },
    ...bugs.map((bug) => ({ ...bug, id: `${id}/${bug.id}`, type: 'bug.seen', test, bugId: bug.id, owners })),
  ];
}
