// Reads the screen, and adds what one view tree cannot say: what was typed, what ticks, and what icons look like.
import { setTimeout as sleep } from 'node:timers/promises';
import { Affordance, type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { BadDump, boxOf, type PhoneScreen, readPhoneScreen } from '@qa-agent/screen/phone';
import { DeviceLost } from '../device/index.ts';
import { fitToScreen, picturesOf } from './pixels.ts';
import type { Session } from './session.ts';

const mostTries = 3;
const ticksToBelieve = 2;

const isNamelessIcon = ({ accepts, name, text, visibility, checked }: Element): boolean =>
  accepts.includes(Affordance.TAPPABLE) && !name && !text && checked === undefined && visibility === Visibility.IN_VIEW;

export class Observer {
  /** The refs of fields that the test has typed into. */
  readonly edited = new Set<string>();
  readonly #session: Session;
  #source = '';
  #latest: PhoneScreen | undefined;
  #pictures = { source: '', byRef: new Map<string, string>() };
  readonly #notices = new Map<string, { revision: number; showing: boolean }>();
  readonly #clocks = new Map<string, { text: string | undefined; ticks: number }>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** The view tree alone. */
  async glance(): Promise<PhoneScreen> {
    for (let tries = 1; ; tries++) {
      this.#source = await this.#session.read((client) => client.getPageSource());
      try {
        this.#latest = readPhoneScreen(this.#source);
        return this.#latest;
      } catch (error) {
        if (!(error instanceof BadDump)) throw error;
        if (tries === mostTries) throw new DeviceLost(`the phone's view tree cannot be read: ${error.message}`);
        await sleep(300);
      }
    }
  }

  async observe(): Promise<PhoneScreen> {
    const seen = await this.glance();
    const { screen } = seen;
    await this.#addPictures(seen);
    this.#countNotices(screen);
    for (const element of screen.elements) {
      element.edited = this.edited.has(element.ref);
      element.ticking = this.#isTicking(element);
    }
    // Requests cannot be seen, so a spinner is the only sign that more is coming.
    screen.pendingTimers = screen.elements.filter(
      ({ role, visibility }) => role === 'progressbar' && visibility === Visibility.IN_VIEW,
    ).length;
    return seen;
  }

  async screenshot(): Promise<Uint8Array> {
    const image = await this.#session.screenshot();
    if (image.length === 0) return image;
    const { screen, platform } = this.#latest ?? (await this.glance());
    return fitToScreen(image, screen, platform === 'ios');
  }

  /** A number that changes after a gesture is no clock. */
  noteGesture(): void {
    for (const [key, { ticks }] of this.#clocks) if (ticks < ticksToBelieve) this.#clocks.delete(key);
  }

  async #addPictures({ screen, platform }: PhoneScreen): Promise<void> {
    const icons = screen.elements.filter(isNamelessIcon);
    if (icons.length > 0 && this.#pictures.source !== this.#source) {
      // From the phone's own image, because a JPEG's noise depends on where an icon is.
      const image = await this.#session.screenshot();
      const pictures = image.length > 0 ? await picturesOf(image, screen, platform === 'ios', icons.map(boxOf)) : [];
      this.#pictures = { source: this.#source, byRef: new Map(icons.map(({ ref }, at) => [ref, pictures[at] ?? ''])) };
    }
    for (const icon of icons) icon.picture = this.#pictures.byRef.get(icon.ref) ?? '';
  }

  #countNotices({ elements }: Screen): void {
    const showing = elements.filter(({ grouping }) => grouping === Grouping.NOTICE);
    for (const notice of showing) {
      const known = this.#notices.get(notice.ref);
      notice.revision = (known?.revision ?? 0) + (known?.showing ? 0 : 1);
    }
    for (const known of this.#notices.values()) known.showing = false;
    for (const { ref, revision } of showing) this.#notices.set(ref, { revision, showing: true });
  }

  #isTicking({ role, text, bounds }: Element): boolean {
    if (!/\d/.test(text)) return false;
    const key = [role, text.replace(/\d+/g, '0'), bounds?.x, bounds?.y].join();
    const known = this.#clocks.get(key);
    const ticks = (known?.ticks ?? 0) + (known && known.text !== text ? 1 : 0);
    this.#clocks.set(key, { text, ticks });
    return ticks >= ticksToBelieve;
  }
}
