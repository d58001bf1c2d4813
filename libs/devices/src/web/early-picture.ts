// A screenshot that is asked for straight after a gesture or a page's load, so that it is encoded while the page is being read.
import type { Observation } from './frames.ts';
import type { PageDriver } from './page-driver.ts';

export class EarlyPicture {
  readonly #jpeg: Promise<Uint8Array>;
  #reading: string | undefined;

  /** Returns once that frame has been drawn. */
  static async ofNextFrame(driver: PageDriver): Promise<EarlyPicture> {
    await driver.call([], 'markNextFrame');
    const drawn = driver.call([], 'passMark');
    const picture = new EarlyPicture(driver.screenshot().catch(() => new Uint8Array()));
    await drawn;
    return picture;
  }

  private constructor(jpeg: Promise<Uint8Array>) {
    this.#jpeg = jpeg;
  }

  /** It shows a reading only if the page has not changed since it was asked for. A canvas changes without a sign. */
  relateTo({ screen, reading, isStillSinceMark }: Observation): void {
    if (isStillSinceMark && !screen.elements.some(({ role }) => role === 'canvas')) this.#reading ??= reading;
  }

  of(observation: Observation | undefined): Promise<Uint8Array> | undefined {
    return this.#reading && this.#reading === observation?.reading ? this.#jpeg : undefined;
  }
}
