// What happens between two observations: notices that come and go, and text that ticks.
import { selfAndAncestors } from './flat-tree.ts';
import { input, onShadowRoot, startTimer } from './hooks.ts';

const noticeSelector = '[role=status],[role=alert],[aria-live=polite],[aria-live=assertive]';
const noticeName = /toast|snack|flash|growl|notif/i;
// More than this is content, not a message.
const longestNotice = 300;
// A notice may fade in, so it is looked at more than once.
const lookAfterMs = [30, 200, 500];
const mostRecordsRead = 200;

const revisions = new WeakMap<Element, number>();
const textChanges = new WeakMap<Element, { inputCount: number; times: number }>();
const shownRevisions = new WeakMap<Element, number>();
const ticking = new WeakSet<Element>();
const shownNotices = new Map<string, { element: HTMLElement; inputCount: number }>();
const awaitingLook = new Set<Element>();

export function isMarkedAsNotice(element: Element): boolean {
  const named = noticeName.test(`${element.id} ${element.getAttribute('class')}`);
  return (named || element.matches(noticeSelector)) && isShort(element);
}

export function revisionOf(element: Element): number | undefined {
  return revisions.get(element);
}

export function isTicking(element: Element): boolean {
  return ticking.has(element);
}

const stillShows = (element: HTMLElement, text: string): boolean =>
  isReadable(element) && element.innerText.trim() === text;

/** Those that have expired. One that still shows is left to the view tree, and one that was replaced is taken back. */
export function passedNotices(): string[] {
  for (const [text, { inputCount }] of shownNotices) if (inputCount !== input.count) shownNotices.delete(text);
  return [...shownNotices]
    .filter(([, { element }]) => !isReadable(element) || !element.innerText.trim())
    .map(([text]) => text);
}

function isShort(element: Element): boolean {
  return element.childElementCount < 20 && (element.textContent ?? '').trim().length <= longestNotice;
}

function isReadable(element: Element): boolean {
  const { right, bottom, left, top, width, height } = element.getBoundingClientRect();
  const onScreen = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight && width > 2 && height > 2;
  return onScreen && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** A notice counts as shown when it gets new content, or turns readable. Starting to fade away is neither. */
function look(element: Element): void {
  if (!(element instanceof HTMLElement) || !element.isConnected || ticking.has(element)) return;
  if (!isMarkedAsNotice(element) && getComputedStyle(element).position !== 'fixed') return;
  const revision = revisions.get(element) ?? 0;
  if (!isReadable(element)) {
    shownRevisions.delete(element);
  } else if (shownRevisions.get(element) !== revision && element.innerText.trim()) {
    shownRevisions.set(element, revision);
    for (const [text, earlier] of shownNotices) if (!stillShows(earlier.element, text)) shownNotices.delete(text);
    shownNotices.set(element.innerText.trim(), { element, inputCount: input.count });
  }
}

function noteChange(changed: Element, hasNewContent: boolean): void {
  let depth = 0;
  for (const element of selfAndAncestors(changed)) {
    if (depth++ > 4 || element === document.body || !isShort(element)) return;
    if (hasNewContent) revisions.set(element, (revisions.get(element) ?? 0) + 1);
    if (awaitingLook.has(element)) continue;
    awaitingLook.add(element);
    startTimer(() => awaitingLook.delete(element), lookAfterMs[0]);
    for (const delayMs of lookAfterMs) startTimer(() => look(element), delayMs);
  }
}

function noteTextChange(element: Element): void {
  const earlier = textChanges.get(element);
  const times = earlier?.inputCount === input.count ? earlier.times + 1 : 1;
  textChanges.set(element, { inputCount: input.count, times });
  // "Saving…" then "Saved" is two changes, and no clock.
  if (times > 2 && /\d/.test(element.textContent ?? '')) ticking.add(element);
}

function read(records: MutationRecord[]): void {
  if (document.readyState === 'loading') return;
  const retexted = new Set<Element>();
  for (const { type, target, addedNodes } of records.slice(0, mostRecordsRead)) {
    const element = target instanceof Element ? target : target.parentElement;
    if (type === 'attributes') {
      if (element) noteChange(element, false);
      continue;
    }
    const added = [...addedNodes];
    for (const node of added.slice(0, 10)) if (node instanceof Element) noteChange(node, true);
    if (element && (type === 'characterData' || added.some((node) => node instanceof Text))) retexted.add(element);
  }
  for (const element of retexted) {
    noteTextChange(element);
    noteChange(element, true);
  }
}

export function watchMutations(): void {
  const observer = new MutationObserver(read);
  const watch = (root: Node): void =>
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class', 'style', 'hidden', 'open'],
    });
  watch(document);
  onShadowRoot(watch);
}
