import { type Element, type MobileTarget, type Mock, PhonePlatform, type Screen } from '@qa-agent/proto';
import type { Delivery, Device, DeviceLogs, Gesture, Spot, Video } from '../device/index.ts';
import { android } from './android.ts';
import { App, type KeptData } from './app.ts';
import type { Gateway } from './gateway.ts';
import { Hands } from './hands.ts';
import { ios } from './ios.ts';
import { Keyboard } from './keyboard.ts';
import { Observer } from './observer.ts';
import { delivered, type Platform, refused } from './platform.ts';
import { Recording } from './recording.ts';
import { Scroller } from './scroller.ts';
import type { Session } from './session.ts';
import { doubleTap, drag, longPress, tap } from './touch.ts';

export interface PhoneParts {
  session: Session;
  target: MobileTarget;
  gateway: Gateway | undefined;
  kept: KeptData;
  /** Called once the session has ended. */
  release(): void;
}

// A long press is a phone's right click.
const presses = { tap, 'double-tap': doubleTap, 'long-press': longPress, 'right-click': longPress };
const keyNames = new Map(Object.entries({ return: 'enter', esc: 'escape', del: 'delete' }));

function launchArguments({ target, gateway }: PhoneParts): Record<string, string> {
  const { argument, host } = target.gateway ?? {};
  // The second is the emulator's name for its host's loopback.
  const loopback = target.platform === PhonePlatform.IOS ? '127.0.0.1' : '10.0.2.2';
  return { ...target.arguments, ...(argument && { [argument]: `http://${host || loopback}:${gateway?.port}` }) };
}

export class Phone implements Device {
  readonly logs: DeviceLogs;
  readonly mock?: (mock: Mock) => Promise<void>;
  readonly #parts: PhoneParts;
  readonly #platform: Platform;
  readonly #app: App;
  readonly #observer: Observer;
  readonly #keyboard: Keyboard;
  readonly #hands: Hands;
  readonly #scroller: Scroller;
  readonly #recording: Recording;
  #screen: Screen | undefined;
  #closing: Promise<void> | undefined;

  constructor(parts: PhoneParts) {
    const { session, target, gateway, kept } = parts;
    this.#parts = parts;
    this.#platform = (target.platform === PhonePlatform.IOS ? ios : android)(session, target);
    this.#app = new App(this.#platform, target, launchArguments(parts), kept);
    this.#observer = new Observer(session);
    this.#keyboard = new Keyboard(session, this.#observer, target.platform === PhonePlatform.IOS);
    this.#hands = new Hands(session, this.#observer, this.#keyboard);
    this.#scroller = new Scroller(session, this.#observer);
    this.#recording = new Recording(session);
    this.logs = { calls: gateway?.calls, uncaughtErrors: [], console: this.#app.lines, crashes: this.#app.crashes };
    if (gateway) this.mock = async (mock) => void gateway.mocks.push(mock);
  }

  async observe(): Promise<Screen> {
    const { screen } = await this.#observer.observe();
    this.#scroller.measure(screen);
    await this.#app.readLogs();
    if (screen.documentId !== this.#screen?.documentId) await this.#app.awaitCrashReport();
    this.#screen = screen;
    return screen;
  }

  screenshot(): Promise<Uint8Array> {
    return this.#observer.screenshot();
  }

  async act(gesture: Gesture): Promise<Delivery> {
    // What is on the screen now is the phone's own, and not to be touched.
    if (this.#app.hasCrashed && gesture.kind !== 'open') return refused('the app has crashed');
    const delivery = await this.#deliver(gesture);
    this.#observer.noteGesture();
    return delivery;
  }

  startVideo(): Promise<void> {
    return this.#recording.start(this.#platform.recording);
  }

  video(): Promise<Video | undefined> {
    return this.#recording.stop();
  }

  hideFromVideo(hidden: boolean): void {
    this.#recording.hide(hidden);
  }

  async saveState(): Promise<string> {
    return this.#app.saveState();
  }

  async restoreState(state: string | undefined): Promise<void> {
    this.#app.restoreState(state);
  }

  close(): Promise<void> {
    const { session, gateway, release } = this.#parts;
    this.#closing ??= Promise.all([session.end(), gateway?.close()]).then(release);
    return this.#closing;
  }

  #aimedAt({ ref }: Pick<Spot, 'ref'>): Element | undefined {
    return this.#screen?.elements.find((element) => element.ref === ref);
  }

  async #deliver(gesture: Gesture): Promise<Delivery> {
    switch (gesture.kind) {
      case 'open':
        // An app that dies as it starts leaves the same app in front as before.
        this.#screen = undefined;
        return this.#app.open(gesture.url);
      case 'back':
        return this.#hands.back();
      case 'type':
        return this.#hands.type(gesture.at, this.#aimedAt(gesture.at), gesture.text);
      case 'press':
        return this.#press(gesture.ref, gesture.chord);
      case 'drag':
        return this.#hands.touch(gesture.at, this.#aimedAt(gesture.at), drag(gesture.at, gesture.to));
      case 'reveal':
        return this.#reveal(gesture.ref);
      case 'scroll':
        // A swipe across a keyboard types, and only on iOS is it sure where the keyboard is.
        await this.#keyboard.hideOnAndroid();
        return this.#scroller.scroll(gesture.ref, gesture.direction);
      case 'scroll-to':
        return this.#scroller.scrollTo(gesture.ref, gesture.y);
      case 'reload':
        return refused('an app has no page to reload');
      case 'hover':
        return refused('a phone has no pointer to hover with');
      case 'select':
      case 'upload':
      case 'dialog':
        return refused("on a phone, tap the picker's or dialog's own controls");
      default:
        return this.#hands.touch(gesture.at, this.#aimedAt(gesture.at), presses[gesture.kind](gesture.at));
    }
  }

  async #reveal(ref: string): Promise<Delivery> {
    await this.#keyboard.hideOnAndroid();
    const delivery = await this.#scroller.reveal(ref);
    await this.#keyboard.uncover(ref);
    return delivery;
  }

  async #press(ref: string | undefined, chord: string): Promise<Delivery> {
    const field = ref ? this.#aimedAt({ ref }) : undefined;
    if (field?.tapPoint && !field.focused) {
      if (!field.role.endsWith('box') || field.checked !== undefined) return refused('only a field can take the focus');
      const focusing = await this.#deliver({ kind: 'tap', at: { ...field.tapPoint, ref: field.ref } });
      if (focusing !== delivered) return focusing;
    }
    const key = chord.trim().toLowerCase();
    return (await this.#platform.press(keyNames.get(key) ?? key))
      ? delivered
      : refused(`this phone cannot press "${chord}" here`);
  }
}
