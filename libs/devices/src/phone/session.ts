// One Appium session. Reads are tried again and nothing else is: a tap that failed may still have arrived.
import { setTimeout as sleep } from 'node:timers/promises';
import { DeviceLost } from '../device/index.ts';
import type { LogEntry } from './app-log.ts';
import type { Capabilities } from './capabilities.ts';

type Work<Result> = (client: WebdriverIO.Browser) => Promise<Result>;

const elementKey = 'element-6066-11e4-a52e-4f735466cecf';
const longestCause = 400;
const mostReads = 3;
// The driver waits 240 s for a phone, and its error says more than a timeout of ours would.
const longestCommandMs = 300_000;

/** An Appium URL without the credentials that a farm's has. */
export function shownAddress(appiumUrl: string): string {
  return new URL(appiumUrl).origin;
}

function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const cause = (message.split('\n')[0] ?? '').replace(/^WebDriverError: | when running ".*/g, '');
  // Cut between words, since half a secret might not be recognised.
  return cause.length > longestCause ? `${cause.slice(0, cause.lastIndexOf(' ', longestCause) + 1)}…` : cause;
}

export class Session {
  readonly #client: WebdriverIO.Browser;
  readonly #heartbeat: NodeJS.Timeout;

  private constructor(client: WebdriverIO.Browser, heartbeatMs: number) {
    this.#client = client;
    // Appium and device farms end a session that is silent, as it is while a model thinks.
    this.#heartbeat = setInterval(() => client.getTimeouts().catch(() => undefined), heartbeatMs).unref();
  }

  static async start(appiumUrl: string, capabilities: Capabilities, heartbeatMs: number, given = ''): Promise<Session> {
    const { protocol, hostname, port, pathname, username, password } = new URL(appiumUrl);
    const credentials = username ? decodeURIComponent(`${username}:${password}`) : given;
    const { remote } = await import('webdriverio');
    try {
      const client = await remote({
        protocol: protocol.slice(0, -1),
        hostname,
        port: Number(port) || (protocol === 'https:' ? 443 : 80),
        path: pathname,
        // The first keeps typed text, which may be a secret, out of Appium's log.
        headers: {
          'X-Appium-Is-Sensitive': 'true',
          ...(credentials && { Authorization: `Basic ${Buffer.from(credentials).toString('base64')}` }),
        },
        capabilities: { ...capabilities, 'wdio:enforceWebDriverClassic': true },
        connectionRetryCount: 0,
        connectionRetryTimeout: longestCommandMs,
        logLevel: 'silent',
      });
      return new Session(client, heartbeatMs);
    } catch (error) {
      const cause = causeOf(error).replaceAll(credentials.slice(credentials.indexOf(':') + 1) || '\0', '…');
      throw new DeviceLost(`Appium at ${shownAddress(appiumUrl)} started no session: ${cause}`);
    }
  }

  async read<Result>(work: Work<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const startedAtMs = Date.now();
      try {
        return await work(this.#client);
      } catch (error) {
        const isHopeless = (error as Error).name === 'invalid session id' || Date.now() - startedAtMs > 60_000;
        if (tries === mostReads || isHopeless) throw new DeviceLost(`the phone does not answer: ${causeOf(error)}`);
        await sleep(200 * tries);
      }
    }
  }

  /** For a command that may or may not have reached the app if it fails. */
  async send<Result>(work: Work<Result>): Promise<Result> {
    try {
      return await work(this.#client);
    } catch (error) {
      throw new DeviceLost(`the phone failed a command, which was not sent again: ${causeOf(error)}`);
    }
  }

  /** For a command that a working phone may turn down. Answers why it did. */
  async attempt(work: Work<unknown>): Promise<string | undefined> {
    try {
      await work(this.#client);
      return undefined;
    } catch (error) {
      await this.read((client) => client.getWindowRect());
      return causeOf(error);
    }
  }

  /** The entries since the last call. Empty where the log is not captured, as on some farms. */
  async logs(type: string): Promise<LogEntry[]> {
    return (await this.#client.getLogs(type).catch(() => [])) as LogEntry[];
  }

  /** The id of the element that has the focus. */
  async activeElement(): Promise<string | undefined> {
    // With none, webdriverio may answer with an error object and not throw.
    const found: unknown = await this.#client.getActiveElement().catch(() => undefined);
    return (found as Record<string, string> | undefined)?.[elementKey];
  }

  async elementsOfClass(name: string): Promise<string[]> {
    const found = await this.read((client) => client.findElements('class name', name));
    return found.map((element) => element[elementKey]);
  }

  /** Empty on a screen that Android keeps from being captured, whose view tree can still be read. */
  screenshot(): Promise<Buffer> {
    return this.read(async (client) => {
      const image = await client.takeScreenshot().catch((error: unknown) => {
        if (!/'secure' flag/.test(String(error))) throw error;
        return '';
      });
      return Buffer.from(image, 'base64');
    });
  }

  async end(): Promise<void> {
    clearInterval(this.#heartbeat);
    await this.#client.deleteSession().catch(() => undefined);
  }
}

/** One of a driver's `mobile:` commands. */
export function mobile<Result = unknown>(name: string, parameters: object = {}): Work<Result> {
  return (client) => client.executeScript(`mobile: ${name}`, [parameters]);
}
