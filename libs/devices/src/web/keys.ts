export interface Key {
  /** As in KeyboardEvent. */
  key: string;
  code: string;
  keyCode: number;
  /** What it types. */
  text?: string;
}

export interface Chord {
  modifiers: Key[];
  key: Key;
}

const keyCodes: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, 112 + index])),
};
const names = new Map<string, string>([
  ...Object.keys(keyCodes).map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries({ ctrl: 'Control', cmd: 'Meta', command: 'Meta', option: 'Alt', esc: 'Escape', return: 'Enter' }),
  ...Object.entries({
    del: 'Delete',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
    space: ' ',
  }),
]);

export function characterKey(character: string): Key {
  const upper = character.toUpperCase();
  const code = /^[A-Z]$/.test(upper)
    ? `Key${upper}`
    : /^\d$/.test(upper)
      ? `Digit${upper}`
      : upper === ' '
        ? 'Space'
        : '';
  return { key: character, code, keyCode: code ? upper.charCodeAt(0) : 0, text: character };
}

function keyNamed(typed: string): Key | undefined {
  const name = names.get(typed.toLowerCase().replaceAll(' ', '')) ?? typed;
  const keyCode = Object.hasOwn(keyCodes, name) ? keyCodes[name] : undefined;
  if (keyCode) return { key: name, code: name, keyCode, text: name === 'Enter' ? '\r' : undefined };
  return [...name].length === 1 ? characterKey(name) : undefined;
}

/** Reads "Enter", "ctrl+a" or "Shift + Tab". Undefined if a part names no key. */
export function parseChord(chord: string): Chord | undefined {
  const keys = chord
    .trim()
    .split(/\s*\+\s*(?=\S)/)
    .map(keyNamed);
  const modifiers = keys.slice(0, -1).filter((key) => key !== undefined);
  const key = keys.at(-1);
  if (!key || modifiers.length < keys.length - 1) return undefined;
  if (modifiers.every(({ key }) => key === 'Shift')) return { modifiers, key };
  // A shortcut types nothing, and "Control+A" is how people write Control and the a key.
  const shifted = modifiers.some(({ key }) => key === 'Shift');
  return {
    modifiers,
    key: { ...key, key: key.key.length === 1 && !shifted ? key.key.toLowerCase() : key.key, text: undefined },
  };
}

const commandsByKey = new Map(
  Object.entries({ a: 'selectAll', c: 'copy', x: 'cut', v: 'paste', z: 'undo', 'Shift+z': 'redo', y: 'redo' }),
);

/**
 * On macOS the menu bar turns a chord into editing, and the protocol has no menu bar. Control and Meta edit alike
 * everywhere, so that a test means the same on each machine.
 */
export function editingCommands({ modifiers, key }: Chord, platform: NodeJS.Platform): string[] | undefined {
  const [main, ...others] = modifiers.map((one) => one.key).filter((name) => name !== 'Shift');
  const needsCommand = main === 'Meta' || (main === 'Control' && platform === 'darwin');
  const command = commandsByKey.get((modifiers.length > 1 ? 'Shift+' : '') + key.key.toLowerCase());
  return needsCommand && others.length === 0 && command ? [command] : undefined;
}

const mostKeystrokes = 64;

/**
 * Pages that listen for keys get them for the end of a text; the rest arrives at once, as a paste would.
 * After several lines an editor's caret may be anywhere, so those arrive whole.
 */
export function splitForTyping(text: string): [inserted: string, keystrokes: string] {
  const [keystrokes = ''] = text.includes('\n') ? [] : (/[ -~]*$/.exec(text.slice(-mostKeystrokes)) ?? []);
  return [text.slice(0, text.length - keystrokes.length), keystrokes];
}
