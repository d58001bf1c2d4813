import { create } from '@bufbuild/protobuf';
import { MemoryKeySchema, StepMemorySchema, StepSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { Notebook } from './notebook.ts';

test('rows that learn side by side each keep a path for their own value, and of two for one value the first wins', async () => {
  let stored = { memory: undefined, revision: '' };
  const activities = {
    recall: async () => stored,
    async remember(memory, revision) {
      if (revision !== stored.revision) return false;
      stored = { memory, revision: `${revision}+` };
      return true;
    },
  };
  const step = 'do: Pick ${plan}';
  async function learn(plan, way) {
    const notebook = new Notebook(
      create(MemoryKeySchema),
      [create(StepSchema, { text: step })],
      activities,
      undefined,
      true,
    );
    await notebook.entries();
    notebook.note(
      create(StepMemorySchema, { step, onlyFor: { plan }, earlierInstructions: [way] }),
      new Map([['plan', plan]]),
    );
    return notebook;
  }
  const plans = [...'abcdefghijkl'];
  const [late, ...rows] = await Promise.all([learn('a', 'late'), ...plans.map((plan) => learn(plan, 'first'))]);
  for (const notebook of rows) expect(await notebook.save()).toBe('saved');
  expect(await late.save()).toBe('overtaken');
  await (await learn('m', 'first')).save();
  expect(
    stored.memory.steps.map(({ onlyFor, earlierInstructions }) => onlyFor.plan + earlierInstructions).sort(),
  ).toEqual([...plans, 'm'].map((plan) => `${plan}first`));
});
