// The people of one test, each with a browser of their own. They act in turn, so together they are one device.
import type { Delivery, Device, DeviceLogs, Gesture, Video } from '@qa-agent/devices';
import type { Mock, Screen } from '@qa-agent/proto';

export class People implements Device {
  readonly survey: Device['survey'];
  readonly mock: Device['mock'];
  readonly interpose: Device['interpose'];
  readonly saveState: Device['saveState'];
  readonly restoreState: Device['restoreState'];
  readonly #open: (() => Promise<Device>) | undefined;
  readonly #all: Device[];
  readonly #byName = new Map<string, Device>();
  readonly #mocks: Mock[] = [];
  #current: Device;
  #isClosed = false;

  constructor(first: Device, open?: () => Promise<Device>) {
    this.#open = open;
    this.#all = [first];
    this.#current = first;
    // All are of one kind, so each can do what the first can.
    this.survey = first.survey && (async (isThorough) => this.#current.survey?.(isThorough));
    this.interpose = first.interpose && (async (middleman) => this.#current.interpose?.(middleman));
    this.saveState = first.saveState && (async () => (await this.#current.saveState?.()) ?? '');
    this.restoreState = first.restoreState && (async (state) => this.#current.restoreState?.(state));
    this.mock =
      first.mock &&
      (async (mock) => {
        this.#mocks.push(mock);
        for (const device of this.#all) await device.mock?.(mock);
      });
  }

  get logs(): DeviceLogs {
    return this.#current.logs;
  }

  /** The first name is that of the browser that the test began with. */
  async switchTo(name: string): Promise<void> {
    this.#current = this.#byName.get(name) ?? (this.#byName.size > 0 ? await this.#add() : this.#current);
    this.#byName.set(name, this.#current);
  }

  async #add(): Promise<Device> {
    if (!this.#open) throw new Error("this device is one person's");
    const device = await this.#open();
    this.#all.push(device);
    if (this.#isClosed) await device.close();
    for (const mock of this.#mocks) await device.mock?.(mock);
    return device;
  }

  observe(selectors?: readonly string[]): Promise<Screen> {
    return this.#current.observe(selectors);
  }

  screenshot(): Promise<Uint8Array> {
    return this.#current.screenshot();
  }

  act(gesture: Gesture): Promise<Delivery> {
    return this.#current.act(gesture);
  }

  async isWired(ref: string): Promise<boolean> {
    return (await this.#current.isWired?.(ref)) ?? true;
  }

  async leave(ref: string): Promise<void> {
    await this.#current.leave?.(ref);
  }

  /** One person's recording would leave out half of what happened. */
  async video(): Promise<Video | undefined> {
    return this.#all.length === 1 ? this.#current.video?.() : undefined;
  }

  hideFromVideo(hidden: boolean): void {
    for (const device of this.#all) device.hideFromVideo?.(hidden);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#all.map((device) => device.close()));
  }
}
