// Changes to a memory that are made outside a run. A contract describes a path, so it goes when that path does.
import { equals } from '@bufbuild/protobuf';
import { type Memory, type StepContract, StepMemorySchema, type TestContracts } from '@qa-agent/proto';
import { stamped } from './format.ts';
import { withContracts } from './row-contracts.ts';

export const isEmpty = ({ steps, contracts }: Memory): boolean => steps.length === 0 && contracts.length === 0;

/** `step` is written in the skill, or with no skill in the test itself. With no `step`, any step of the skill will do. */
export function isContractOf(contract: StepContract, { skill, step }: { skill: string; step?: string }): boolean {
  if (!skill) return contract.step === step;
  const uses = contract.step.split('use: ').slice(1);
  const isInSkill = uses.some((rest) => rest.startsWith(skill) && /^[\s,]/.test(rest.slice(skill.length)));
  return isInSkill && contract.step.endsWith(step ?? '');
}

export function withoutContracts(
  memory: Memory,
  isDropped: (contract: StepContract, test: TestContracts) => boolean,
): Memory {
  const contracts = memory.contracts.flatMap((test) => {
    const steps = test.steps.filter((contract) => !isDropped(contract, test));
    return steps.length === 0 && test.steps.length > 0 ? [] : [{ ...test, steps }];
  });
  return { ...memory, contracts };
}

/** `incoming`, with the contracts that only `old` has: a namesake's, or those that `incoming` has yet to gain. */
export function replacing(old: Memory | undefined, incoming: Memory): Memory {
  if (!old) return stamped(incoming);
  const lackedBy = (one: Memory, other: Memory): string[] =>
    other.steps.flatMap((entry) => (one.steps.some((own) => equals(StepMemorySchema, own, entry)) ? [] : entry.step));
  const changed = new Set([...lackedBy(old, incoming), ...lackedBy(incoming, old)]);
  const isMoved = ({ file, script }: TestContracts): boolean =>
    incoming.contracts.some((own) => own.file !== file && script !== '' && own.script === script);
  const others = { ...old, contracts: old.contracts.filter((test) => !isMoved(test)) };
  const kept = withoutContracts(others, ({ step }) => changed.has(step)).contracts;
  const contracts = incoming.contracts.reduce(withContracts, kept);
  return stamped({ ...incoming, contracts });
}
