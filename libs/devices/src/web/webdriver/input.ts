// Input as W3C action sequences, which classic WebDriver and BiDi share.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseChord, splitForTyping } from '../keys.ts';
import { encoded } from '../page-calls.ts';
import type { FileChoice, FramePath, MouseStep, PageDriver } from '../page-driver.ts';

export interface InputChannel {
  perform(source: object): Promise<void>;
  evaluate(frame: FramePath, expression: string): Promise<string | undefined>;
}

const keyValues: Record<string, number> = {
  Backspace: 0xe003,
  Tab: 0xe004,
  Enter: 0xe006,
  Shift: 0xe008,
  Control: 0xe009,
  Alt: 0xe00a,
  Escape: 0xe00c,
  PageUp: 0xe00e,
  PageDown: 0xe00f,
  End: 0xe010,
  Home: 0xe011,
  ArrowLeft: 0xe012,
  ArrowUp: 0xe013,
  ArrowRight: 0xe014,
  ArrowDown: 0xe015,
  Insert: 0xe016,
  Delete: 0xe017,
  Meta: 0xe03d,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 0xe031 + index])),
};

function pointerAction(step: MouseStep): object {
  if (step.kind === 'pause') return { type: 'pause', duration: step.ms };
  if (step.kind === 'move') return { type: 'pointerMove', x: Math.floor(step.x), y: Math.floor(step.y), duration: 0 };
  return { type: step.kind === 'down' ? 'pointerDown' : 'pointerUp', button: step.button === 'left' ? 0 : 2 };
}

// WebDriver cannot answer a file chooser, and a grid's browser cannot read our disk, so the page is handed the file.
const catchChooser = encoded(`(() => {
  const prototype = HTMLInputElement.prototype;
  const { showPicker } = prototype;
  const { click } = HTMLElement.prototype;
  let found;
  const chooser = new Promise((resolve) => { found = resolve; });
  const isChooser = (input) => input instanceof HTMLInputElement && input.type === 'file' && !input.disabled;
  const stop = (event) => {
    const [input] = event.composedPath();
    if (!isChooser(input) || event.defaultPrevented) return;
    event.preventDefault();
    found(input);
  };
  const listen = (event) => event.composedPath()[0].addEventListener('click', stop, { once: true });
  addEventListener('click', listen, true);
  prototype.click = function () { if (isChooser(this)) this.addEventListener('click', stop, { once: true }); click.call(this); };
  prototype.showPicker = function () { isChooser(this) ? found(this) : showPicker.call(this); };
  window.__qaAgentChooser = async (waitMs) => {
    const input = await Promise.race([chooser, new Promise((resolve) => setTimeout(resolve, waitMs))]);
    removeEventListener('click', listen, true);
    delete prototype.click;
    prototype.showPicker = showPicker;
    delete window.__qaAgentChooser;
    return input;
  };
})()`);

// A browser takes a file's type from its name; a script must state it.
const fileTypes: Record<string, string> = {
  csv: 'text/csv',
  gif: 'image/gif',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  json: 'application/json',
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain',
  webp: 'image/webp',
  zip: 'application/zip',
};

async function handOver(paths: string[]): Promise<string> {
  const files = paths.map(async (path) => ({
    name: basename(path),
    type: fileTypes[path.split('.').at(-1)?.toLowerCase() ?? ''],
    base64: await readFile(path, 'base64'),
  }));
  return encoded(`(async (files) => {
    const input = await window.__qaAgentChooser?.(3000);
    if (!input) return 'no chooser';
    if (files.length > 1 && !input.multiple) return 'takes one';
    const transfer = new DataTransfer();
    for (const { name, type, base64 } of files)
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
    input.files = transfer.files;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    return 'chosen';
  })(${JSON.stringify(await Promise.all(files))})`);
}

export function webDriverInput({
  perform,
  evaluate,
}: InputChannel): Pick<PageDriver, 'mouse' | 'type' | 'press' | 'chooseFiles'> {
  const keys = (actions: object[]): Promise<void> => perform({ type: 'key', id: 'keyboard', actions });
  const stroke = (values: string[]): object[] => [
    ...values.map((value) => ({ type: 'keyDown', value })),
    ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
  ];
  return {
    mouse: (steps: MouseStep[]) => perform({ type: 'pointer', id: 'mouse', actions: steps.map(pointerAction) }),

    // As keys, a line break would submit a form and a tab would leave the field.
    async type(text: string, frame: FramePath): Promise<void> {
      const [inserted, keystrokes] = splitForTyping(text);
      if (inserted)
        await evaluate(frame, encoded(`document.execCommand('insertText', false, ${JSON.stringify(inserted)})`));
      if (keystrokes) await keys([...keystrokes].flatMap((character) => stroke([character])));
    },

    async press(typed: string): Promise<boolean> {
      const chord = parseChord(typed);
      if (!chord) return false;
      const valueFor = (key: string): string => (keyValues[key] ? String.fromCodePoint(keyValues[key]) : key);
      await keys(stroke([...chord.modifiers, chord.key].map(({ key }) => valueFor(key))));
      return true;
    },

    async chooseFiles(paths: string[], openChooser: () => Promise<boolean>, frame: FramePath): Promise<FileChoice> {
      await evaluate(frame, catchChooser);
      if (await openChooser()) return JSON.parse((await evaluate(frame, await handOver(paths))) ?? '"no chooser"');
      await evaluate(frame, encoded('window.__qaAgentChooser?.(0).then(() => true)'));
      return 'no chooser';
    },
  };
}
