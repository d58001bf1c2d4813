import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import type { DeviceProvider } from '@qa-agent/devices';
import { createWebDevices } from '@qa-agent/devices/web';
import { type JsonTest, toJsonReport } from '@qa-agent/report';
import { type LocalRunOptions, runLocally } from '@qa-agent/runner';
import { afterAll, onTestFinished } from 'vitest';
import { repository } from './repository.ts';

export { repository };

export interface Exited {
  code: number | null;
  stdout: string;
  stderr: string;
}

// One browser for each test file, since starting it costs more than most tests do.
const browser = createWebDevices({ programs: {} });
export const sharedDevices: DeviceProvider = { open: browser.open, close: async () => undefined };
afterAll(browser.close);

export async function exited(child: ChildProcess): Promise<Exited> {
  const [stdout = '', stderr = ''] = await Promise.all(
    [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : '')),
  );
  if (child.exitCode === null && child.signalCode === null) await once(child, 'exit');
  return { code: child.exitCode, stdout, stderr };
}

/** A user's working folder, which is removed when the test ends. */
export class Project {
  readonly folder: string = mkdtempSync(join(tmpdir(), 'qa-project-'));
  /** All that the product gets: no model of the machine's is ever called. */
  env: Record<string, string> = {};

  constructor(files: Record<string, string> = {}) {
    this.write(files);
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  write(files: Record<string, string>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), content);
    }
  }

  /** The files under a folder of the project, by their path in the project. */
  read(folder: string): Record<string, string> {
    mkdirSync(join(this.folder, folder), { recursive: true });
    const files = readdirSync(join(this.folder, folder), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = files.map(({ parentPath, name }) => join(parentPath, name));
    return Object.fromEntries(paths.map((path) => [relative(this.folder, path), readFileSync(path, 'utf8')]));
  }

  /** Without the baselines of screens. */
  get memory(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.read('.qa-agent/memory')).filter(([path]) => path.endsWith('.json')));
  }

  /** Runs in this process, and answers with each test as `--json` would print it. */
  async runAll(options: Partial<LocalRunOptions> = {}): Promise<JsonTest[]> {
    const { folder, env } = this;
    const quiet = { stream: { write: (): void => undefined }, interruption: new AbortController().signal };
    const { result, ...paths } = await runLocally({
      folder,
      env,
      paths: [],
      devices: sharedDevices,
      ...quiet,
      ...options,
    });
    return toJsonReport(result, paths).tests;
  }

  async run(options: Partial<LocalRunOptions> = {}): Promise<JsonTest> {
    const [test, ...others] = await this.runAll(options);
    if (!test || others.length > 0) throw new Error('expected one test to run');
    return test;
  }

  /** Starts the built command. */
  spawn(...args: string[]): ChildProcess {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...this.env };
    return spawn(process.execPath, [join(repository, 'dist/qa-agent.js'), ...args], { cwd: this.folder, env });
  }

  command(...args: string[]): Promise<Exited> {
    return exited(this.spawn(...args));
  }
}

/** Each step is YAML, such as "tap: Save" or "{ tap: Delete, in: Bob }". */
export const stepsYaml = (steps: string[]): string => `steps:\n${steps.map((step) => `  - ${step}\n`).join('')}`;

/** A project with one test. */
export function projectWith(url: string, steps: string[], top = ''): Project {
  return new Project({
    'test.qa.yaml': `url: ${url}\n${top}\n${stepsYaml(steps)}`,
  });
}

export const sourcesOf = ({ steps }: JsonTest): string[] =>
  steps.flatMap(({ actions }) => actions.map(({ source }) => source));
