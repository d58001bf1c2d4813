// Tells cheaply that the page is as it was when last read, so that reading it again would give the same tree.
import { nextFrame } from './controls.ts';
import { onShadowRoot, onUnseenChange } from './hooks.ts';

// A change with no sign at all, such as a script editing a CSS rule, is seen this much later at most.
const longestStillMs = 500;
const pageEvents = [
  ...['pointerover', 'pointerout', 'pointerdown', 'pointerup', 'keydown', 'keyup', 'focusin', 'focusout'],
  ...['input', 'change', 'reset', 'scroll', 'toggle', 'beforetoggle', 'slotchange', 'fullscreenchange'],
  ...['load', 'error', 'loadedmetadata', 'transitionrun', 'animationstart', 'transitionend', 'animationend'],
];
// A transition of these moves nothing, so only its end counts as a change.
const tints = /(color|shadow)$|^(fill|stroke)$/;

let reading: { id: string; atMs: number; fields: Element[]; state: string } | undefined;
let readings = 0;
let hasChangedSinceMark = true;
let markedFrame = Promise.resolve(true);

function noteChange(): void {
  reading = undefined;
  hasChangedSinceMark = true;
}

/** What changes before the next frame is drawn is in any picture that is asked for after this call. */
export function markNextFrame(): boolean {
  hasChangedSinceMark = true;
  markedFrame = nextFrame(() => {
    hasChangedSinceMark = false;
  });
  return true;
}

export function passMark(): Promise<boolean> {
  return markedFrame;
}

export function isStillSinceMark(): boolean {
  return reading !== undefined && !hasChangedSinceMark;
}

/** What a script can change without a mutation or an event. */
function silentState(fields: Element[]): string {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const values = fields.map((element) => {
    const field = (element instanceof HTMLLabelElement ? element.control : element) as HTMLInputElement | null;
    const chosen = element instanceof HTMLSelectElement ? [...element.selectedOptions].map(({ index }) => index) : [];
    return [field?.value, field?.checked, field?.files?.length, ...chosen].join();
  });
  const page = [location.href, innerWidth, innerHeight, scrollX, scrollY, scrollWidth, scrollHeight];
  return [...page, document.fonts.status, ...values].join('\n');
}

function isAnimated(): boolean {
  const isTint = (one: Animation): boolean => 'transitionProperty' in one && tints.test(String(one.transitionProperty));
  return document.getAnimations().some((one) => one.playState === 'running' && !isTint(one));
}

function noteEvent(event: Event): void {
  if (event.type !== 'transitionrun' || !tints.test((event as TransitionEvent).propertyName)) noteChange();
}

/** Answers with the reading's id. `elements` are those in its tree. */
export function noteReading(documentId: string, elements: Element[]): string {
  const id = `${documentId}/${readings++}`;
  const fields = elements.filter((element) => element.matches('input,textarea,select,label'));
  reading = isAnimated() ? undefined : { id, atMs: performance.now(), fields, state: silentState(fields) };
  return id;
}

export function isStillAs(id: string | undefined): boolean {
  if (!reading || reading.id !== id || performance.now() - reading.atMs > longestStillMs) return false;
  return !isAnimated() && silentState(reading.fields) === reading.state;
}

export function watchForChanges(): void {
  const observer = new MutationObserver(noteChange);
  const watch = (root: Node): void => {
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    for (const type of pageEvents) root.addEventListener(type, noteEvent, { capture: true, passive: true });
    noteChange();
  };
  watch(document);
  onShadowRoot(watch);
  onUnseenChange(noteChange);
}
