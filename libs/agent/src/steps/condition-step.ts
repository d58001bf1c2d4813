// An `if`, and the steps that it passes over.
import { create } from '@bufbuild/protobuf';
import { type Condition, Phase, ProofSchema, type Skill, Source, type Step } from '@qa-agent/proto';
import { bindFact } from '../templates.ts';
import type { Task, TestRun } from '../test-run.ts';
import type { Outcome, StepNature } from '../verdict/evidence.ts';

const checks = ['check', 'expectation', 'businessCheck', 'download', 'events', 'email'];

export function natureOf({ body }: Step, skills: Record<string, Skill>): StepNature {
  if (body.case === 'condition') return 'condition';
  const inner = body.case === 'use' ? skills[body.value.skill]?.steps : body.case === 'goal' ? body.value.via : [];
  return checks.includes(body.case ?? '') || inner?.some((step) => natureOf(step, skills) === 'check')
    ? 'check'
    : 'other';
}

/** Answers whether an `if` passes over this step. An `if` does so until it is found to hold. */
export function skips(
  run: TestRun,
  { step, scope, place }: Pick<Task, 'step' | 'scope' | 'place'>,
  phase: Phase,
): boolean {
  if (scope.skipsBelow === undefined || step.depth <= scope.skipsBelow) {
    scope.skipsBelow = step.body.case === 'condition' ? step.depth : undefined;
    return false;
  }
  const condition = run.steps.at(-1);
  if (condition) condition.skipped = [...(condition.skipped ?? []), place];
  if (phase === Phase.MAIN) run.evidence.skipped = [...(run.evidence.skipped ?? []), natureOf(step, run.input.skills)];
  return true;
}

export async function runCondition({ run, scope, step, result }: Task, { fact, waits }: Condition): Promise<Outcome> {
  if (!fact) throw new Error('the condition is empty');
  const bound = bindFact(fact, scope.variables);
  const { holds, facts, screen, health } = await run.activities.check({
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    proof: create(ProofSchema, { facts: [bound] }),
    condition: { waits },
    longPolls: run.recalled.contracts?.longPolls ?? [],
  });
  const { expected = '', observed = '', unclear = false } = facts[0] ?? {};
  const doubt = health?.unloaded || (health?.blank && 'the page is blank') || (unclear && observed);
  if (doubt)
    return {
      kind: 'undecided',
      reason: `could not tell whether ${expected}: ${doubt}`,
      details: { expected, observed: doubt, screen },
    };
  if (holds) scope.skipsBelow = undefined;
  else result.warnings.push('it is not so, and its steps were skipped');
  return { kind: 'done', proof: `on the settled page, it is ${holds ? 'so' : 'not so'} that ${expected}` };
}
