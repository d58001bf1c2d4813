import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Screen, Survey } from '@qa-agent/proto';
import { cssOf, parseSelector } from '@qa-agent/screen';
import {
  type Delivery,
  type Device,
  type DeviceLogs,
  DeviceLost,
  type Gesture,
  networkErrorInWords,
  type PointerKind,
  type Spot,
  type UploadedFile,
  type Video,
} from '../device/index.ts';
import { crashScreen, dialogScreen } from './dialog-screen.ts';
import { drag } from './drag.ts';
import { EarlyPicture } from './early-picture.ts';
import { type FrameSizes, type Observation, observePage, pointIn, splitRef } from './frames.ts';
import type { Hands } from './hands.ts';
import type { Extras, PageSelector } from './page/api.ts';
import type { FramePath, MouseStep, PageDriver } from './page-driver.ts';
import { surveyPage } from './survey-page.ts';
import { spotOffToast } from './toasts.ts';
import { typeInto } from './typing.ts';

const delivered: Delivery = { outcome: 'delivered' };
const stale: Delivery = { outcome: 'stale' };
const refused = (why: string): Delivery => ({ outcome: 'refused', why });
const unless = (gone: unknown): Delivery => (gone === false ? stale : delivered);

function click(button: 'left' | 'right', clickCount: number, ...between: MouseStep[]): MouseStep[] {
  return [{ kind: 'down', button, clickCount }, ...between, { kind: 'up', button, clickCount }];
}

const presses: Record<PointerKind, MouseStep[]> = {
  tap: click('left', 1),
  'double-tap': [...click('left', 1), ...click('left', 2)],
  'long-press': click('left', 1, { kind: 'pause', ms: 900 }),
  'right-click': click('right', 1),
  hover: [],
};

const mostObserveTries = 100;

export class WebDevice implements Device {
  readonly logs: DeviceLogs;
  readonly mock: Device['mock'];
  readonly interpose: Device['interpose'];
  readonly saveState: Device['saveState'];
  readonly restoreState: Device['restoreState'];
  readonly #driver: PageDriver;
  readonly #locale: string;
  readonly #extras: Extras;
  readonly #frameSizes: FrameSizes = new Map();
  readonly #hands: Hands;
  /** Where a press has left the pointer. */
  #pressed: Spot | undefined;
  #leftField: string | undefined;
  #screen: Screen | undefined;
  #selectors: PageSelector[] = [];
  #sinceActing: Observation | undefined;
  #earlyPicture: EarlyPicture | undefined;
  /** Set from a gesture that may lead to another document until that has loaded. */
  #leftDocument: string | undefined;
  #screenshot: Uint8Array = new Uint8Array();
  #closed: Promise<void> | undefined;
  #uploadFolder: string | undefined;

