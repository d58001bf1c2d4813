import type { Video } from '../device/index.ts';
import type { Session } from './session.ts';

/** A phone records on its own and cannot leave frames out, so a recording that may show a secret is dropped whole. */
export class Recording {
  readonly #session: Session;
  #isRunning = false;
  #mayShowSecret = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** A phone that cannot record still runs the test. */
  async start(options: object): Promise<void> {
    this.#isRunning = (await this.#session.attempt((client) => client.startRecordingScreen(options))) === undefined;
  }

  hide(hidden: boolean): void {
    this.#mayShowSecret ||= hidden;
  }

  async stop(): Promise<Video | undefined> {
    if (!this.#isRunning) return undefined;
    this.#isRunning = false;
    const encoded = await this.#session.send((client) => client.stopRecordingScreen()).catch(() => '');
    return encoded && !this.#mayShowSecret ? { content: Buffer.from(encoded, 'base64'), extension: 'mp4' } : undefined;
  }
}
