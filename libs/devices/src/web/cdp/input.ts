import { setTimeout as sleep } from 'node:timers/promises';
import { type Chord, characterKey, type Key, splitForTyping } from '../keys.ts';
import type { Position } from '../page/api.ts';
import type { MouseStep } from '../page-driver.ts';
import type { Tab } from './tab.ts';

const modifierBits: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const buttonBits = { none: 0, left: 1, right: 2 };

/** `pointer` is where the mouse is, and is kept up to date. */
export async function moveMouse(tab: Tab, pointer: Position, steps: MouseStep[]): Promise<void> {
  let held: keyof typeof buttonBits = 'none';
  // Presses with nothing between them go out together, because an app may time a double tap itself.
  const sent: Promise<unknown>[] = [];
  for (const step of steps) {
    if (step.kind === 'pause') {
      await Promise.all(sent.splice(0));
      await sleep(step.ms);
    } else if (step.kind === 'move') {
      await Promise.all(sent.splice(0));
      Object.assign(pointer, { x: step.x, y: step.y });
      await tab.send('Input.dispatchMouseEvent', {
        type: 'mouseMoved',
        ...pointer,
        button: held,
        buttons: buttonBits[held],
      });
    } else {
      const { button, clickCount } = step;
      held = step.kind === 'down' ? button : 'none';
      const type = step.kind === 'down' ? 'mousePressed' : 'mouseReleased';
      sent.push(
        tab.send('Input.dispatchMouseEvent', { type, ...pointer, button, clickCount, buttons: buttonBits[held] }),
      );
    }
  }
  await Promise.all(sent);
}

function sendKey(
  tab: Tab,
  type: 'keyDown' | 'keyUp',
  { key, code, keyCode, text }: Key,
  modifiers: number,
): Promise<unknown> {
  const typed = type === 'keyDown' ? text : undefined;
  return tab.send('Input.dispatchKeyEvent', {
    type,
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    text: typed,
    modifiers,
  });
}

export async function pressChord(tab: Tab, { modifiers, key }: Chord): Promise<void> {
  const bits = modifiers.reduce((sum, modifier) => sum | (modifierBits[modifier.key] ?? 0), 0);
  for (const down of [...modifiers, key]) await sendKey(tab, 'keyDown', down, bits);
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
