// A phone as its driver meets it: the UiAutomator2 server or WebDriverAgent over HTTP, and the tools beside them.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { homeScreen } from './draw.ts';
import { type PlatformName, recognise, type StandInApp, type Touch } from './stand-in-app.ts';

export const appId = 'com.example.jobs';
export const recording = 'the bytes of a video';
const pid = 4321;

type Body = Record<string, never>;
type Handlers = Record<string, (...args: never[]) => unknown>;

export interface Declared {
  required: string[];
  optional: string[];
}

const failure = (name: string): never => {
  throw Object.assign(new Error(name), { name });
};
/** As the phone's shell reads a word. */
const unquoted = (word: string): string => word.replace(/'([^']*)'|\\(.)/g, '$1$2');
const pairsOf = (words: string[]): Record<string, string> =>
  Object.fromEntries(words.flatMap((word, at) => (at % 2 ? [] : [[word.replace(/^-/, ''), words[at + 1] ?? '']])));

export class StandInPhone {
  readonly touches: Touch[] = [];
  readonly links: string[] = [];
  readonly capabilities: { sent: Record<string, unknown>; declared: string[] }[] = [];
  readonly commands: { name: string; sent: string[]; declared: Declared | false }[] = [];
  /** Touches arrive, and are answered with an error. */
  failsTouches = false;
  isRunning = false;
  /** The content of the installed app's file, such as "build 7". */
  build: string | undefined = 'build 1';
  readonly #platform: PlatformName;
  readonly #app: StandInApp;
  readonly #logs: Record<'logcat' | 'syslog' | 'crashlog', string[]> = { logcat: [], syslog: [], crashlog: [] };
  readonly #server = createServer(async (request, response) => {
    const body = (await json(request).catch(() => ({}))) as Body;
    const path = (request.url ?? '').replace(/^\/session\/[^/]+|\?.*/g, '').replace(/^\/element\/field/, '/field');
    response.setHeader('content-type', 'application/json');
    try {
      const tool = path.startsWith('/tool/') && (this.#tools()[path.slice(6)] ?? (() => null));
      const route = this.#routes()[path] ?? (() => failure('unknown command'));
      const value = await (tool ? tool(...(body.args ?? [])) : route(body as never));
      response.end(JSON.stringify({ sessionId: 'session', value: value ?? null }));
    } catch (error) {
      const { name, message } = error as Error;
      response
        .writeHead(name.startsWith('no such') ? 404 : 500)
        .end(JSON.stringify({ value: { error: name, message } }));
    }
  });
  udid = '';
  #settings: Record<string, unknown> = {};

  constructor(platform: PlatformName, app: StandInApp) {
    this.#platform = platform;
    this.#app = app;
  }

  async plugIn(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.udid = `stand-in-${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  unplug(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  crash(app: string, message: string): void {
    if (app === appId) this.isRunning = false;
    const trace = [
      'FATAL EXCEPTION: main',
      `Process: ${app}, PID: 77`,
      `java.lang.IllegalStateException: ${message}`,
      `\tat ${app}.Jobs.save(Jobs.kt:42)`,
    ];
    for (const line of trace) this.#logcat(app === appId ? pid : 77, 'E AndroidRuntime', line);
    const report = { exception: { type: 'EXC_BREAKPOINT', signal: 'SIGTRAP' }, asi: [message] };
    this.#logs.crashlog.push(`${JSON.stringify({ bundleID: app, bug_type: '309' })}\n${JSON.stringify(report)}`);
  }

  #logcat(process: number, tag: string, text: string): void {
    this.#logs.logcat.push(`01-02 03:04:05.678  ${process}  ${process} ${tag}: ${text}`);
  }

  #install(file: string): object {
    const build = readFileSync(file, 'utf8');
    if (this.build && build < this.build) throw new Error('INSTALL_FAILED_VERSION_DOWNGRADE');
    this.build = build;
    return { wasUninstalled: true };
  }

  #launch(launchArguments: Record<string, string>): void {
    if (!this.build) throw new Error('the app is not installed');
    this.isRunning = true;
    this.#app.launch(launchArguments);
    this.#logcat(500, 'I ActivityManager', `Start proc ${pid}:${appId}/u0a99 for top-activity`);
    this.#logcat(pid, 'I Jobs', 'started');
    this.#logs.syslog.push(
      `Jan  2 03:04:05 iPhone Jobs[${pid}] <Notice>: started`,
      'Jan  2 03:04:05 iPhone wifid[50] <Notice>: scan',
    );
  }

  #follow(link: string): void {
    this.links.push(link);
    if (!this.#app.follow?.(link)) throw new Error('unable to resolve Intent');
  }

  #stop(): boolean {
    this.isRunning = false;
    return true;
  }

  #type(text: string): void {
    if (text === '\n') this.#app.key?.('enter');
    else this.#app.enter((this.#app.field()?.value ?? '') + text);
  }

  #hideKeyboard(): boolean {
    this.#app.hasKeyboard = false;
    return true;
  }

  /** As WebDriverAgent does it: presses a key of one of these names, or an iPad's own, and fails if the keyboard stays. */
  #dismissKeyboard(keyNames: string[]): void {
    const { hasKeyboard, keys = [] } = this.#app;
    if (hasKeyboard && keys.some((name) => keyNames.includes(name))) this.#app.key?.('enter');
    if (keys.at(-1) === 'Hide keyboard') this.#hideKeyboard();
    if (this.#app.hasKeyboard) throw new Error('Did not know how to dismiss the keyboard.');
  }

  /** XCTest's failure to find a value does not reach the caller. */
  #wheelRoutes(): Handlers {
    const wheels = this.#app.wheels ?? [];
    const own = wheels.flatMap((wheel, at) => {
      const turn = ({ value }: { value: string[] }): void => {
        if (wheel.options.includes(value.join(''))) wheel.value = value.join('');
      };
      return [
        [`/element/wheel${at}/rect`, () => wheel.box],
        [`/element/wheel${at}/value`, turn],
      ];
    });
    const found = wheels.map((_, at) => ({
      ELEMENT: `wheel${at}`,
      'element-6066-11e4-a52e-4f735466cecf': `wheel${at}`,
    }));
    return {
      ...Object.fromEntries(own),
      '/elements': ({ value }: Body) => (value === 'XCUIElementTypePickerWheel' ? found : []),
    };
  }

  #routes(): Handlers {
    const app = this.#app;
    const element = (isThere: unknown): object =>
      isThere ? { ELEMENT: 'field', 'element-6066-11e4-a52e-4f735466cecf': 'field' } : failure('no such element');
    const size = (): object => ({ x: 0, y: 0, width: 390, height: 844 });
    return {
      ...this.#wheelRoutes(),
      '': () => null,
      '/status': () => ({ ready: true, build: {} }),
      '/session': () => ({ sessionId: 'session', capabilities: {} }),
      '/appium/settings': ({ settings }: Body) => Object.assign(this.#settings, settings),
      '/window/rect': size,
      '/window/size': size,
      '/window/current/size': size,
      '/source': () =>
        this.isRunning ? app.source(this.#settings.enableMultiWindows === true) : homeScreen(this.#platform),
      '/screenshot': async () => {
        if (app.isSecure)
          throw Object.assign(
            new Error("Failed to capture a screenshot. Does the current view have 'secure' flag set?"),
            { name: 'unable to capture screen' },
          );
        return (await app.screenshot()).toString('base64');
      },
      '/actions': async ({ actions: [finger] }: { actions: [{ actions: Parameters<typeof recognise>[0] }] }) => {
        const touch = recognise(finger.actions);
        this.touches.push(touch);
        try {
          if (this.isRunning) await app.touch(touch);
        } catch (error) {
          this.crash(appId, (error as Error).message);
        }
        if (this.failsTouches) failure('unknown error');
      },
      '/element': () => element(app.hasKeyboard),
      '/element/active': () => element(app.field()),
      '/field/rect': () => app.field()?.box,
      '/field/clear': () => app.enter(''),
      '/field/value': ({ text, value }: { text?: string; value: string[] }) => this.#type(text ?? value.join('')),
      '/appium/device/press_keycode': ({ keycode }: Body) => keycode === 66 && app.key?.('enter'),
      '/back': () => app.key?.('back'),
      '/url': ({ url }: Body) => this.#follow(url as never),
      '/wda/apps/launch': (body: { arguments?: string[] }) => this.#launch(pairsOf(body.arguments ?? [])),
      '/wda/apps/terminate': () => this.#stop(),
      '/wda/apps/state': () => (this.isRunning ? 4 : 1),
      '/wda/activeAppInfo': () => ({ pid, bundleId: appId }),
      '/wda/keyboard/dismiss': ({ keyNames }: { keyNames: string[] }) => this.#dismissKeyboard(keyNames),
      '/wda/pressButton': () => null,
    };
  }

  #tools(): Handlers {
    const drain = (lines: string[]) => (): object[] =>
      lines.splice(0).map((message) => ({ timestamp: Date.now(), level: 'ALL', message }));
    return {
      noteCapabilities: (sent: Body, declared: string[]) => this.capabilities.push({ sent, declared }),
      noteCommand: (name: string, sent: string[], declared: Declared | false) =>
        this.commands.push({ name, sent, declared }),
      getLogcatLogs: drain(this.#logs.logcat),
      syslog: drain(this.#logs.syslog),
      crashlog: drain(this.#logs.crashlog),
      getApiLevel: () => 34,
      isAppInstalled: () => this.build !== undefined,
      checkApkCert: () => true,
      install: (file: string) => this.#install(file),
      installOrUpgrade: (file: string) => this.#install(file),
      isAppRunning: () => this.isRunning,
      listAppProcessIds: () => (this.isRunning ? [pid] : []),
      dumpWindows: () => `mCurrentFocus=Window{1 u0 ${appId}/.Main}`,
      forceStop: (name: string) => name === appId && this.#stop(),
      clear: () => this.#app.clearData?.(),
      uninstallApk: () => {
        this.build = undefined;
        this.#app.clearData?.();
      },
      activateApp: () => this.#launch({}),
      shell: (words: string[]) =>
        words[1] === 'start-activity' &&
        this.#launch(
          pairsOf(words.flatMap((word, at) => (word === '--es' ? words.slice(at + 1, at + 3).map(unquoted) : []))),
        ),
      startUri: (link: string) => this.#follow(link),
      isSoftKeyboardPresent: () => ({ isKeyboardShown: this.#app.hasKeyboard === true }),
      hideKeyboard: () => this.#hideKeyboard(),
      typeUnicode: (text: string) => this.#type(text),
      fileExists: () => true,
      pull: (_from: string, to: string) => writeFileSync(to, recording),
      recording: () => Buffer.from(recording).toString('base64'),
    };
  }
}
