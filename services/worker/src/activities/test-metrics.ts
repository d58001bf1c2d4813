import { add, count } from '@qa-agent/platform/telemetry';
import { ModelRole, Source, type StepResult, type TestResult } from '@qa-agent/proto';

/** Whether a step cost a model call, and why. */
function pathOf({ healing, modelCalls, actions, check }: StepResult): string {
  if (healing) return 'healed';
  if (modelCalls.length > 0) return 'model';
  return [check, ...actions].some((part) => part?.source === Source.MEMORY) ? 'replayed' : 'exact';
}

/** Counts what a finished test replayed, and what it spent on models. */
export function countSpending(project: string, { steps }: TestResult): void {
  for (const step of steps.filter(({ verdict }) => verdict)) count('steps', { project, path: pathOf(step) });
  for (const call of steps.flatMap(({ modelCalls }) => modelCalls)) {
    const labels = { project, model: call.model, role: ModelRole[call.role].replace('_ROLE', '').toLowerCase() };
    count('model.calls', labels);
    add('model.tokens', call.inputTokens, { ...labels, direction: 'input' });
    add('model.tokens', call.outputTokens, { ...labels, direction: 'output' });
    if (call.costUsd !== undefined) add('model.cost.usd', call.costUsd, labels);
  }
}
