// Makes a field ready for the keys that replace its text.
import { focus, nextFrame } from './controls.ts';
import type { Entry } from './entry.ts';
import { compositeOn, sectionSelector } from './faces.ts';
import { focusedElement } from './flat-tree.ts';
import { editedFields, noteInput } from './hooks.ts';
import { controlOf, nodeOf } from './refs.ts';
import { passTimers } from './timers.ts';

const pickers = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'color', 'range']);
// A mask places the caret on a timer once it has the focus.
const caretTimerMs = 50;

function sectionsOf(ref: string): HTMLElement[] {
  const face = nodeOf(ref);
  const composite = face && compositeOn(face);
  return composite?.kind === 'sections' ? [...composite.control.querySelectorAll<HTMLElement>(sectionSelector)] : [];
}

function isCode(field: Element, face: Element): boolean {
  if (compositeOn(face)?.kind === 'editor') return true;
  return field instanceof HTMLElement && field.isContentEditable && /mono/i.test(getComputedStyle(field).fontFamily);
}

export async function beginTyping(ref: string): Promise<Entry | false> {
  const [field, face] = [controlOf(ref), nodeOf(ref)];
  if (!field || !face) return false;
  const limits = sectionsOf(ref).map((section) => Number(section.getAttribute('aria-valuemax')));
  if (limits.length > 0) return { way: 'sections', limits };
  editedFields.add(field);
  if (field instanceof HTMLInputElement && pickers.has(field.type)) return { way: 'picker' };
  const isInput = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const wasEmpty = isInput && field.value === '';
  noteInput();
  focus(ref);
  await passTimers(caretTimerMs);
  if (isCode(field, face)) return { way: 'code', selectAll: /^Mac/.test(navigator.platform) ? 'Meta+A' : 'Control+A' };
  if (!isInput) getSelection()?.selectAllChildren(field);
  // What a mask draws in an empty field is no text to replace, and its caret is where the digits belong.
  else if (!wasEmpty) field.select();
  return { way: 'keys' };
}

export async function focusSection(ref: string, position: number): Promise<boolean> {
  const section = sectionsOf(ref)[position];
  section?.focus();
  await nextFrame();
  return section !== undefined;
}

/** Answers whether the focused editor took the text. If not, nothing has happened. */
export function paste(text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true, composed: true });
  // Firefox empties the data that the constructor is given.
  Object.defineProperty(event, 'clipboardData', { value: clipboardData });
  noteInput();
  return focusedElement()?.dispatchEvent(event) === false;
}
