// Decides from geometry alone whether something is in view, can be scrolled to, or is out of anyone's sight.
import { wheelListeners } from './hooks.ts';

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Clip {
  /** What shows now. */
  view: Area;
  /** What scrolling could show. */
  reach: Area;
}

/** The clip that applies to a child depends on how the child is positioned. */
export interface Clips {
  flow: Clip;
  absolute: Clip;
  fixed: Clip;
}

const nowhere: Area = { left: 0, top: 0, right: 0, bottom: 0 };
// Text meant for screen readers only is usually clipped to one pixel.
const smallestVisible = 2;

export function intersect(a: Area, b: Area): Area {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlaps(a: Area, b: Area): boolean {
  const { left, top, right, bottom } = intersect(a, b);
  return right - left >= smallestVisible && bottom - top >= smallestVisible;
}

/** Whether `a`, which may be empty, is in or on the edge of `b`, which may not. */
export function touches(a: Area, b: Area): boolean {
  const { left, top, right, bottom } = intersect(a, b);
  return right >= left && bottom >= top && overlaps(b, b);
}

export function viewport(): Area {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

export function scroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

function scrollableArea(element: Element, frame: Area, style: CSSStyleDeclaration): Area {
  const startsRight = style.direction === 'rtl';
  const left = (startsRight ? frame.right - element.scrollWidth : frame.left) - element.scrollLeft;
  const startsAtBottom = style.flexDirection === 'column-reverse';
  const top = (startsAtBottom ? frame.bottom - element.scrollHeight : frame.top) - element.scrollTop;
  return { left, top, right: left + element.scrollWidth, bottom: top + element.scrollHeight };
}

export function pageClips(): Clips {
  const view = viewport();
  const styles = [document.documentElement, document.body ?? document.documentElement].map((e) => getComputedStyle(e));
  const reach = union(view, scrollableArea(scroller(), view, styles[1] as CSSStyleDeclaration));
  const sidewaysLocked = styles.some(({ overflowX }) => overflowX === 'hidden' || overflowX === 'clip');
  const flow = { view, reach: sidewaysLocked ? { ...reach, left: view.left, right: view.right } : reach };
  return { flow, absolute: flow, fixed: { view, reach: view } };
}

export function clipOf(style: CSSStyleDeclaration, clips: Clips): Clip {
  if (style.position === 'fixed') return clips.fixed;
  return style.position === 'absolute' ? clips.absolute : clips.flow;
}

function cutsAll(clipPath: string): boolean {
  if (clipPath === 'none') return false;
  const [, shape, inside = ''] = /^(\w+)\((.*)\)/.exec(clipPath) ?? [];
  if (shape === 'circle' || shape === 'ellipse') return Number.parseFloat(inside) === 0;
  if (shape === 'polygon') {
    const corners = inside
      .replace(/\b0%/g, '0px')
      .split(', ')
      .map((corner) => corner.split(' '));
    return [0, 1].some((axis) => new Set(corners.map((corner) => corner[axis])).size === 1);
  }
  if (shape !== 'inset') return false;
  const shares = inside
    .replace(/ round .*/, '')
    .split(' ')
    .map((side) => (/^[\d.]+%$/.test(side) ? Number.parseFloat(side) : 0));
  const [top = 0, right = top, bottom = top, left = right] = shares;
  return top + bottom >= 100 || left + right >= 100;
}

export function isClippedAway(style: CSSStyleDeclaration): boolean {
  const positioned = style.position === 'absolute' || style.position === 'fixed';
  return (positioned && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) || cutsAll(style.clipPath);
}

const scrolls = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';

/** A list with a scroll bar of its own making hides its overflow, and follows the wheel by script. */
function scrollsDown(element: Element, { overflowY }: CSSStyleDeclaration): boolean {
  if (overflowY !== 'hidden' || !wheelListeners.has(element)) return scrolls(overflowY);
  const content = element.firstElementChild;
  // A map or an editor moves its layers instead.
  return (
    content !== null && content.clientHeight > element.clientHeight && getComputedStyle(content).position !== 'absolute'
  );
}

// The body's overflow belongs to the viewport unless the root has one of its own.
function clipsItself(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.overflow === 'visible' || style.display === 'inline' || style.display === 'contents') return false;
  return element !== document.body || getComputedStyle(document.documentElement).overflow !== 'visible';
}

export function isScrollable(element: Element, style: CSSStyleDeclaration): boolean {
  if (!clipsItself(element, style)) return false;
  return (
    (scrollsDown(element, style) && element.scrollHeight > element.clientHeight + 1) ||
    (scrolls(style.overflowX) && element.scrollWidth > element.clientWidth + 1)
  );
}

function clipInside(element: Element, style: CSSStyleDeclaration, box: Area, own: Clip): Clip {
  if (!clipsItself(element, style)) return own;
  const frame = { left: box.left, top: box.top, right: box.right, bottom: box.bottom };
  if (style.overflowX === 'visible') Object.assign(frame, { left: -Infinity, right: Infinity });
  if (style.overflowY === 'visible') Object.assign(frame, { top: -Infinity, bottom: Infinity });
  if (!overlaps(frame, own.reach)) return { view: nowhere, reach: nowhere };
  const reach = intersect(own.reach, frame);
  const content = union(box, scrollableArea(element, box, style));
  if (scrolls(style.overflowX)) Object.assign(reach, { left: content.left, right: content.right });
  if (scrollsDown(element, style)) Object.assign(reach, { top: content.top, bottom: content.bottom });
  return { view: intersect(own.view, frame), reach };
}

export function clipsInside(element: Element, style: CSSStyleDeclaration, box: Area, clips: Clips): Clips {
  const flow = clipInside(element, style, box, clipOf(style, clips));
  const holdsFixed = style.transform !== 'none';
  const holdsAbsolute = holdsFixed || style.position !== 'static';
  if (flow === clips.flow && !holdsAbsolute) return clips;
  return { flow, absolute: holdsAbsolute ? flow : clips.absolute, fixed: holdsFixed ? flow : clips.fixed };
}
