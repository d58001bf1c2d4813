// Replays one test again and again with no model. What it learns stays in this process, and no bug is filed.
import { randomBytes } from 'node:crypto';
import { create } from '@bufbuild/protobuf';
import { type Progress, runTest } from '@qa-agent/agent';
import type { DeviceProvider } from '@qa-agent/devices';
import {
  type Memory,
  type MemoryKey,
  Phase,
  ReportResponseSchema,
  type RunHistory,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  type Skill,
  type StepResult,
  type Test,
  type TestResult,
} from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import type { Settings } from '@qa-agent/test-language';
import { createLocalBackends, type LocalBackends } from '../local-backends.ts';
import { createLocalHost } from '../local-host.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import type { Fault } from './fault.ts';
import { Saboteur } from './saboteur.ts';

export interface Stage {
  folder: string;
  settings: Settings;
  env: Record<string, string | undefined>;
  devices: DeviceProvider;
  interruption: AbortSignal;
  bundleKey: string;
  /** Those of the bundle. */
  artifacts: ArtifactStore;
  skills: Record<string, Skill>;
}

export interface Replay extends Pick<Saboteur, 'moments' | 'exchanges' | 'struckAt' | 'seesTraffic'> {
  result: TestResult;
  unique: string;
  tree(ref: ScreenRef | undefined): Promise<Screen | undefined>;
}

const nameOf = (key: MemoryKey | undefined): string =>
  JSON.stringify([key?.test, key?.skill, key?.target, key?.variant]);

export class Replayer {
  readonly #test: Test;
  readonly #stage: Stage;
  readonly #memories = new Map<string, Memory>();
  readonly #histories = new Map<string, RunHistory>();

  constructor(test: Test, stage: Stage) {
    this.#test = test;
    this.#stage = stage;
  }

  /** A clean replay leaves its contracts for those after it, as a run would. One with a fault leaves nothing. */
  #contained(backends: LocalBackends, saboteur: Saboteur, isClean: boolean): LocalBackends {
    const { memory, history, broker, bugReporter } = backends;
    const historyOf = async (key: string): Promise<RunHistory | undefined> =>
      this.#histories.get(key) ?? history.get(key);
    return {
      ...backends,
      memory: {
        load: async (key) => {
          const learned = this.#memories.get(nameOf(key));
          return learned ? { memory: structuredClone(learned), revision: 'learned' } : memory.load(key);
        },
        save: async (learned) => Boolean(this.#memories.set(nameOf(learned.key), structuredClone(learned))),
      },
      history: {
        get: historyOf,
        update: async (key, change) => {
          const changed = change(await historyOf(key));
          if (isClean) this.#histories.set(key, changed);
          return changed;
        },
      },
      broker: {
        ...broker,
        release(request, context): ReturnType<typeof broker.release> {
          saboteur.standDown();
          return broker.release(request, context);
        },
      },
      bugReporter: { ...bugReporter, report: async () => create(ReportResponseSchema) },
    };
  }

  async replay(fault?: Fault): Promise<Replay> {
    const { folder, env, interruption, bundleKey, skills, ...stage } = this.#stage;
    interruption.throwIfAborted();
    const unique = `u${randomBytes(4).toString('hex')}`;
    const saboteur = new Saboteur(unique, fault?.begin());
    const own = createScratchArtifacts();
    const artifacts: ArtifactStore = { put: own.put, get: (key) => own.get(key).catch(() => stage.artifacts.get(key)) };
    const settings = { ...stage.settings, models: {} };
    const backends = createLocalBackends({ folder, settings, artifacts, env, devices: saboteur.around(stage.devices) });

    const keys: string[] = [];
    const started: StepResult[] = [];
    function follow({ kind, step }: Progress): void {
      if (kind !== 'step-started') return;
      const { phase, location, skills } = step;
      const key = JSON.stringify([location?.file, location?.line, location?.column, skills]);
      if (phase === Phase.TEARDOWN) saboteur.standDown();
      else saboteur.beginStep(keys.length, key + keys.filter((one) => one === key).length);
      keys.push(key);
      started.push(step);
    }
    // Under a run id of its own it adopts no shared state, so every step runs. A planted fault needs no confirming.
    const [id, test] = [`challenge-${unique}`, { ...this.#test, noRerun: fault !== undefined }];
    const input = { runId: id, attemptId: id, unique, bundleKey, test, skills, frozen: fault !== undefined };
    const host = createLocalHost(this.#contained(backends, saboteur, !fault), interruption, follow);
    const result = await runTest(input, host).finally(backends.close);
    interruption.throwIfAborted();

    const { moments, exchanges, seesTraffic } = saboteur;
    // The results also list steps that never started.
    const placeOf = (at: number): number => result.steps.indexOf(started[at] as StepResult);
    for (const moment of moments) moment.step = placeOf(moment.step);
    const struckAt = saboteur.struckAt === undefined ? undefined : placeOf(saboteur.struckAt);
    const tree: Replay['tree'] = async (ref) =>
      ref?.treeKey ? getMessage(artifacts, ScreenSchema, ref.treeKey) : undefined;
    return { result, unique, moments, exchanges, struckAt, seesTraffic, tree };
  }
}
