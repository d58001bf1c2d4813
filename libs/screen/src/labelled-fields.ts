// Finds the control that a text is the label of to a person, whatever the markup ties it to.
import { Affordance, type Element, Grouping, type Screen } from '@qa-agent/proto';
import { containsWords, sameLabel } from './text.ts';
import { ancestorsOf, centreOf, elementAt, endOf, holdsPoint, isControl, nearest, onOneLine } from './tree.ts';

const mostPartsBetween = 40;
const mostPartsAround = 6;
const farthestBelow = 40;
const tallestLine = 80;

const isSlider = ({ role }: Element): boolean => role === 'slider';
const isOneLine = ({ bounds }: Element): boolean => (bounds?.height ?? 0) <= tallestLine;
const bottomOf = ({ bounds }: Element): number => (bounds?.y ?? 0) + (bounds?.height ?? 0);
const liesOn = (inner: Element, outer: Element): boolean => holdsPoint(outer.bounds, centreOf(inner.bounds));

/** `above` is how far down the label and what stands between, such as an editor's toolbar, reach. */
function isPlacedAfter(label: Element, control: Element, above: number): boolean {
  const [a, b] = [label.bounds, control.bounds];
  if (!a || !b) return false;
  const isLevel = onOneLine(a, b) || (a.y >= b.y && a.y < b.y + b.height);
  // A slider's thumb is anywhere along its track.
  const isInColumn = isSlider(control) || (b.x < a.x + a.width && a.x < b.x + b.width);
  return isLevel ? a.x !== b.x : isInColumn && b.y > a.y && b.y - above <= farthestBelow;
}

/** A name for screen readers that says something else belongs to another field, unless it is a widget's stock name. */
function mayBeCalled(screen: Screen, control: Element, label: Element): boolean {
  const { name, text, value, placeholder, accepts } = control;
  if (label.role === 'heading' && (name || placeholder)) return false;
  if (!name || containsWords(name, label.text) || [text, value, placeholder].some((own) => sameLabel(own, name)))
    return true;
  const isWidget = accepts.includes(Affordance.SELECTABLE) || isSlider(control) || !isOneLine(control);
  return (
    isWidget &&
    !screen.elements.some((one) => one.role === 'text' && sameLabel(one.text, name) && !liesOn(one, control))
  );
}

function around(screen: Screen, index: number, fits: (element: Element) => boolean): number[] {
  const label = elementAt(screen, index);
  const near = Array.from({ length: 2 * mostPartsAround + 1 }, (_, offset) => index - mostPartsAround + offset);
  return near.filter((at) => {
    const control = screen.elements[at];
    return control && at !== index && fits(control) && liesOn(label, control) && (isOneLine(control) || !control.value);
  });
}

/** An editor numbers its lines from 1, down its own side. */
function lineNumbersOf(editor: Element, before: Element[]): Element[] {
  const box = editor.bounds;
  if (!box || editor.role !== 'textbox') return [];
  const beside = before.filter(
    ({ text, bounds }) => /^\d+$/.test(text) && bounds && bounds.x < box.x && centreOf(bounds).y > box.y,
  );
  return beside.every(({ text }, at) => Number(text) === at + 1) ? beside : [];
}

function following(screen: Screen, index: number, fits: (element: Element) => boolean): number[] {
  const label = elementAt(screen, index);
  const end = endOf(screen, nearest(screen, index, Grouping.ITEM) ?? 0);
  const start = endOf(screen, index);
  const next = screen.elements.slice(start, Math.min(start + mostPartsBetween, end));
  const offset = next.findIndex(fits);
  const control = next[offset];
  if (!control || nearest(screen, start + offset, Grouping.DIALOG) !== nearest(screen, index, Grouping.DIALOG))
    return [];
  let above = bottomOf(label);
  let tool: Element | undefined;
  const numbers = lineNumbersOf(control, next.slice(0, offset));
  for (const [position, between] of next.slice(0, offset).entries()) {
    const isTool = [start + position, ...ancestorsOf(screen, start + position)].some((at) =>
      isControl(elementAt(screen, at)),
    );
    if (liesOn(between, control) || numbers.includes(between) || !(isTool || between.text)) continue;
    const isMark =
      !(isSlider(control) ? /\p{L}{4}/u : /[\p{L}\p{N}]/u).test(between.text) || /^\(.*\)$/.test(between.text);
    const takesValue = between.accepts.includes(Affordance.EDITABLE);
    if (takesValue || !(isMark || (isTool && !isOneLine(control)))) return [];
    above = Math.max(above, bottomOf(between));
    if (isTool) tool ??= between;
  }
  // A label at the side of an editor is level with its toolbar.
  const isBesideTools = tool && (tool.bounds?.y ?? 0) < bottomOf(label) && isPlacedAfter(tool, control, above);
  const isPlaced = [control, ...numbers.slice(0, 1)].some((part) => isPlacedAfter(label, part, above));
  if (!isBesideTools && !isPlaced) return [];
  // A range has two thumbs, and its label does not say which.
  const twin = next.slice(offset + 1, offset + 4).findIndex((one) => one.role === 'slider' || /\p{L}/u.test(one.text));
  const other = twin < 0 ? undefined : next[offset + 1 + twin];
  const isRange = other && isSlider(control) && isSlider(other) && onOneLine(control.bounds, other.bounds);
  return isRange ? [start + offset, start + offset + 1 + twin] : [start + offset];
}

/** The controls that fit, and that one of the texts stands in, above or before. In ascending order. */
export function labelledBy(screen: Screen, texts: number[], fits: (element: Element) => boolean): number[] {
  const controls = texts.flatMap((index) => {
    const label = elementAt(screen, index);
    if (!label.text || !['text', 'heading', 'clickable'].includes(label.role)) return [];
    const holders = around(screen, index, fits);
    const isInControl = ancestorsOf(screen, index).some((at) => isControl(elementAt(screen, at)));
    const found = holders.length > 0 || isInControl ? holders : following(screen, index, fits);
    return found.filter((at) => mayBeCalled(screen, elementAt(screen, at), label));
  });
  return [...new Set(controls)].sort((a, b) => a - b);
}
