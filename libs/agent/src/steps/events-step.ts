import { create } from '@bufbuild/protobuf';
import { EventMismatchSchema, type EventsCheck, type PropertyRule } from '@qa-agent/proto';
import { bind, display, escapeRegExp, type Variables } from '@qa-agent/text/templates';
import type { Task } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';

function bindRule(property: PropertyRule, variables: Variables): PropertyRule {
  const { rule } = property;
  if (rule.case !== 'equals' && rule.case !== 'matches') return property;
  // In a pattern, a variable's value stands for itself.
  const escaped = [...variables].map(([name, value]) => [name, escapeRegExp(display(value))] as const);
  const value = display(bind(rule.value, rule.case === 'matches' ? new Map(escaped) : variables));
  return { ...property, rule: { case: rule.case, value } };
}

export async function runEvents(
  { run, scope: { variables }, step, result }: Task,
  check: EventsCheck,
): Promise<Outcome> {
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
  if (doubt) return { kind: 'undecided', reason: `the events cannot be judged: ${doubt}` };
  if (!mismatch) return { kind: 'done', proof: 'the app sent the events that the step lists' };
  const { expected, received: observed } = mismatch;
  return { kind: 'refuted', reason: `expected ${expected}, but received ${observed}`, details: { expected, observed } };
}
