// Gets the keyboard out of the way, and never by a key that the app would hear.
import { boxOf, centreOf, holds, type PhoneScreen } from '@qa-agent/screen/phone';
import type { Observer } from './observer.ts';
import { mobile, type Session } from './session.ts';
import { perform, tap } from './touch.ts';

// Only an iPad has one.
const hidingKey = /^(hide keyboard|dismiss)$/i;

function covers({ screen, keyboard }: PhoneScreen, ref: string): boolean {
  const element = screen.elements.find((one) => one.ref === ref);
  return Boolean(element && keyboard && !element.tapPoint && holds(keyboard, centreOf(boxOf(element))));
}

export class Keyboard {
  readonly #session: Session;
  readonly #observer: Observer;
  readonly #isIos: boolean;

  constructor(session: Session, observer: Observer, isIos: boolean) {
    this.#session = session;
    this.#observer = observer;
    this.#isIos = isIos;
  }

  /** Android's can always be closed. Answers whether there was one, and it went. */
  async hideOnAndroid(): Promise<boolean> {
    if (this.#isIos || !(await this.#session.read(mobile<boolean>('isKeyboardShown')))) return false;
    return (await this.#session.attempt(mobile('hideKeyboard'))) === undefined;
  }

  /** For an element that scrolling has left under an iOS keyboard. Throws if it stays there, which is no fault of the app's. */
  async uncover(ref: string): Promise<void> {
    if (!this.#isIos) return;
    const seen = await this.#observer.glance();
    if (!covers(seen, ref)) return;
    const keys = seen.keys ?? [];
    const hiding = keys.find(({ names }) => names.some((name) => hidingKey.test(name)));
    // The driver always presses a key called "done", which may submit a form. With none, it presses nothing on an iPhone.
    const hasDone = keys.some(({ names }) => names.some((name) => name.toLowerCase() === 'done'));
    if (hiding) await perform(this.#session, tap(centreOf(hiding.box)));
    else if (hasDone || (await this.#session.attempt(mobile('hideKeyboard'))) !== undefined)
      throw new Error(
        'the keyboard covers the element, and iOS has no harmless way to close it; add a step that closes it as a person would, such as "press: Enter" or "tap: Done"',
      );
  }
}
