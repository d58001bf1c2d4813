import { PhonePlatform } from '@qa-agent/proto';
import { CancellationScope, setCurrentDetails } from '@temporalio/workflow';
import type { TestOutcome, TestStart, TestTicket } from '../contract.ts';
import { summaryOf, tag } from './display.ts';
import { Guard } from './guard.ts';
import { runAndMove } from './move-test.ts';
import { bookkeepingPolicy } from './policies.ts';
import { quickActivity } from './quick-activity.ts';
import { WorkflowHost } from './workflow-host.ts';

export async function testWorkflow(ticket: TestTicket): Promise<TestOutcome> {
  const start = await quickActivity<TestStart>('beginTest', [ticket], bookkeepingPolicy);
  const { name, target } = start.input.test;
  const platform = target?.mobile ? PhonePlatform[target.mobile.platform]?.toLowerCase() : 'web';
  tag({ QaProject: ticket.project, QaTest: name, QaPlatform: platform, QaBuild: target?.build });

  const guard = ticket.guarding && new Guard(ticket, ticket.guarding, start.input.test);
  const result = await (guard
    ? guard.run(() => runAndMove(start, (moved) => guard.watch(new WorkflowHost(ticket, moved))))
    : runAndMove(start, (moved) => new WorkflowHost(ticket, moved)));
  const outcome = await CancellationScope.nonCancellable(() =>
    quickActivity<TestOutcome>('endTest', [ticket, result], bookkeepingPolicy),
  );
  tag({ QaVerdict: outcome.verdict });
  setCurrentDetails(`**${outcome.verdict}** ${summaryOf(result.reason)}`);
  return outcome;
}
