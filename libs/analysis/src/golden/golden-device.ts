// A device that serves a task's frozen screens, and moves on only for the right gesture.

import { create } from '@bufbuild/protobuf';
import { type Delivery, type Device, type DeviceLogs, DeviceLost, type Gesture } from '@qa-agent/devices';
import {
  ActionKind,
  type Element,
  type GoldenAction,
  type GoldenTask,
  type Point,
  PointSchema,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  Visibility,
} from '@qa-agent/proto';
import { holdsPoint, normalize, sameLabel } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { display, reveal } from '@qa-agent/text/templates';

/** What is typed in place of a secret, whose value a dataset never has. */
export const standInFor = (secret: string): string => `stand-in-for-${secret}`;

const gestureKinds: Partial<Record<ActionKind, Gesture['kind']>> = {
  [ActionKind.ACCEPT_DIALOG]: 'dialog',
  [ActionKind.DISMISS_DIALOG]: 'dialog',
};
const delivered: Delivery = { outcome: 'delivered' };

function isRight(gesture: Gesture, { action, box, destination }: GoldenAction, screen: Screen): boolean {
  if (!action) return false;
  const kind = gestureKinds[action.kind] ?? ActionKind[action.kind].toLowerCase().replace('_', '-');
  if (gesture.kind !== kind || ('at' in gesture && !holdsPoint(box, gesture.at, 1))) return false;
  const value = reveal(action.value, standInFor);
  switch (gesture.kind) {
    case 'type':
      return gesture.text === value;
    case 'select':
      return sameLabel(
        screen.elements.find(({ ref }) => ref === gesture.at.ref)?.options[gesture.optionIndex] ?? '',
        display(action.value),
      );
    case 'press':
      return normalize(gesture.chord) === normalize(value);
    case 'scroll':
      return gesture.direction === value;
    case 'drag':
      return holdsPoint(destination, gesture.to, 1);
    case 'upload':
      return gesture.files[0]?.name === value;
    case 'dialog':
      return gesture.accept === (action.kind === ActionKind.ACCEPT_DIALOG) && gesture.answer === value;
    case 'open':
      return (
        gesture.url.endsWith(value.replace(/^\.+/, '')) || (URL.canParse(value) && gesture.url === new URL(value).href)
      );
    default:
      return true;
  }
}

export class GoldenDevice implements Device {
  readonly logs: DeviceLogs = { calls: [], uncaughtErrors: [] };
  /** How many of the task's actions have been matched. */
  matched = 0;
  wrong: Gesture | undefined;
  readonly #task: GoldenTask;
  readonly #artifacts: ArtifactStore;
  /** A frozen pane shows no more, but must reach its end, or a search of it would never be over. */
  readonly #scrolls = new Map<string, Point>();
  #entered: { ref: string; value: string } | undefined;

  constructor(task: GoldenTask, artifacts: ArtifactStore) {
    this.#task = task;
    this.#artifacts = artifacts;
  }

  get frame(): ScreenRef | undefined {
    return this.#task.actions[this.matched]?.screen ?? this.#task.end;
  }

  // A frozen field hides passwords and secrets, and a frozen list cannot open, yet both must be usable.
  #asLive(element: Element): Element {
    const { action, box } = this.#task.actions[this.matched] ?? {};
    const isNextList =
      action?.kind === ActionKind.SELECT &&
      element.options.length === 0 &&
      JSON.stringify(element.bounds) === JSON.stringify(box);
    const options = isNextList ? [display(action.value)] : element.options;
    return {
      ...element,
      moving: false,
      // A field that slides in can be typed into at once, but a frozen one would stay covered.
      visibility: element.moving && element.focused ? Visibility.IN_VIEW : element.visibility,
      options,
      scroll: this.#scrolls.get(element.ref) ?? element.scroll,
      value: element.ref === this.#entered?.ref ? this.#entered.value : element.value,
    };
  }

  async observe(): Promise<Screen> {
    const screen = await getMessage(this.#artifacts, ScreenSchema, this.frame?.treeKey ?? '');
    return {
      ...screen,
      loading: false,
      pendingTimers: 0,
      elements: screen.elements.map((element) => this.#asLive(element)),
    };
  }

  async screenshot(): Promise<Uint8Array> {
    const key = this.frame?.screenshotKey;
    return key ? this.#artifacts.get(key) : new Uint8Array();
  }

  async #look(gesture: Gesture): Promise<Delivery> {
    if (gesture.kind === 'scroll-to')
      this.#scrolls.set(gesture.ref, create(PointSchema, { x: gesture.x, y: gesture.y }));
    if (gesture.kind !== 'scroll') return delivered;
    const { scroll, scrollLimit } = (await this.observe()).elements.find(({ ref }) => ref === gesture.ref) ?? {};
    const axis = /left|right/.test(gesture.direction) ? 'x' : 'y';
    const end = /down|bottom|right/.test(gesture.direction) ? scrollLimit?.[axis] : 0;
    this.#scrolls.set(gesture.ref, create(PointSchema, { x: scroll?.x, y: scroll?.y, [axis]: end }));
    return delivered;
  }

  async act(gesture: Gesture): Promise<Delivery> {
    const expected = this.#task.actions[this.matched];
    const isOnlyLooking =
      gesture.kind === 'reveal' ||
      gesture.kind === 'scroll-to' ||
      (gesture.kind === 'scroll' && expected?.action?.kind !== ActionKind.SCROLL);
    if (isOnlyLooking) return this.#look(gesture);
    this.#scrolls.clear();
    if (!expected || !isRight(gesture, expected, await this.observe())) {
      this.wrong = gesture;
      throw new DeviceLost('no screen was recorded after that action');
    }
    this.#entered = gesture.kind === 'type' ? { ref: gesture.at.ref, value: gesture.text } : undefined;
    this.matched++;
    return delivered;
  }

  async close(): Promise<void> {}
}
