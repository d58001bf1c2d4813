import { setTimeout as sleep } from 'node:timers/promises';
import { type Chord, characterKey, editingCommands, type Key, splitForTyping } from '../keys.ts';
import type { Position } from '../page/api.ts';
import type { MouseStep } from '../page-driver.ts';
import type { Tab } from './tab.ts';

const modifierBits: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const buttonBits = { none: 0, left: 1, right: 2 };

/** Where the mouse is, and which button is down. */
export interface Pointer extends Position {
  held?: keyof typeof buttonBits;
}

/** `pointer` is kept up to date. */
export async function moveMouse(tab: Tab, pointer: Pointer, steps: MouseStep[]): Promise<void> {
  // Presses with nothing between them go out together, because an app may time a double tap itself.
  const sent: Promise<unknown>[] = [];
  for (const step of steps) {
    if (step.kind === 'pause') {
      await Promise.all(sent.splice(0));
      await sleep(step.ms);
    } else if (step.kind === 'move') {
      await Promise.all(sent.splice(0));
      Object.assign(pointer, { x: step.x, y: step.y });
      const { x, y, held = 'none' } = pointer;
      await tab.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, button: held, buttons: buttonBits[held] });
    } else {
      const { button, clickCount } = step;
      pointer.held = step.kind === 'down' ? button : 'none';
      const { x, y, held } = pointer;
      const type = step.kind === 'down' ? 'mousePressed' : 'mouseReleased';
      sent.push(tab.send('Input.dispatchMouseEvent', { type, x, y, button, clickCount, buttons: buttonBits[held] }));
    }
  }
  await Promise.all(sent);
}

function sendKey(
  tab: Tab,
  type: 'keyDown' | 'keyUp',
  { key, code, keyCode, text }: Key,
  modifiers: number,
  commands?: string[],
): Promise<unknown> {
  const typed = type === 'keyDown' ? text : undefined;
  return tab.send('Input.dispatchKeyEvent', {
    type,
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    text: typed,
    modifiers,
    commands,
  });
}

export async function pressChord(tab: Tab, chord: Chord): Promise<void> {
  const { modifiers, key } = chord;
  const bits = modifiers.reduce((sum, modifier) => sum | (modifierBits[modifier.key] ?? 0), 0);
  for (const down of modifiers) await sendKey(tab, 'keyDown', down, bits);
  await sendKey(tab, 'keyDown', key, bits, editingCommands(chord, process.platform));
  for (const up of [key, ...modifiers]) await sendKey(tab, 'keyUp', up, up === key ? bits : 0);
}

export async function typeText(tab: Tab, text: string): Promise<void> {
  const [inserted, keystrokes] = splitForTyping(text);
  if (inserted) await tab.send('Input.insertText', { text: inserted });
  // A mask, or a row of boxes for a code, may move the caret on a timer after each digit.
  const isPaced = /\d/.test(keystrokes);
  const sent: Promise<unknown>[] = [];
  for (const key of [...keystrokes].map(characterKey)) {
    sent.push(sendKey(tab, 'keyDown', key, 0), sendKey(tab, 'keyUp', key, 0));
    if (isPaced) await Promise.all(sent.splice(0));
  }
  await Promise.all(sent);
  if (!keystrokes) await sendKey(tab, 'keyUp', { key: 'Process', code: '', keyCode: 229 }, 0);
}