  constructor(driver: PageDriver, locale: string, extras: Extras = {}) {
    this.#extras = extras;
    this.#locale = locale;
    this.#driver = driver;
    this.#hands = {
      driver,
      find: async (ref) =>
        (await observePage(driver, this.#frameSizes, this.#selectors))?.screen.elements.find((one) => one.ref === ref),
      pressAt: (spot, press) => this.#point(spot, press),
    };
    this.logs = driver.logs;
    this.mock = driver.mock;
    this.interpose = driver.interpose;
    this.saveState = driver.saveState;
    this.restoreState = driver.restoreState;
  }

  hideFromVideo(hidden: boolean): void {
    this.#driver.recording?.hide(hidden);
  }

  async video(): Promise<Video | undefined> {
    const { recording } = this.#driver;
    if (!recording) return undefined;
    // The frames of a lost browser are still worth having.
    const [atMs, last] = [Date.now(), await this.#driver.screenshot().catch(() => undefined)];
    if (last) recording.add(last, atMs);
    return recording.finish();
  }

  async #useSelectors(names: readonly string[]): Promise<void> {
    if (names.length === this.#selectors.length) return;
    const selectors = names.flatMap((name) => {
      const selector = parseSelector(name);
      return selector ? { name, css: cssOf(selector) } : [];
    });
    for (const { css } of selectors)
      if ((await this.#driver.call([], 'isValidCss', css)) === false)
        throw new Error(`${JSON.stringify(css)} is not a CSS selector`);
    [this.#selectors, this.#sinceActing] = [selectors, undefined];
  }

  async observe(selectors: readonly string[] = []): Promise<Screen> {
    if (selectors.length > 0) await this.#useSelectors(selectors);
    for (let tries = 0; tries < mostObserveTries; tries++) {
      const dialog = this.#driver.dialog();
      if (dialog) return dialogScreen(dialog, this.#screen);
      const crashedAt = this.#driver.crashedAt?.();
      if (crashedAt !== undefined) return crashScreen(crashedAt, this.#screen);
      if (this.#leftDocument) await this.#pictureNewPage();
      this.#sinceActing = await observePage(
        this.#driver,
        this.#frameSizes,
        this.#selectors,
        this.#sinceActing,
        this.#extras,
      );
      if (this.#sinceActing) {
        this.#earlyPicture?.relateTo(this.#sinceActing);
        this.#screen = this.#sinceActing.screen;
        await this.#leaveToast(this.#screen);
        return this.#screen;
      }
      await sleep(tries);
    }
    throw new DeviceLost('the page could not be read');
  }

  async #leaveToast(screen: Screen): Promise<void> {
    const aside = this.#pressed && spotOffToast(screen, this.#pressed);
    if (!aside) return;
    this.#pressed = undefined;
    await this.#driver.mouse([{ kind: 'move', ...aside }]);
  }

  async isWired(ref: string): Promise<boolean> {
    const { frame, local } = splitRef(ref);
    return (await this.#driver.call(frame, 'isWired', local)) !== false;
  }

  async leave(ref: string): Promise<void> {
    const { frame, local } = splitRef(ref);
    if (await this.#driver.call(frame, 'leave', local)) this.#leftField = ref;
  }

  async screenshot(): Promise<Uint8Array> {
    const early = await this.#earlyPicture?.of(this.#sinceActing);
    this.#earlyPicture = undefined;
    // Nothing is drawn while a native dialog is open, so the page still looks as it last did.
    const taken = early?.length || this.#driver.dialog() ? early : await this.#driver.screenshot();
    if (taken?.length) this.#screenshot = taken;
    return this.#screenshot;
  }

  survey(isThorough: boolean): Promise<Survey | undefined> {
    return surveyPage(this.#driver, isThorough);
  }

  async act(gesture: Gesture): Promise<Delivery> {
    const calls = this.logs.calls?.length;
    const left = splitRef(this.#leftField ?? '');
    if (this.#leftField && gesture.kind === 'press' && !gesture.ref)
      await this.#driver.call(left.frame, 'focus', left.local);
    if (!/^(reveal|scroll|hover)/.test(gesture.kind)) this.#leftField = undefined;
    const delivery = await this.#deliver(gesture);
    this.#sinceActing = undefined;
    this.#earlyPicture = undefined;
    if (delivery.outcome !== 'delivered') return delivery;
    const loadsPage = gesture.kind === 'open' || gesture.kind === 'reload';
    const isLocal = !loadsPage && this.#driver.isLeaving?.() === false && this.logs.calls?.length === calls;
    this.#leftDocument = isLocal || !this.#driver.isLeaving ? undefined : this.#screen?.documentId;
    // A search scrolls hundreds of times, and keeps no picture of its way.
    if (isLocal && !gesture.kind.startsWith('scroll'))
      this.#earlyPicture = await EarlyPicture.ofNextFrame(this.#driver);
    else await this.#driver.call([], 'nextFrame');
    return delivery;
  }

  async #pictureNewPage(): Promise<void> {
    const loaded = await this.#driver.call([], 'loadedDocument');
    const hasStayed = loaded === this.#leftDocument;
    if (!loaded || (hasStayed && this.#driver.isLeaving?.())) return;
    this.#leftDocument = undefined;
    if (hasStayed) return;
    // A page that is still fetching is about to look different.
    if (!this.logs.calls?.some(({ pending, kind }) => pending && kind === 'data'))
      this.#earlyPicture = await EarlyPicture.ofNextFrame(this.#driver);
  }

  close(): Promise<void> {
    this.#closed ??= this.#close();
    return this.#closed;
  }

  async #close(): Promise<void> {
    await this.#driver.close();
    if (this.#uploadFolder) await rm(this.#uploadFolder, { recursive: true, force: true });
  }

  async #deliver(gesture: Gesture): Promise<Delivery> {
    const driver = this.#driver;
    const ref = 'at' in gesture ? gesture.at.ref : 'ref' in gesture ? gesture.ref : undefined;
    const { frame, local } = splitRef(ref ?? '');
    switch (gesture.kind) {
      case 'open': {
        const failure = await driver.navigate(gesture.url);
        return failure ? refused(networkErrorInWords(failure)) : delivered;
      }
      case 'back':
        await driver.back();
        return delivered;
      case 'reload':
        await driver.reload();
        return delivered;
      case 'dialog':
        await driver.answerDialog(gesture.accept, gesture.answer);
        return delivered;
      case 'type':
        return typeInto(
          this.#hands,
          gesture.at,
          this.#screen?.elements.find((one) => one.ref === ref),
          gesture.text,
          this.#locale,
        );
      case 'select':
        return (await driver.call(frame, 'choose', local, gesture.optionIndex)) === false
          ? refused('the option cannot be chosen')
          : delivered;
      case 'press':
        if (ref && !(await driver.call(frame, 'focus', local))) return stale;
        return (await driver.press(gesture.chord)) ? delivered : refused(`there is no key "${gesture.chord}"`);
      case 'upload':
        return this.#upload(gesture.at, gesture.files);
      case 'drag':
        return drag(this.#hands, gesture);
      case 'reveal':
        return unless(await driver.call(frame, 'reveal', local));
      case 'scroll':
        return unless(await driver.call(frame, 'scrollBy', local, gesture.direction));
      case 'scroll-to':
        return unless(await driver.call(frame, 'scrollTo', local, { x: gesture.x, y: gesture.y }));
      default:
        return this.#point(gesture.at, presses[gesture.kind]);
    }
  }

  async #point({ ref, x, y }: Spot, steps: MouseStep[] | (() => Promise<void>)): Promise<Delivery> {
    const { frame, local } = splitRef(ref);
    const arm = (path: FramePath, element: string): Promise<boolean | undefined> =>
      this.#driver.call(path, 'arm', element, pointIn(path, { x, y }, this.#screen, this.#frameSizes));
    const touch = steps === presses.tap ? this.#driver.touch : undefined;
    if (!touch) await this.#driver.mouse([{ kind: 'move', x, y }]);
    this.#pressed = touch || steps === presses.hover ? undefined : { ref, x, y };
    if (steps === presses.hover) return delivered;
    // A frame cannot tell that something lies over it, so each document around it is asked.
    for (const [depth, host] of frame.entries()) {
      if (!(await arm(frame.slice(0, depth), host))) return stale;
      await this.#driver.call(frame.slice(0, depth), 'disarm');
    }
    if (!(await arm(frame, local))) return stale;
    if (typeof steps === 'function') await steps();
    else await (touch ? touch({ x, y }) : this.#driver.mouse(steps));
    return unless(await this.#driver.call(frame, 'disarm'));
  }

  async #upload(at: Spot, files: UploadedFile[]): Promise<Delivery> {
    this.#uploadFolder ??= await mkdtemp(join(tmpdir(), 'qa-agent-upload-'));
    const paths: string[] = [];
    for (const { name, content } of files) {
      // Two files may have one name.
      const path = join(await mkdtemp(join(this.#uploadFolder, 'file-')), basename(name));
      await writeFile(path, content);
      paths.push(path);
    }
    let tap: Delivery = delivered;
    const choice = await this.#driver.chooseFiles(
      paths,
      async () => {
        tap = await this.#point(at, presses.tap);
        return tap === delivered;
      },
      splitRef(at.ref).frame,
    );
    if (choice === 'chosen' || tap !== delivered) return tap;
    return refused(choice === 'takes one' ? 'it takes only one file' : 'it opened no file chooser');
  }
}
