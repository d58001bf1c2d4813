// Makes sure that a press lands on the element that was observed, or on nothing at all.
import type { Position } from './api.ts';
import { nextFrame } from './controls.ts';
import { contains, elementAt } from './flat-tree.ts';
import { reaches } from './occlusion.ts';
import { nodeOf } from './refs.ts';

interface Sighting {
  /** A list may reuse a row's nodes for another entry, so the row's text is part of what was seen. */
  holder: Element;
  text: string;
  centre: Position;
}

const guardedEvents = [
  'pointerdown',
  'touchstart',
  'touchend',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
];
let sightings = new Map<string, Sighting>();
let holderTexts = new Map<Element, string>();
let frameSinceSighting: Promise<unknown> | undefined;
let guard: { isOnTarget(point: Position): boolean; landed?: boolean } | undefined;

function centreOf(element: Element): Position {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export function forgetSightings(): void {
  sightings = new Map();
  holderTexts = new Map();
  frameSinceSighting = nextFrame();
}

export function noteSighting(ref: string, element: Element, item: Element | undefined): void {
  const holder = item ?? element;
  const text = holderTexts.get(holder) ?? holder.textContent ?? '';
  holderTexts.set(holder, text);
  sightings.set(ref, { holder, text, centre: centreOf(element) });
}

function intercept(event: Event): void {
  if (!guard || !event.isTrusted) return;
  guard.landed ??= guard.isOnTarget({ x: (event as MouseEvent).clientX, y: (event as MouseEvent).clientY });
  if (guard.landed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of guardedEvents) window.addEventListener(type, intercept, true);

/** Answers whether the element is still, unchanged and at the point, and if so guards the next press. */
export async function arm(ref: string, at: Position): Promise<boolean> {
  // What a script animates has moved by then.
  await frameSinceSighting;
  const element = nodeOf(ref);
  if (!element) return false;
  const sighting = sightings.get(ref);
  const centre = centreOf(element);
  if (sighting && Math.hypot(centre.x - sighting.centre.x, centre.y - sighting.centre.y) > 0.5) return false;

  const isOnTarget = ({ x, y }: Position): boolean => {
    const hit = elementAt(x, y);
    if (!hit || (sighting && sighting.holder.textContent !== sighting.text)) return false;
    const passesThrough = getComputedStyle(element).pointerEvents === 'none' && contains(hit, element);
    return passesThrough || reaches(hit, element);
  };
  guard = isOnTarget(at) ? { isOnTarget } : undefined;
  return guard !== undefined;
}

/** Answers false if the guard had to stop the press. */
export function disarm(): boolean {
  const landed = guard?.landed !== false;
  guard = undefined;
  return landed;
}
