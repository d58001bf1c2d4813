// Runs the real agent, broker and evaluator over a fake device and a fake clock, with everything kept in memory.
import { setImmediate } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import { runTest } from '@qa-agent/agent';
import { createBugReporter } from '@qa-agent/bugs/reporter';
import { type FakeApp, FakeDevice, type FakeServer } from '@qa-agent/devices/fake';
import { BugReporterService, type Memory, type MemoryKey, type TestResult, TestSchema, Verdict } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { createLocalBackends, createLocalHost, type LocalBackends } from '@qa-agent/runner';
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';
import type { MemoryStore } from '@qa-agent/storage/memory';
import type { RecordStore } from '@qa-agent/storage/records';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { vi } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';

export interface World {
  app: FakeApp;
  server?: FakeServer;
  /** As a phone does. */
  hidesRequests?: boolean;
  accept?: boolean;
  /** In place of the rig's own. */
  steps?: string[];
  file?: string;
  adapt?: (backends: LocalBackends) => LocalBackends;
}

export interface Trial {
  verdict: string;
  reason: string;
  bugs: string[];
  /** The first attempt's. */
  device: FakeDevice;
  devices: number;
  result: TestResult;
}

function recordsInMemory<Stored>(): RecordStore<Stored> {
  const records = new Map<string, Stored>();
  return {
    get: async (key) => records.get(key),
    update: async (key, change) => records.set(key, change(records.get(key))).get(key) as Stored,
  };
}

function artifactsInMemory(): ArtifactStore {
  const contents = new Map<string, Buffer>();
  return {
    async put(content, extension): Promise<string> {
      const key = artifactKey(content, extension);
      contents.set(key, Buffer.from(content));
      return key;
    },
    get: async (key) => contents.get(key) ?? Promise.reject(new Error(`no artifact ${key}`)),
  };
}

/** Moves the clock to the next timer whenever nothing else is left to do. */
async function onFakeClock<Result>(work: () => Promise<Result>): Promise<Result> {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  let isDone = false;
  const result = work().finally(() => {
    isDone = true;
  });
  for (await setImmediate(); !isDone; await setImmediate()) vi.advanceTimersToNextTimer();
  vi.useRealTimers();
  return result;
}

/** Each run has the memory of the runs before it and nothing else of theirs, as a fresh CI machine does. */
export class Rig {
  readonly memories = new Map<string, { memory: Memory; revision: string }>();
  saves = 0;
  readonly #steps: string[];
  readonly #top: string;
  readonly #project: Project;
  #runs = 0;

  constructor(steps: string[], top = '', files: Record<string, string> = {}) {
    this.#steps = steps;
    this.#top = top;
    this.#project = new Project(files);
  }

  get #memory(): MemoryStore {
    const nameOf = (key: MemoryKey | undefined): string => key?.skill || key?.test || '';
    return {
      load: async (key) => structuredClone(this.memories.get(nameOf(key))) ?? { memory: undefined, revision: '' },
      save: async (memory, revision) => {
        if ((this.memories.get(nameOf(memory.key))?.revision ?? '') !== revision) return false;
        this.memories.set(nameOf(memory.key), { memory: structuredClone(memory), revision: String(++this.saves) });
        return true;
      },
    };
  }

  async run({ app, server = () => undefined, file = 'test.qa.yaml', ...world }: World): Promise<Trial> {
    const [{ folder }, env, artifacts] = [this.#project, {}, artifactsInMemory()];
    this.#project.write({
      [file]: `name: test\nurl: http://app.test/\n${this.#top}\n${stepsYaml(world.steps ?? this.#steps)}`,
    });
    const settings = await loadSettings({ folder, env });
    const { tests, skills } = await loadBundle({ folder, paths: [file], settings, artifacts, env, filter: {} });
    const opened: FakeDevice[] = [];
    const open = async (): Promise<FakeDevice> =>
      opened[opened.push(new FakeDevice(app, server, !world.hidesRequests)) - 1] as FakeDevice;
    const reporter = createBugReporter({
      bugs: { ...recordsInMemory(), undelivered: async () => [] },
      artifacts,
      archive: artifacts,
      trackers: [],
    });
    const backends = {
      ...createLocalBackends({ folder, settings, artifacts, env, devices: { open, close: async () => undefined } }),
      bugReporter: connectInProcess(BugReporterService, reporter),
      history: recordsInMemory(),
      maps: recordsInMemory(),
      memory: this.#memory,
    } satisfies LocalBackends;
    const id = `run${++this.#runs}`;
    const input = {
      runId: id,
      attemptId: id,
      unique: `u${this.#runs}abc${this.#runs}def`,
      bundleKey: '',
      skills,
      frozen: false,
      accept: world.accept,
    };
    const host = createLocalHost(world.adapt?.(backends) ?? backends, new AbortController().signal, () => undefined);
    const test = tests[0] ?? create(TestSchema);
    const result = await onFakeClock(() => runTest({ ...input, test }, { ...host, now: () => Date.now() }));
    const [verdict, bugs] = [Verdict[result.verdict].toLowerCase(), result.bugs.map(({ title }) => title)];
    return { verdict, reason: result.reason, bugs, device: opened[0] as FakeDevice, devices: opened.length, result };
  }

  /** A first run that has to pass. */
  async learn(world: World): Promise<this> {
    const { verdict, reason } = await this.run(world);
    if (verdict !== 'passed') throw new Error(`the healthy app did not pass: ${reason}`);
    return this;
  }
}
