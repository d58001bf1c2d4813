// The life of the app under test: made fresh, launched, sent links, and watched for crashes.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppReset, type MobileTarget } from '@qa-agent/proto';
import type { ConsoleLine, Delivery } from '../device/index.ts';
import { delivered, type Platform, refused } from './platform.ts';

/** Outlives a session. An app's data cannot be copied off a phone, so it is shared by leaving it there. */
export interface KeptData {
  /** Names the data that is on the phone, until it is next cleared. */
  token?: string;
}

const mostLines = 10_000;
// iOS writes its report some seconds after the app has gone.
const reportWaitMs = 10_000;
const heldByFarm = /^(?!https?:)[a-z][a-z\d+.-]+:/i;
const noSuchCommand = /(unknown|unsupported) (mobile )?(command|method|operation)|not (supported|implemented)/i;
const notALink = /^(file|content|intent|android-app|javascript|data):/i;

export class App {
  readonly lines: ConsoleLine[] = [];
  readonly crashes: string[] = [];
  readonly #platform: Platform;
  readonly #target: MobileTarget;
  readonly #arguments: Record<string, string>;
  readonly #kept: KeptData;
  #state: 'stopped' | 'running' | 'crashed' = 'stopped';
  #data: 'to-reset' | 'ready' | 'missing' = 'to-reset';
  #hasBuild = false;

  constructor(platform: Platform, target: MobileTarget, launchArguments: Record<string, string>, kept: KeptData) {
    this.#platform = platform;
    this.#target = target;
    this.#arguments = launchArguments;
    this.#kept = kept;
  }

  get hasCrashed(): boolean {
    return this.#state === 'crashed';
  }

  /** "/" is the app itself, a path is appended to the link base, and anything else is a deep link. */
  async open(address: string): Promise<Delivery> {
    const { linkBase } = this.#target;
    const isLaunch = address === '/' || /^app:\/\/[\w.-]*\/$/.test(address);
    const isPath = !isLaunch && !URL.canParse(address);
    if (isPath && !linkBase) return refused('a path needs "links" in the settings of the phone');
    const link = isPath ? `${linkBase.replace(/(?<!\/)\/?$/, '/')}${address.replace(/^\//, '')}` : address;
    if (notALink.test(link.trim())) return refused('it is not a link that a user could follow');
    if (this.#data === 'missing') return refused('the shared state is not on this phone');

    // A link alone would start the app without its arguments.
    let failure = isLaunch || this.#state !== 'running' ? await this.#launch() : undefined;
    if (!isLaunch) failure ??= await this.#platform.openLink(link);
    return failure === undefined ? delivered : refused(failure);
  }

  async #launch(): Promise<string | undefined> {
    const { reset } = this.#target;
    await this.#platform.terminate();
    const losesData = this.#data === 'to-reset' && reset !== AppReset.KEEP_DATA;
    if (losesData) this.#kept.token = undefined;
    if (losesData && reset === AppReset.REINSTALL) await this.#platform.reinstall();
    else {
      if (!this.#hasBuild) await this.#install(losesData);
      if (losesData) await this.#platform.clearData();
    }
    this.#hasBuild = true;
    this.#data = 'ready';
    // What is in the logs before the first launch is an earlier test's.
    await (this.#state === 'stopped' ? this.#platform.readLogs() : this.readLogs());
    const failure = await this.#platform.launch(this.#arguments);
    if (failure === undefined) this.#state = 'running';
    return failure;
  }

  /** Under `noReset`, both drivers leave an app that is on the phone as it is, whatever its build. */
  async #install(mayLoseData: boolean): Promise<void> {
    const { appFile, sessions } = this.#target;
    if (!appFile || heldByFarm.test(appFile)) return;
    const failure = await this.#platform.install();
    // A farm that has no such command has installed the build itself.
    if (failure === undefined || (sessions > 0 && noSuchCommand.test(failure))) return;
    // A phone refuses an older build, or one that is signed with another key, on top of the one that it has.
    if (mayLoseData) await this.#platform.reinstall();
    else
      throw new Error(
        `the build could not be installed over the one on the phone, whose data is to be kept: ${failure}`,
      );
  }

  saveState(): string {
    this.#kept.token = randomUUID();
    return this.#kept.token;
  }

  restoreState(token: string | undefined): void {
    this.#data = token === undefined ? 'to-reset' : token === this.#kept.token ? 'ready' : 'missing';
    this.#state = 'stopped';
  }

  async readLogs(): Promise<void> {
    if (this.#state === 'stopped') return;
    const { lines, crashes } = await this.#platform.readLogs();
    this.lines.push(...lines.slice(0, mostLines - this.lines.length));
    this.crashes.push(...crashes);
    if (crashes.length > 0 && !(await this.#platform.isRunning())) this.#state = 'crashed';
  }

  /** For when another app has come to the front. Throws if this one has gone with no report, as the system may end any app. */
  async awaitCrashReport(): Promise<void> {
    if (this.#state !== 'running' || (await this.#platform.isRunning())) return;
    for (const startedAtMs = Date.now(); this.crashes.length === 0; await this.readLogs()) {
      if (Date.now() - startedAtMs > reportWaitMs) {
        this.#state = 'stopped';
        throw new Error('the app is no longer running, and the phone has no crash report for it');
      }
      await sleep(250);
    }
    this.#state = 'crashed';
  }
}
