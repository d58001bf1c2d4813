// Finds the controls that a page draws itself, and for each its face: the box that a person takes for the control.
import { isClippedAway, overlaps } from './clipping.ts';
import { childrenOf, parentOf, selfAndAncestors } from './flat-tree.ts';
import { queryEverywhere } from './hooks.ts';
import { isBoxed } from './ink.ts';

export interface Composite {
  /** `whole` has its value in its real input. The others show theirs in the face. */
  kind: 'whole' | 'list' | 'editor' | 'sections';
  /** What takes the focus and the keys, or holds the sections that do. */
  control: HTMLElement;
  face: Element;
  /** The real input cannot be seen, or is too small to aim at. */
  isHidden: boolean;
}

export const sectionSelector = '[role=spinbutton]:not(input)';
const fields = 'input:not([type=hidden],[aria-hidden=true]),textarea:not([aria-hidden=true]),select';
const listMarks = '[role=combobox],[aria-haspopup=listbox],[aria-autocomplete=list]';
const untyped = ['checkbox', 'radio', 'file', 'button', 'submit', 'reset', 'image'];
const faintest = 0.05;
const tiniest = 4;
const farthestFace = 6;
const tallestField = 120;

let byFace = new Map<Element, Composite>();
let fieldCounts = new Map<Element, number>();

export const compositeOn = (face: Element): Composite | undefined => byFace.get(face);

const heightOf = (element: Element): number => element.getBoundingClientRect().height;

function isTiny(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width <= tiniest || height <= tiniest;
}

function isUnseen(element: Element): boolean {
  const style = getComputedStyle(element);
  return Number(style.opacity) < faintest || isClippedAway(style);
}

/** A wrapper may do the hiding. One with more in it is a closed part of the page. */
function hiderOf(control: Element): Element | undefined {
  const parent = parentOf(control);
  const hidesIt = parent && isUnseen(parent) && !parent.textContent?.trim() && (isTiny(parent) || !isBoxed(control));
  if (hidesIt) return parent;
  return isTiny(control) || isUnseen(control) ? control : undefined;
}

// Counted once, since every row of a long table asks about the table.
function holdsSeveralFields(element: Element): boolean {
  const count = fieldCounts.get(element) ?? element.querySelectorAll(fields).length;
  fieldCounts.set(element, count);
  return count > 1;
}

/** The boxes around an element, nearest first, for as long as they are no other field's too. */
function boxesAround(inner: Element): Element[] {
  const around = [...selfAndAncestors(inner)].slice(1, farthestFace + 1);
  const end = around.findIndex((one) => one === document.body || holdsSeveralFields(one));
  return around.slice(0, end < 0 ? undefined : end).filter((one) => !isTiny(one));
}

function frameAmong(boxes: Element[]): Element | undefined {
  const tallest = Math.max(heightOf(boxes[0] ?? document.body) * 2.5, 60);
  return boxes.find((box) => heightOf(box) <= tallest && isBoxed(box));
}

/** A transparent input is a control only where something is drawn for it. Otherwise nobody could know of it. */
function liesOverStandIn(control: HTMLElement): boolean {
  const [parent, box, style] = [parentOf(control), control.getBoundingClientRect(), getComputedStyle(control)];
  if (!parent || isTiny(control) || isClippedAway(style) || style.pointerEvents === 'none') return false;
  if (isBoxed(parent) && parent.getBoundingClientRect().width <= box.width + 2 * tiniest) return true;
  const range = new Range();
  return childrenOf(parent).some((sibling) => {
    if (sibling === control || (sibling instanceof Element && isUnseen(sibling))) return false;
    range.selectNode(sibling);
    return overlaps(range.getBoundingClientRect(), box);
  });
}

/** A code editor draws its own text, and takes keys through an input that it keeps out of sight. */
function editorAround(control: HTMLElement): Composite | undefined {
  const isBuried = hiderOf(control) || getComputedStyle(control).zIndex.startsWith('-');
  const parent = parentOf(control);
  const takesKeys =
    control instanceof HTMLTextAreaElement
      ? !control.spellcheck && (isBuried || (parent && isTiny(parent)))
      : Boolean(Reflect.get(control, 'editContext')) && !control.textContent;
  const face = takesKeys && [...selfAndAncestors(control)].slice(1, 4).find((one) => !isTiny(one));
  return face && getComputedStyle(face).overflow !== 'visible'
    ? { kind: 'editor', control, face, isHidden: true }
    : undefined;
}

function compositeOf(control: HTMLElement): Composite | undefined {
  if (control.matches('[aria-hidden=true]') || !control.checkVisibility({ visibilityProperty: true })) return undefined;
  const editor = control.matches('input,select') ? undefined : editorAround(control);
  if (editor || !control.matches(fields)) return editor;
  const type = control instanceof HTMLInputElement ? control.type : '';
  if (untyped.includes(type)) return undefined;
  const hider = hiderOf(control);
  if (type && control.matches(listMarks)) {
    const boxes = !hider && isBoxed(control) ? boxesAround(control).slice(0, 1) : boxesAround(hider ?? control);
    const face = frameAmong(boxes) ?? boxes.slice(0, 3).find((box) => box.textContent?.trim()) ?? boxes[0];
    return face && { kind: 'list', control, face, isHidden: hider !== undefined };
  }
  if (!hider || control.tabIndex < 0) return undefined;
  if (hider === control && liesOverStandIn(control)) return { kind: 'whole', control, face: control, isHidden: true };
  const boxes = boxesAround(hider);
  const face = type === 'range' ? boxes[0] : frameAmong(boxes);
  if (!face || heightOf(face) > tallestField) return undefined;
  // A trap for robots lies off the page, or in no frame of its own.
  const { x, y } = control.getBoundingClientRect();
  const isInside = overlaps(face.getBoundingClientRect(), { left: x - 4, top: y - 4, right: x + 4, bottom: y + 4 });
  return isInside && (type === 'range' || isTiny(control))
    ? { kind: 'whole', control, face, isHidden: true }
    : undefined;
}

/** A date or time whose parts each take their own digits. */
function sectionsAround(section: HTMLElement): Composite | undefined {
  const count = (holder: Element): number => holder.querySelectorAll(sectionSelector).length;
  const chain = [...selfAndAncestors(section)];
  const control = chain.slice(1, 4).find((one) => count(one) > 1);
  if (!(control instanceof HTMLElement) || control.querySelector(sectionSelector) !== section) return undefined;
  if (heightOf(control) > Math.max(heightOf(section) * 3, 60) || control.querySelector('button')) return undefined;
  const own = chain
    .slice(chain.indexOf(control), chain.indexOf(control) + 3)
    .filter((one) => count(one) === count(control));
  const face = own.find((one) => one.matches('[role=group]')) ?? own.find((one) => !isUnseen(one));
  return face && { kind: 'sections', control, face, isHidden: true };
}

export function findComposites(): void {
  [byFace, fieldCounts] = [new Map(), new Map()];
  for (const element of queryEverywhere(`${fields},[role=textbox],${sectionSelector}`)) {
    if (!(element instanceof HTMLElement)) continue;
    const composite = element.matches(sectionSelector) ? sectionsAround(element) : compositeOf(element);
    if (composite) byFace.set(composite.face, composite);
  }
}
