// One test on a device that belongs to another program, which gives the steps and acts between them.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Activities, GuidedTest, type StepEnd } from '@qa-agent/agent';
import type { Device } from '@qa-agent/devices';
import {
  BundleSchema,
  DeviceBrokerService,
  InvestigateResponseSchema,
  ReportResponseSchema,
  type RunResult,
  type ScreenRef,
  type Test,
} from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { SharedDevice } from '@qa-agent/replay';
import { type ArtifactStore, createFileArtifacts, putMessage } from '@qa-agent/storage/artifacts';
import { FileProblems, type Problem, readGivenStep, type Settings } from '@qa-agent/test-language';
import { createRedactor } from '@qa-agent/text/secrets';
import { literal } from '@qa-agent/text/templates';
import { createLocalBackends } from '../local-backends.ts';
import { createLocalHost } from '../local-host.ts';
import { finishRun } from '../stored-run.ts';

export interface GuestOptions {
  folder: string;
  runFolder: string;
  settings: Settings;
  env: Record<string, string | undefined>;
  device: Device;
  /** With no steps. */
  test: Test;
  unique: string;
  accept: boolean;
  interruption: AbortSignal;
  beforeModelCall(): void;
}

export interface GuestStep {
  /** As a test file would have it. */
  data: object;
  place: Omit<Problem, 'cause'>;
  vars: Record<string, string>;
  /** In place of environment variables. They are hidden from now on, whether the step names them or not. */
  secrets: Record<string, string>;
  /** The page has had input, or is another, since the last step. */
  wasUsed: boolean;
}

/** A bug's report would lack the owner's actions, so it could not be followed. A suspect still blocks a pass. */
const withoutReports: Partial<Activities> = {
  investigate: async () => create(InvestigateResponseSchema),
  reportBug: async () => create(ReportResponseSchema),
};

export class GuestRun {
  readonly artifacts: ArtifactStore;
  readonly #options: GuestOptions;
  readonly #id = randomUUID();
  readonly #startedAtMs = Date.now();
  readonly #shared: SharedDevice;
  readonly #variables = new Set<string>();
  readonly #secrets = new Map<string, string>();
  #started: { test: GuidedTest; bundleKey: string; close(): Promise<void> } | undefined;

  constructor(options: GuestOptions) {
    this.#options = options;
    this.artifacts = createFileArtifacts(join(options.runFolder, 'artifacts'));
    const devices = { open: async () => options.device };
    this.#shared = new SharedDevice({ devices, artifacts: this.artifacts, secrets: async () => undefined });
  }

  async #start(): Promise<GuidedTest> {
    const { folder, settings, env, test, unique, accept, interruption, beforeModelCall } = this.#options;
    const { artifacts } = this;
    const backends = createLocalBackends({ folder, settings, artifacts, env });
    const broker = connectInProcess(DeviceBrokerService, this.#shared.broker);
    const host = createLocalHost({ ...backends, broker }, interruption, () => undefined);
    const announced =
      <Request, Reply>(ask: (request: Request) => Promise<Reply>) =>
      (request: Request): Promise<Reply> => {
        beforeModelCall();
        return ask(request);
      };
    const { decide, judge } = host.activities;
    const activities = { ...host.activities, ...withoutReports, decide: announced(decide), judge: announced(judge) };
    const bundleKey = await putMessage(artifacts, BundleSchema, create(BundleSchema, { tests: [test] }));
    const input = { runId: this.#id, attemptId: this.#id, unique, bundleKey, test, skills: {}, frozen: true, accept };
    const guided = await GuidedTest.start(input, { ...host, activities });
    this.#started = { test: guided, bundleKey, close: backends.close };
    return guided;
  }

  #newSecrets({ secrets, place }: GuestStep, named: string[]): [string, string][] {
    const unknown = named.filter((name) => !this.#secrets.has(name));
    const values = { ...Object.fromEntries(unknown.map((name) => [name, this.#options.env[name]])), ...secrets };
    return Object.entries(values).flatMap(([name, value]): [string, string][] => {
      const cause = `the secret ${name} is not set; give it under "secrets", or set the environment variable ${name}`;
      if (!value) throw new FileProblems([{ ...place, cause }]);
      return this.#secrets.get(name) === value ? [] : [[name, value]];
    });
  }

  get hasSecrets(): boolean {
    return this.#secrets.size > 0;
  }

  /** Hides the secrets that steps have named or been given. */
  redact(text: string): string {
    return createRedactor(this.#secrets)(text);
  }

  /** Throws `FileProblems`, before anything is done, for a step that is not well formed. */
  async take(given: GuestStep): Promise<StepEnd & { screen: ScreenRef | undefined }> {
    const { folder, settings, interruption } = this.#options;
    const { data, place, vars, wasUsed } = given;
    const { step, secretNames } = readGivenStep(
      { data, place, variables: [...this.#variables, ...Object.keys(vars)] },
      { folder, timeoutMs: settings.timeoutMs },
    );
    const secrets = this.#newSecrets(given, secretNames);
    const test = this.#started?.test ?? (await this.#start());
    for (const name of Object.keys(vars)) this.#variables.add(name);
    for (const [name, value] of secrets) {
      this.#secrets.set(name, value);
      this.#shared.keepSecret(name, value);
    }

    const variables = new Map(Object.entries(vars).map(([name, value]) => [name, literal(value)]));
    const foreign = await this.#shared.takeOver(wasUsed, interruption);
    const ended = await test.take({ step, variables, foreign });
    // A page that has gone takes nothing from what the step showed, and the next step will say so.
    await this.#shared.handBack().catch(() => undefined);
    return { ...ended, screen: ended.result.screen ?? this.#shared.lastScreen };
  }

  /** Undefined if no step was taken. With `fault`, the test does not pass. */
  async end(fault?: string): Promise<RunResult | undefined> {
    if (!this.#started) return undefined;
    const { test, bundleKey, close } = this.#started;
    const result = await test.end(fault).finally(close);
    const ran = { id: this.#id, bundleKey, tests: [result], startedAtMs: this.#startedAtMs };
    return finishRun(this.#options.runFolder, ran);
  }

  /** Saves what a test that passed has learned. Answers with what went wrong, if anything did. */
  async remember(): Promise<string[]> {
    return (await this.#started?.test.remember()) ?? [];
  }
}
