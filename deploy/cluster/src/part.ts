import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Recipe extends Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> {
  command: string;
  args: string[];
  env: Record<string, string | undefined>;
  /** Without this, it is one of our services, which says when it is ready. */
  isReady?(): Promise<boolean>;
  stopSignal?: NodeJS.Signals;
}

const startMs = 180_000;
const stopMs = 30_000;

/** One process of the stack. */
export class Part {
  readonly name: string;
  readonly recipe: Recipe;
  readonly logPath: string;
  /** Called if it exits without having been stopped. */
  onCrash: (() => void) | undefined;
  onSpawn: ((pid: number, stopSignal: NodeJS.Signals) => void) | undefined;
  #child: ChildProcess | undefined;

  constructor(name: string, recipe: Recipe, logPath: string) {
    this.name = name;
    this.recipe = recipe;
    this.logPath = logPath;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const { command, args, isReady, stopSignal = 'SIGTERM', ...options } = this.recipe;
    const log = openSync(this.logPath, 'a', 0o600);
    // In a group of its own, so that Ctrl-C does not end the servers before the services that need them.
    const child = spawn(command, args, {
      ...options,
      detached: true,
      stdio: ['ignore', log, log, ...(isReady ? [] : ['ipc' as const])],
    });
    closeSync(log);
    await once(child, 'spawn');
    this.#child = child;
    if (child.pid) this.onSpawn?.(child.pid, stopSignal);
    let hasSaidReady = false;
    child.once('message', () => {
      hasSaidReady = true;
    });
    for (const giveUpAtMs = Date.now() + startMs; !(hasSaidReady || (await isReady?.())); await sleep(100)) {
      if (child.exitCode === null && child.signalCode === null && Date.now() < giveUpAtMs) continue;
      await this.stop('SIGKILL');
      const lastLines = readFileSync(this.logPath, 'utf8').trimEnd().split('\n').slice(-5).join('\n');
      throw new Error(`${this.name} did not start. ${this.logPath} ends with:\n${lastLines}`);
    }
    child.once('exit', () => this.#child === child && this.onCrash?.());
  }

  async stop(signal: NodeJS.Signals = this.recipe.stopSignal ?? 'SIGTERM'): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const timer = setTimeout(() => child.kill('SIGKILL'), stopMs);
    child.kill(signal);
    await once(child, 'exit');
    clearTimeout(timer);
  }
}
