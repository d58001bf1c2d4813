import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create, toJson } from '@bufbuild/protobuf';
import { MemorySchema, WriteOutcome } from '@qa-agent/proto';
import { expect, onTestFinished, test } from 'vitest';
import { createFileMemory } from './index.ts';

function open() {
  const folder = mkdtempSync(join(tmpdir(), 'qa-memory-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, store: createFileMemory(folder) };
}
const memoryOf = (step, key = {}) =>
  create(MemorySchema, { key: { test: 'save', target: 'default', ...key }, steps: [{ step }] });

test('of several saves from one revision, exactly one lands', async () => {
  const { folder, store } = open();
  const rivals = ['a', 'b', 'c', 'd'].map((step) => memoryOf(step));
  const saved = await Promise.all(rivals.map((memory) => createFileMemory(folder).save(memory, '')));
  expect(saved.filter(Boolean)).toHaveLength(1);
  expect((await store.load(rivals[0].key)).memory.steps).toEqual(rivals[saved.indexOf(true)].steps);
  expect(readdirSync(join(folder, 'default/tests'))).toEqual(['save.json']);
});

test("a target starts from another's memory, and never writes to it", async () => {
  const { store } = open();
  const [own, staged] = [memoryOf('old'), memoryOf('new', { target: 'staging' })];
  await store.save(own, '');
  const borrowed = await store.load(staged.key);
  expect(borrowed).toMatchObject({ revision: '', memory: { steps: [{ step: 'old' }] } });
  expect(await store.save(staged, borrowed.revision)).toBe(true);
  expect((await store.load(own.key)).memory.steps[0].step).toBe('old');
  expect((await store.load({ ...own.key, variant: 'ja' })).memory).toBeUndefined();
});

test('every name gets its own file, inside the folder', async () => {
  const { store } = open();
  const names = ['Save', 'save', '../save', '保存', '削除', 'x'.repeat(400)];
  for (const name of names) await store.save(memoryOf(name, { test: name, target: name }), '');
  expect((await store.list()).map(({ memory }) => memory.key.test).sort()).toEqual(names.toSorted());
});

test('a file saved with a BOM and CRLF reads the same', async () => {
  const { folder, store } = open();
  const memory = memoryOf('do: Save');
  await store.save(memory, '');
  const path = join(folder, 'default/tests/save.json');
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  expect((await store.load(memory.key)).memory.steps).toEqual(memory.steps);
});

const contracts = [
  { file: 'a.qa.yaml', steps: [{ step: 'tap: Save', actions: [{ writes: [{ outcome: WriteOutcome.SUCCEEDED }] }] }] },
];

test('only a memory with contracts has format 2, and it is kept though it has no steps', async () => {
  const { store } = open();
  const memory = memoryOf('do: Save');
  const after = async (fields) => {
    await store.save(create(MemorySchema, { key: memory.key, ...fields }), (await store.load(memory.key)).revision);
    return (await store.load(memory.key)).memory;
  };
  expect(await after({ contracts })).toMatchObject({ version: 2, steps: [], contracts });
  expect(await after({ version: 2, steps: memory.steps })).toMatchObject({ version: 1, contracts: [] });
  expect(await after({})).toBeUndefined();
});

function openWith(name, text) {
  const { folder, store } = open();
  const path = join(folder, 'default/tests', name);
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, text);
  return { path, store };
}

test('a file from before contracts opens whole, and is written back the same', async () => {
  const json = JSON.parse(readFileSync(new URL('testing/format-1.json', import.meta.url), 'utf8'));
  const { path, store } = openWith('apply-for-a-job-6e4a47.json', JSON.stringify(json));
  const { memory, revision } = await store.load(create(MemorySchema, { key: json.key }).key);
  expect(toJson(MemorySchema, memory)).toEqual(json);
  expect(await store.save(memory, revision)).toBe(true);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(json);
});

const withContract = (fields) => ({ version: 2, contracts: [{ steps: [{ step: 'tap: Save', ...fields }] }] });

test.each([
  [{ version: 3 }, /format 3.*upgrade qa-agent/],
  [{ version: 0 }, /no known format/],
  [withContract({ actions: [{ writes: [{ outcome: 99 }] }] }), /"tap: Save" has a write with an unknown outcome/],
  [withContract({ actions: [{ writes: [{ outcome: 'LOST' }] }] }), /LOST/],
  [withContract({ facts: [{ fact: { kind: 99 } }] }), /"tap: Save" has an unknown fact/],
])('refuses %j', async (json, cause) => {
  await expect(openWith('save.json', JSON.stringify(json)).store.list()).rejects.toThrow(cause);
});
