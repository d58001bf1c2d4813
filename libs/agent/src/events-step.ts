import { create } from '@bufbuild/protobuf';
import { EventMismatchSchema, type EventsCheck, type PropertyRule } from '@qa-agent/proto';
import { bind, display, escapeRegExp, type Variables } from '@qa-agent/template';
import type { Task } from './exact-steps.ts';
import { fail, giveUp, pass } from './outcome.ts';

function bindRule(property: PropertyRule, variables: Variables): PropertyRule {
  const { rule } = property;
  if (rule.case !== 'equals' && rule.case !== 'matches') return property;
  // In a pattern, a variable's value stands for itself.
  const escaped = [...variables].map(([name, value]) => [name, escapeRegExp(display(value))] as const);
  const value = display(bind(rule.value, rule.case === 'matches' ? new Map(escaped) : variables));
  return { ...property, rule: { case: rule.case, value } };
}

export async function runEvents({ run, scope: { variables }, step, result }: Task, check: EventsCheck): Promise<void> {
  const events = check.events.map((event) => ({
    ...event,
    name: display(bind(event.name, variables)),
    properties: event.properties.map((property) => bindRule(property, variables)),
  }));
  const { mismatch, doubt } = await run.activities.checkEvents({
    leaseId: run.leaseId,
    unique: run.input.unique,
    fromNats: run.input.test.target?.events?.nats ?? false,
    check: { ...check, events },
    timeoutMs: step.timeoutMs,
  });
  result.events = mismatch ?? create(EventMismatchSchema);
  if (doubt) return giveUp(result, `the events cannot be judged: ${doubt}`);
  if (!mismatch) return pass(result);
  const { expected, received } = mismatch;
  fail(result, `expected ${expected}, but received ${received}`, { expected, observed: received });
}
