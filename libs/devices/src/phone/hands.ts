// Taps, types and goes back, each only after a fresh look.
import { setTimeout as sleep } from 'node:timers/promises';
import { Affordance, type Element, Visibility } from '@qa-agent/proto';
import { boxOf, centreOf, holds, type PhoneScreen } from '@qa-agent/screen/phone';
import type { Delivery, Spot } from '../device/index.ts';
import type { Keyboard } from './keyboard.ts';
import type { Observer } from './observer.ts';
import { delivered, refused, stale } from './platform.ts';
import { mobile, type Session } from './session.ts';
import { perform, swipe, tap } from './touch.ts';
import { turnWheel } from './wheel.ts';

const mostLooks = 8;
const lookAgainMs = 250;

const byRef = ({ screen }: PhoneScreen, ref: string): Element | undefined =>
  screen.elements.find((element) => element.ref === ref);
const refsOn = ({ screen }: PhoneScreen): string => screen.elements.map(({ ref }) => ref).join();

export class Hands {
  readonly #session: Session;
  readonly #observer: Observer;
  readonly #keyboard: Keyboard;

  constructor(session: Session, observer: Observer, keyboard: Keyboard) {
    this.#session = session;
    this.#observer = observer;
    this.#keyboard = keyboard;
  }

  /** `aimedAt` is the element as the caller saw it. */
  async touch(at: Spot, aimedAt: Element | undefined, actions: object[]): Promise<Delivery> {
    const seen = await this.#observer.glance();
    const element = byRef(seen, at.ref);
    const [is, was] = [boxOf(element), boxOf(aimedAt)];
    if (element?.visibility !== Visibility.IN_VIEW || is.x !== was.x || is.y !== was.y) return stale;
    // Android's tree may leave out the keyboard, so a tap low on the screen could land on a key.
    const mayBeCovered = seen.keyboard
      ? holds(seen.keyboard, at)
      : at.y > seen.screen.height * 0.35 && seen.screen.elements.some(({ focused }) => focused);
    if (mayBeCovered && (await this.#keyboard.hideOnAndroid())) return stale;
    await perform(this.#session, actions);
    return delivered;
  }

  async type(at: Spot, aimedAt: Element | undefined, text: string): Promise<Delivery> {
    if (aimedAt?.role === 'slider') {
      this.#observer.edited.add(at.ref);
      return turnWheel(this.#session, at, text);
    }
    const tapped = aimedAt?.focused ? delivered : await this.touch(at, aimedAt, tap(at));
    if (tapped !== delivered) return tapped;
    for (let looks = 0; looks < mostLooks; looks++) {
      const id = await this.#session.activeElement();
      const box = id && (await this.#session.read((client) => client.getElementRect(id)));
      const seen = await this.#observer.glance();
      const own = byRef(seen, at.ref);
      // A search bar may open a screen with a field of its own. Any other field must not get the text.
      const fields = own ? [own] : seen.screen.elements.filter(({ accepts }) => accepts.includes(Affordance.EDITABLE));
      const [field, ...others] = fields;
      if (id && box && field && others.length === 0 && holds(boxOf(field), centreOf(box))) {
        this.#observer.edited.add(field.ref);
        await this.#enter(id, text, seen.platform === 'android');
        return delivered;
      }
      if (aimedAt?.focused) return stale;
      await sleep(lookAgainMs);
    }
    return refused('the field did not take the focus');
  }

  async #enter(id: string, text: string, isAndroid: boolean): Promise<void> {
    // Both platforms add to what is there.
    await this.#session.send((client) => client.elementClear(id));
    // UiAutomator2 takes a final backslash and n for the Enter key.
    if (isAndroid && text.endsWith('\\n')) await this.#session.send(mobile('type', { text }));
    else if (text) await this.#session.send((client) => client.elementSendKeys(id, text));
  }

  async back(): Promise<Delivery> {
    const before = await this.#observer.glance();
    if (before.platform === 'android') {
      // The first press would only close the keyboard.
      await this.#keyboard.hideOnAndroid();
      await this.#session.send((client) => client.back());
      return delivered;
    }
    // WebDriverAgent's own `back` taps the bar's first button, which may be Edit or Cancel, or silently nothing.
    const { elements, width, height } = before.screen;
    const button = elements.find(
      ({ ref, name, parent, tapPoint }) =>
        tapPoint &&
        (before.ids.get(ref) === 'BackButton' || (name === 'Back' && elements[parent]?.role === 'navigation')),
    );
    const y = height / 3;
    await perform(this.#session, button?.tapPoint ? tap(button.tapPoint) : swipe({ x: 1, y }, { x: width * 0.8, y }));
    for (let looks = 0; looks < mostLooks; looks++) {
      if (refsOn(await this.#observer.glance()) !== refsOn(before)) return delivered;
      await sleep(lookAgainMs);
    }
    return refused('this screen has no way back');
  }
}
