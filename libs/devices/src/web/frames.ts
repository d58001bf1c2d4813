// Joins the view trees of a page and its frames into one screen.

import { create } from '@bufbuild/protobuf';
import { type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import type { Extras, FrameElement, FrameView, PageSelector, Position } from './page/api.ts';
import type { Box } from './page/box.ts';
import { refuseIfTooLarge } from './page-calls.ts';
import type { FramePath, PageDriver } from './page-driver.ts';

const deepestFrame = 8;
const separator = '/';

/** A ref names the frames that lead to an element, then the element. */
export function splitRef(ref: string): { frame: FramePath; local: string } {
  const parts = ref.split(separator);
  return { frame: parts.slice(0, -1), local: parts.at(-1) ?? '' };
}

/** Each frame's own idea of its size, by the ref of its element. */
export type FrameSizes = Map<string, { width: number; height: number }>;

/** A point on the screen, in a frame's own coordinates. */
export function pointIn(frame: FramePath, { x, y }: Position, screen: Screen | undefined, sizes: FrameSizes): Position {
  const ref = frame.join(separator);
  const [drawn, size] = [ref && screen?.elements.find((element) => element.ref === ref)?.bounds, sizes.get(ref)];
  if (!drawn || !size) return { x, y };
  return { x: ((x - drawn.x) * size.width) / drawn.width, y: ((y - drawn.y) * size.height) / drawn.height };
}

function holds({ x, y, width, height }: Box, point: Position): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** A frame may be drawn larger or smaller than it is inside. */
function placeInside(host: FrameElement, inner: FrameView, element: FrameElement, viewport: Box): FrameElement {
  const [scaleX, scaleY] = [host.bounds.width / inner.width || 1, host.bounds.height / inner.height || 1];
  const shift = ({ x, y }: Position): Position => ({ x: host.bounds.x + x * scaleX, y: host.bounds.y + y * scaleY });
  const tapPoint = element.tapPoint && shift(element.tapPoint);
  const { width, height } = element.bounds;
  const bounds = { ...shift(element.bounds), width: width * scaleX, height: height * scaleY };
  const placed = { ...element, ref: host.ref + separator + element.ref, bounds, tapPoint };
  if (element.visibility === Visibility.BEHIND_MODAL) return placed;
  if (host.visibility !== Visibility.IN_VIEW) return { ...placed, visibility: host.visibility, tapPoint: undefined };
  return tapPoint && !holds(viewport, tapPoint)
    ? { ...placed, visibility: Visibility.SCROLLED_OUT, tapPoint: undefined }
    : placed;
}

async function observeFrame(
  driver: PageDriver,
  frame: FramePath,
  sizes: FrameSizes,
  selectors: PageSelector[],
  known = '',
  extras: Extras = {},
): Promise<FrameView | undefined> {
  const view = await driver.call(frame, 'observe', known, selectors, extras);
  if (!view || frame.length >= deepestFrame || !view.elements.some(({ role }) => role === 'frame')) return view;

  const viewport = { x: 0, y: 0, width: view.width, height: view.height };
  const elements: FrameElement[] = [];
  const newIndexes: number[] = [];
  for (const element of view.elements) {
    const host = elements.push({ ...element, parent: newIndexes[element.parent] ?? -1 }) - 1;
    newIndexes.push(host);
    const inner =
      element.role === 'frame'
        ? await observeFrame(driver, [...frame, element.ref], sizes, selectors, '', { ...extras, isVisual: false })
        : undefined;
    if (!inner) continue;
    sizes.set([...frame, element.ref].join(separator), { width: inner.width, height: inner.height });
    for (const child of inner.elements) {
      elements.push({ ...placeInside(element, inner, child, viewport), parent: host + 1 + child.parent });
    }
    refuseIfTooLarge(elements.length);
    view.passedNotices.push(...inner.passedNotices);
    view.pendingTimers += inner.pendingTimers;
    view.wroteStorage ||= inner.wroteStorage;
    view.refusedForm ||= inner.refusedForm;
  }
  return { ...view, elements };
}

/** A screen, with what the page calls it. One with frames has no such name, since each frame changes on its own. */
export interface Observation {
  screen: Screen;
  reading?: string;
  isStillSinceMark: boolean;
}

const headOf = ({ url, title, loading, pendingTimers, passedNotices, wroteStorage, refusedForm }: Screen): string =>
  JSON.stringify([url, title, loading, pendingTimers, passedNotices, wroteStorage, refusedForm]);

/** Undefined while there is no document to look at. Gives the very same screen as `known` if nothing has changed. */
export async function observePage(
  driver: PageDriver,
  sizes: FrameSizes,
  selectors: PageSelector[],
  known?: Observation,
  extras: Extras = {},
): Promise<Observation | undefined> {
  const view = await observeFrame(driver, [], sizes, selectors, known?.reading, extras);
  if (!view) return undefined;
  const screen = create(ScreenSchema, { ...view, loading: view.loading || driver.isNavigating() });
  if (!known || view.reading !== known.reading)
    return {
      screen,
      isStillSinceMark: view.isStillSinceMark,
      reading: view.elements.some(({ role }) => role === 'frame') ? undefined : view.reading,
    };
  screen.elements = known.screen.elements;
  screen.appearance = known.screen.appearance;
  return headOf(screen) === headOf(known.screen) ? known : { ...known, screen };
}
