// Stands around the devices of one replay: notes its inputs and traffic, and puts a fault in if it has one.
import type { Device, DeviceProvider, Gesture, Middleman } from '@qa-agent/devices';
import type { Screen } from '@qa-agent/proto';
import { labelOf } from '@qa-agent/screen';
import { type Exchange, general, type Mischief, type Moment, type Situation } from './fault.ts';

const passive: Gesture['kind'][] = ['reveal', 'scroll-to', 'scroll', 'hover'];
const bodyBudget = 64 * 1024 * 1024;

export class Saboteur {
  readonly moments: Moment[] = [];
  readonly exchanges: Exchange[] = [];
  /** The step during which the fault was first put in. */
  struckAt: number | undefined;
  seesTraffic = false;
  readonly #unique: string;
  readonly #mischief: Mischief | undefined;
  /** Unset from teardown on. */
  #step: { at: number; key: string } | undefined;
  #isOver = false;
  #bodySize = 0;

  constructor(unique: string, mischief?: Mischief) {
    this.#unique = unique;
    this.#mischief = mischief;
  }

  /** `key` is the same for this step in every replay. */
  beginStep(at: number, key: string): void {
    this.#step = this.#isOver ? undefined : { at, key };
  }

  /** Teardown has to work, and a replay that confirms a bug is not this one. */
  standDown(): void {
    this.#isOver = true;
    this.#step = undefined;
  }

  around(devices: DeviceProvider): DeviceProvider {
    return {
      open: async (target, options) => this.#wrap(await devices.open(target, options)),
      close: async () => undefined,
    };
  }

  get #now(): Situation {
    return { unique: this.#unique, moments: this.moments.map(({ id }) => id) };
  }

  #strike<Result>(attempt: (mischief: Mischief) => Result): Result | undefined {
    const result = this.#step && this.#mischief ? attempt(this.#mischief) : undefined;
    if (result !== undefined) this.struckAt ??= this.#step?.at;
    return result;
  }

  #middleman(): Middleman {
    return {
      onRequest: (request) => this.#strike((mischief) => mischief.onRequest?.(request, this.#now)),
      onReply: (request, reply) => {
        if (this.#step && !this.#mischief && this.#bodySize < bodyBudget) {
          this.#bodySize += reply.body?.length ?? 0;
          this.exchanges.push({ moment: this.moments.at(-1), request, reply });
        }
        const body = this.#strike((mischief) => mischief.onReply?.(request, reply, this.#now));
        return body === undefined ? undefined : Buffer.from(body);
      },
    };
  }

  #momentOf(gesture: Gesture, screen: Screen | undefined): Moment | undefined {
    if (!this.#step || passive.includes(gesture.kind)) return undefined;
    const element = 'at' in gesture ? screen?.elements.find(({ ref }) => ref === gesture.at.ref) : undefined;
    // Only a tap is named, since a field's label may be what it holds.
    const label = element && gesture.kind === 'tap' ? general(labelOf(element), this.#unique).replace(/\d+/g, '0') : '';
    const name = JSON.stringify([this.#step.key, gesture.kind, label]);
    const earlier = this.moments.filter(({ id }) => id.startsWith(name)).length;
    return { id: name + earlier, step: this.#step.at, atMs: Date.now() };
  }

  async #wrap(device: Device): Promise<Device> {
    if (this.#isOver) return device;
    await device.interpose?.(this.#middleman());
    this.seesTraffic = device.interpose !== undefined;
    let screen: Screen | undefined;
    const own: Partial<Device> = {
      observe: async (selectors) => {
        screen = await device.observe(selectors);
        return screen;
      },
      act: async (gesture) => {
        const moment = this.#momentOf(gesture, screen);
        if (!moment) return device.act(gesture);
        this.moments.push(moment);
        if (this.#strike((mischief) => mischief.swallows?.(moment.id) || undefined)) return { outcome: 'delivered' };
        const delivery = await device.act(gesture);
        if (delivery.outcome === 'stale') this.moments.pop();
        return delivery;
      },
    };
    return new Proxy(device, {
      get(target, name: keyof Device): unknown {
        const member = own[name] ?? target[name];
        return typeof member === 'function' ? member.bind(target) : member;
      },
    });
  }
}
