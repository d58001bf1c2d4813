// Joins the view trees of a page and its frames into one screen.
import { create } from '@bufbuild/protobuf';
import { type Screen, ScreenSchema, Visibility } from '@qa-agent/proto';
import type { Box, FrameElement, FrameView, Position } from './page/api.ts';
import type { FramePath, PageDriver } from './page-driver.ts';

const deepestFrame = 8;
const separator = '/';

/** A ref names the frames that lead to an element, then the element. */
export function splitRef(ref: string): { frame: FramePath; local: string } {
  const parts = ref.split(separator);
  return { frame: parts.slice(0, -1), local: parts.at(-1) ?? '' };
}

function holds({ x, y, width, height }: Box, point: Position): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

function placeInside(host: FrameElement, element: FrameElement, viewport: Box): FrameElement {
  const shift = <Placed extends Position>(placed: Placed): Placed => ({
    ...placed,
    x: placed.x + host.bounds.x,
    y: placed.y + host.bounds.y,
  });
  const tapPoint = element.tapPoint && shift(element.tapPoint);
  const placed = { ...element, ref: host.ref + separator + element.ref, bounds: shift(element.bounds), tapPoint };
  if (element.visibility === Visibility.BEHIND_MODAL) return placed;
  if (host.visibility !== Visibility.IN_VIEW) return { ...placed, visibility: host.visibility, tapPoint: undefined };
  return tapPoint && !holds(viewport, tapPoint)
    ? { ...placed, visibility: Visibility.SCROLLED_OUT, tapPoint: undefined }
    : placed;
}

async function observeFrame(driver: PageDriver, frame: FramePath): Promise<FrameView | undefined> {
  const view = await driver.call(frame, 'observe');
  if (!view || frame.length >= deepestFrame || !view.elements.some(({ role }) => role === 'frame')) return view;

  const viewport = { x: 0, y: 0, width: view.width, height: view.height };
  const elements: FrameElement[] = [];
  const newIndexes: number[] = [];
  for (const element of view.elements) {
    const host = elements.push({ ...element, parent: newIndexes[element.parent] ?? -1 }) - 1;
    newIndexes.push(host);
    const inner = element.role === 'frame' ? await observeFrame(driver, [...frame, element.ref]) : undefined;
    if (!inner) continue;
    for (const child of inner.elements) {
      elements.push({ ...placeInside(element, child, viewport), parent: host + 1 + child.parent });
    }
    view.passedNotices.push(...inner.passedNotices);
    view.pendingTimers += inner.pendingTimers;
  }
  return { ...view, elements };
}

/** Undefined while there is no document to look at. */
export async function observePage(driver: PageDriver): Promise<Screen | undefined> {
  const view = await observeFrame(driver, []);
  return view && create(ScreenSchema, { ...view, loading: view.loading || driver.isNavigating() });
}
