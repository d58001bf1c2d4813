// A golden task as a test of one step, with the memory that replay would have for it.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type GoldenTask,
  type Memory,
  MemorySchema,
  StepSchema,
  TaskKind,
  type Test,
  TestSchema,
} from '@qa-agent/proto';
import { display, literal, references } from '@qa-agent/text/templates';

// Frozen screens do not change, so there is nothing to wait for.
const timeoutMs = 1;

const withSecrets = (shown: string): string => literal(shown).replace(/\$\{\$\}(\{secret\.\w+\})/g, '$$$1');

export function testOf(task: GoldenTask, budget: Test['budget']): Test {
  const text = withSecrets(task.text);
  const sentence = text.replace(/^\w+: /, '');
  const [fact] = task.facts;
  const isCheck = task.kind === TaskKind.EXACT_STEP && fact !== undefined;
  const body = isCheck
    ? ({ case: 'check', value: fact } as const)
    : task.kind === TaskKind.EXPECTATION
      ? ({ case: 'expectation', value: sentence } as const)
      : ({ case: 'goal', value: { sentence } } as const);
  const values = task.actions.map(({ action }) => action?.value ?? '');
  const url =
    [...task.actions.map(({ screen }) => screen?.url), task.end?.url].find((address) => address?.startsWith('http')) ??
    task.end?.url;
  return create(TestSchema, {
    name: 'golden',
    target: { name: 'golden', url: literal(url ?? '') },
    steps: [create(StepSchema, { text, timeoutMs, body })],
    budget,
    secretNames: [...new Set(references([text, ...values].join()).secrets)],
    files: task.actions.flatMap(({ action }) => (action?.kind === ActionKind.UPLOAD ? display(action.value) : [])),
  });
}

export function memoryOf(task: GoldenTask): Memory {
  const path = task.actions.map(({ action, description }) => ({ action, instruction: literal(description) }));
  const proof = task.facts.length > 0 ? { facts: task.facts } : undefined;
  return create(MemorySchema, { steps: [{ step: withSecrets(task.text), path, proof }] });
}
