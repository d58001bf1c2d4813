// A form with what each platform makes hard: suggestions in a popup, a secure screen, wheels, and a Done key that submits.
import { flatten, keyboardTop, type Scene, screenshotOf, sourceOf, unitsInPoint, type Widget } from './draw.ts';
import type { Field, PlatformName, Position, StandInApp, Touch, Wheel } from './stand-in-app.ts';
import { appId } from './stand-in-phone.ts';

const at = (y: number, height = 40, x = 20, width = 350): Field['box'] => ({ x, y, width, height });
const holds = ({ box }: Widget, { x, y }: Position): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

export class FormApp implements StandInApp {
  /** The app's own record of what was done to it. */
  readonly done: string[] = [];
  readonly wheels: Wheel[] = [
    { box: at(300, 200, 20, 170), options: ['Economy', 'Business'], value: 'Economy' },
    { box: at(300, 200, 200, 170), options: ['00', '30'], value: '00' },
  ];
  keys = ['q', 'done'];
  hasKeyboard = false;
  isSecure = false;
  scrolls = false;
  readonly #platform: PlatformName;
  #city = '';
  #offset = 0;

  constructor(platform: PlatformName) {
    this.#platform = platform;
  }

  source(everyWindow: boolean): string {
    return sourceOf(this.#platform, appId, this.#scene(), everyWindow);
  }

  screenshot(): Promise<Buffer> {
    return screenshotOf(this.#scene());
  }

  launch(): void {
    [this.#city, this.#offset, this.hasKeyboard] = ['', 0, false];
  }

  touch({ kind, ...ends }: Touch): void {
    const units = unitsInPoint(this.#platform);
    const [from, to] = [ends.from, ends.to].map(({ x, y }) => ({ x: x / units, y: y / units })) as [Position, Position];
    const { widgets, popup } = this.#scene();
    if (this.hasKeyboard && from.y >= keyboardTop) {
      if (this.keys.at(-1) === 'Hide keyboard' && from.x > 350) this.hasKeyboard = false;
      else this.done.push('hit the keyboard');
      return;
    }
    const hit = flatten(popup ? [...widgets, popup] : widgets).findLast((one) => holds(one, from) && one.on?.[kind]);
    hit?.on?.[kind]?.({ kind, from, to });
  }

  field(): Field | undefined {
    const units = unitsInPoint(this.#platform);
    const box = at((100 - this.#offset) * units, 40 * units, 20 * units, 350 * units);
    return this.hasKeyboard ? { box, value: this.#city } : undefined;
  }

  enter(text: string): void {
    this.#city = text;
  }

  key(): void {
    this.done.push('submitted by a key');
    this.hasKeyboard = false;
  }

  #scene(): Scene {
    const isIos = this.#platform === 'ios';
    const button = (label: string, y: number, tap: () => unknown): Widget => ({
      kind: 'button',
      label,
      box: at(y),
      on: { tap },
    });
    const focus = (): void => {
      this.hasKeyboard = true;
    };
    const swipe = ({ from, to }: Touch): void => {
      this.#offset = Math.min(Math.max(this.#offset + from.y - to.y, 0), 400);
    };
    const wheels = this.wheels.map(
      ({ box, value }, index): Widget => ({ kind: 'wheel', box, value: index ? `${value} minutes` : value }),
    );
    const book = (): unknown =>
      this.done.push(['booked', this.#city, ...(isIos ? this.wheels.map(({ value }) => value) : [])].join(' '));
    const parts: Widget[] = [
      { kind: 'field', label: 'City', box: at(100), value: this.#city, focused: this.hasKeyboard, on: { tap: focus } },
      button('Clear', 150, () => this.enter('')),
      ...(isIos ? wheels : []),
      button('Book', 700, book),
    ];
    const children = parts.map((part) => ({ ...part, box: { ...part.box, y: part.box.y - this.#offset } }));
    const suggestion = button('Lisbon', 150, () => this.enter('Lisbon'));
    return {
      widgets: this.scrolls ? [{ kind: 'list', box: at(0, 844, 0, 390), children, on: { swipe } }] : children,
      popup: !isIos && this.#city === 'Lis' ? { kind: 'window', box: at(145, 100), children: [suggestion] } : undefined,
      hasKeyboard: this.hasKeyboard,
      keys: this.keys,
    };
  }
}
