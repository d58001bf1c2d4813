import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery, Device, Gesture, Spot } from '@qa-agent/devices';
import type { Screen } from '@qa-agent/proto';
import { ancestorsOf, centreOf, elementAt, findByLabel, type Purpose } from '@qa-agent/screen';

export interface GestureResult {
  gesture: string;
  /** Unset if it worked. */
  problem?: string;
}

const sample = 'Zoë 李 🙂';

function find(screen: Screen, label: string, purpose: Purpose = 'point'): number {
  const found = findByLabel(screen, label, '', purpose);
  if (found.index === undefined) throw new Error(found.message);
  return found.index;
}

function spotOf(screen: Screen, label: string, purpose?: Purpose): Spot {
  const { ref, tapPoint, bounds } = elementAt(screen, find(screen, label, purpose));
  const { x, y } = tapPoint ?? centreOf(bounds);
  return { ref, x, y };
}

function paneOf(screen: Screen, label: string, axis: 'x' | 'y'): string {
  const index = find(screen, label);
  const pane = ancestorsOf(screen, index).find((at) => elementAt(screen, at).scrollLimit?.[axis]);
  return elementAt(screen, pane ?? index).ref;
}

/** Makes each gesture on the gesture page, and believes only the page that it arrived. */
export async function* checkGestures(
  device: Device,
  url: string,
  heard: ReadonlySet<string>,
  patienceMs = 15_000,
): AsyncGenerator<GestureResult> {
  /** Asks again while `problemOf` has a problem or throws one. */
  async function awaitNone(problemOf: () => Promise<string | undefined>): Promise<string | undefined> {
    for (const startedAtMs = Date.now(); ; await sleep(100)) {
      const problem = await problemOf().catch((error: Error) => error.message);
      if (!problem || Date.now() - startedAtMs > patienceMs) return problem;
    }
  }

  async function make(aim: (screen: Screen) => Gesture): Promise<string | undefined> {
    let delivery: Delivery | undefined;
    const problem = await awaitNone(async () => {
      const gesture = aim(await device.observe());
      delivery = await device
        .act(gesture)
        .catch(({ message }: Error) => ({ outcome: 'refused', why: message }) as const);
      return delivery.outcome === 'stale' ? 'its element keeps moving' : undefined;
    });
    return delivery?.outcome === 'refused' ? delivery.why : problem;
  }

  async function check(gesture: string, event: string, aim: (screen: Screen) => Gesture): Promise<GestureResult> {
    const problem =
      (await make(aim)) ??
      (await awaitNone(async () => (heard.has(event) ? undefined : 'it was sent, and the page did not get it')));
    return { gesture, problem };
  }

  const opened = await check('open a link', 'open', () => ({ kind: 'open', url }));
  yield opened;
  if (opened.problem) return;
  yield check('tap', 'tap', (screen) => ({ kind: 'tap', at: spotOf(screen, 'Tap here') }));
  yield check('double tap', 'double tap', (screen) => ({ kind: 'double-tap', at: spotOf(screen, 'Tap twice') }));
  yield check('long press', 'long press', (screen) => ({ kind: 'long-press', at: spotOf(screen, 'Hold here') }));
  yield check('drag', 'drag', (screen) => ({
    kind: 'drag',
    at: spotOf(screen, 'Drag this'),
    to: spotOf(screen, 'Drop here'),
  }));
  yield check('type', `typed ${sample}`, (screen) => ({
    kind: 'type',
    at: spotOf(screen, 'Write here', 'type'),
    text: sample,
  }));
  const readBack = async (): Promise<string | undefined> =>
    (await device.observe()).elements.some(({ value }) => value === sample)
      ? undefined
      : 'no field shows what was typed';
  yield { gesture: 'read back', problem: await awaitNone(readBack) };
  yield check('press Enter', 'enter', () => ({ kind: 'press', chord: 'Enter' }));
  yield check('swipe', 'swipe', (screen) => ({
    kind: 'scroll',
    ref: paneOf(screen, 'Swipe this', 'x'),
    direction: 'right',
  }));
  const noWayOn = await make((screen) => ({ kind: 'tap', at: spotOf(screen, 'Go onward') }));
  // Going back before the page has gone onward would leave it.
  const back = (screen: Screen): Gesture => {
    find(screen, 'Gone onward');
    return { kind: 'back' };
  };
  yield noWayOn ? { gesture: 'back', problem: noWayOn } : check('back', 'back', back);
  yield check('scroll', 'scroll', (screen) => ({
    kind: 'scroll',
    ref: paneOf(screen, 'Tap here', 'y'),
    direction: 'down',
  }));
  yield {
    gesture: 'screenshot',
    problem: await awaitNone(async () => ((await device.screenshot()).length > 0 ? undefined : 'it is empty')),
  };
}
