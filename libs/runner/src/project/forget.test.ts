import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { MemorySchema } from '@qa-agent/proto';
import { createFileMemory } from '@qa-agent/storage/memory';
import { expect, onTestFinished, test } from 'vitest';
import { memoryFolder } from '../folders.ts';
import { forgetSteps } from './forget.ts';

const inSkill = 'use: sign-in > tap: Enter';
const contractsOf = (file, ...steps) => ({ file, steps: steps.map((step) => ({ step })) });

/** Two tests share a name, and the exact one was once in another file. */
async function leftAfter(options) {
  const folder = mkdtempSync(join(tmpdir(), 'qa-forget-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'exact.qa.yaml'), 'name: Save\nsteps: [tap: A, tap: B]');
  writeFileSync(join(folder, 'goal.qa.yaml'), 'name: Save\nsteps: [use: sign-in, do: Keep]');
  const store = createFileMemory(memoryFolder(folder));
  const contracts = [
    contractsOf('exact.qa.yaml', 'tap: A'),
    contractsOf('moved.qa.yaml', 'tap: B'),
    contractsOf('goal.qa.yaml', inSkill, 'do: Keep'),
  ];
  const key = { test: 'Save', target: 'default' };
  await store.save(create(MemorySchema, { key, steps: [{ step: 'do: Keep' }], contracts }), '');
  await forgetSteps({ folder, ...options }, () => undefined);
  return (await store.list()).flatMap(({ memory }) => [
    ...memory.steps.map(({ step }) => `path of ${step}`),
    ...memory.contracts.flatMap(({ steps }) => steps.map(({ step }) => step)),
  ]);
}

test.each([
  [{ subject: 'save' }, []],
  [{ subject: './exact.qa.yaml' }, ['path of do: Keep', inSkill, 'do: Keep']],
  [{ subject: 'goal.qa.yaml', step: 'keep' }, ['tap: A', 'tap: B', inSkill]],
  [{ subject: 'Save', step: 'tap: a' }, ['path of do: Keep', 'tap: B', inSkill, 'do: Keep']],
  [{ subject: 'sign-in' }, ['path of do: Keep', 'tap: A', 'tap: B', 'do: Keep']],
])('forgetting %j leaves %j', async (options, left) => {
  expect(await leftAfter(options)).toEqual(left);
});

test('refuses a step that only a namesake has', async () => {
  await expect(leftAfter({ subject: 'exact.qa.yaml', step: 'Keep' })).rejects.toThrow('Nothing is remembered');
});
