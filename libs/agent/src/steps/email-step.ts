// Waits for an email, and follows its link or keeps its code.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  ActionSchema,
  type Email,
  FactKind,
  FactResultSchema,
  FactSchema,
  type Step,
  type Target,
  type Variable,
} from '@qa-agent/proto';
import { bind, display, references, type Variables } from '@qa-agent/text/templates';
import type { Task, TestInput } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';
import { runAction } from './exact-steps.ts';

function assigned(own: Variable[], given: Variables = new Map()): Variables {
  const variables = new Map(given);
  for (const { name, value } of own) if (!given.has(name)) variables.set(name, bind(value, variables));
  return variables;
}

function addressesIn(steps: Step[], variables: Variables, skills: TestInput['skills']): string[] {
  return steps.flatMap(({ body }) => {
    if (body.case === 'email') return bind(body.value.to, variables);
    const skill = body.case === 'use' ? skills[body.value.skill] : undefined;
    if (body.case !== 'use' || !skill) return [];
    const given = new Map(body.value.inputs.map(({ name, value }) => [name, bind(value, variables)]));
    return addressesIn(skill.steps, assigned(skill.variables, given), skills);
  });
}

/** Tests that wait for mail to one address take turns, or one could pass on another's email. */
export function withMailbox(target: Target, { test, skills }: TestInput): Target {
  const addresses = addressesIn([...test.setup, ...test.steps, ...test.teardown], assigned(test.variables), skills);
  if (addresses.length === 0) return { ...target, mailbox: undefined };
  const isOwn = (name: string): boolean => name === 'unique' || name.startsWith('account.');
  const shared = addresses.filter((address) => !references(address).variables.some(isOwn));
  return { ...target, locks: [...new Set([...target.locks, ...shared.map((to) => `email to ${to.toLowerCase()}`)])] };
}

export async function runEmail(task: Task, wanted: Email): Promise<Outcome> {
  const { run, scope, step, result, evidence } = task;
  const fill = (template: string): string => bind(template, scope.variables);
  const { leaseId, batchId: actionId } = run.batch(scope, step.timeoutMs);
  const [to, subject, contains] = [fill(wanted.to), fill(wanted.subject), fill(wanted.contains)];
  const code = wanted.code && { ...wanted.code, after: fill(wanted.code.after) };
  const email = { ...wanted, to, subject, contains, code, follow: wanted.follow && fill(wanted.follow) };
  const { problem, lack, link } = await run.activities.sendRequest({ leaseId, actionId, email });
  if (problem) return { kind: 'undecided', reason: problem };
  if (lack) return { kind: 'refuted', reason: lack, details: { expected: result.text, observed: lack } };

  // It may be the doing of any earlier action, so it vouches for none of them.
  const fact = create(FactSchema, { kind: FactKind.SHOWS, text: subject || to });
  const facts = [create(FactResultSchema, { fact, holds: true, expected: `an email came to ${display(to)}` })];
  evidence.checks.push({ batchId: actionId, holds: true, facts, pageStatus: 0, after: run.lastOrdinal });
  if (code) scope.variables.set(code.variable, `\${secret.code.${code.variable}}`);
  if (!link) return { kind: 'done' };
  run.hasOpened = true;
  return runAction(task, create(ActionSchema, { kind: ActionKind.OPEN, value: link }));
}
