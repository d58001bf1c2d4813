// Turns a few kinds of widget into each platform's view tree, in the shapes that real dumps have.
import sharp from 'sharp';
import type { Field, PlatformName, Touch } from './stand-in-app.ts';

export interface Widget {
  kind: keyof typeof types;
  /** In points. */
  box: Field['box'];
  label?: string;
  value?: string;
  focused?: boolean;
  /** SVG, in a 10 by 10 square. */
  drawing?: string;
  children?: Widget[];
  on?: Partial<Record<Touch['kind'], (touch: Touch) => unknown>>;
}

const screenBox = { x: 0, y: 0, width: 390, height: 844 };
export const keyboardTop = 540;
const pixelsInPoint = 2;
const types = {
  bar: ['android.view.ViewGroup', 'NavigationBar'],
  text: ['android.widget.TextView', 'StaticText'],
  button: ['android.widget.Button', 'Button'],
  icon: ['android.widget.ImageButton', 'Button'],
  field: ['android.widget.EditText', 'TextField'],
  password: ['android.widget.EditText', 'SecureTextField'],
  list: ['androidx.recyclerview.widget.RecyclerView', 'Table'],
  row: ['android.widget.LinearLayout', 'Cell'],
  dialog: ['android.widget.FrameLayout', 'Alert'],
  window: ['android.widget.FrameLayout', 'Window'],
  keyboard: ['android.widget.FrameLayout', 'Keyboard'],
  wheel: ['', 'PickerWheel'],
} as const;

export const unitsInPoint = (platform: PlatformName): number => (platform === 'android' ? pixelsInPoint : 1);

function tag(name: string, attributes: Record<string, unknown>, inner = ''): string {
  const escaped = (value: unknown): string => String(value).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${name} ${given.map(([key, value]) => `${key}="${escaped(value)}"`).join(' ')}>${inner}</${name}>`;
}

const shownValue = ({ kind, value, label }: Widget): string | undefined =>
  value ? (kind === 'password' ? '•'.repeat(value.length) : value) : label;

function androidNode(widget: Widget, app: string): string {
  const { kind, box, label, value, focused, children = [], on } = widget;
  const [x, y, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map((at) => at * pixelsInPoint);
  const attributes = {
    package: app,
    class: types[kind][0],
    text: shownValue(widget) ?? '',
    'resource-id': kind === 'bar' ? `${app}:id/toolbar` : kind === 'keyboard' ? 'android:id/inputArea' : undefined,
    ...(value !== undefined && { hint: label, 'showing-hint': value === '' }),
    clickable: Boolean(on?.tap),
    focused,
    password: kind === 'password',
    scrollable: kind === 'list',
    bounds: `[${x},${y}][${right},${bottom}]`,
  };
  return tag(attributes.class, attributes, children.map((child) => androidNode(child, app)).join(''));
}

function iosNode(widget: Widget, visible: boolean): string {
  const { kind, box, label, value, children = [] } = widget;
  const type = `XCUIElementType${types[kind][1]}`;
  const content = value === undefined ? { name: label, label } : { value: shownValue(widget), placeholderValue: label };
  return tag(type, { type, ...content, visible, ...box }, children.map((child) => iosNode(child, visible)).join(''));
}

export interface Scene {
  widgets: Widget[];
  dialog?: Widget;
  /** On Android, a window that does not take the focus. */
  popup?: Widget;
  toast?: string;
  hasKeyboard?: boolean;
  keys?: string[];
}

export function sourceOf(platform: PlatformName, app: string, scene: Scene, everyWindow = false): string {
  const { widgets, dialog, popup, toast, hasKeyboard, keys = [] } = scene;
  const window: Widget = { kind: 'window', box: screenBox, children: widgets };
  const keyboard: Widget = {
    kind: 'keyboard',
    box: { ...screenBox, y: keyboardTop, height: screenBox.height - keyboardTop },
    children: keys.map((label, at) => ({
      kind: 'button',
      label,
      box: { x: 350 - (keys.length - 1 - at) * 40, y: 790, width: 40, height: 40 },
    })),
  };
  if (platform === 'android') {
    const statusBox = { ...screenBox, height: 24 };
    const statusBar: Widget = {
      kind: 'window',
      box: statusBox,
      children: [{ kind: 'text', label: '09:41', box: statusBox }],
    };
    // From the top down. What is under a dialog is never given, and without the setting, only the active window is.
    const above = [
      androidNode(statusBar, 'com.android.systemui'),
      hasKeyboard ? androidNode(keyboard, 'com.android.inputmethod.latin') : '',
      popup ? androidNode(popup, app) : '',
    ];
    const active = dialog ? androidNode(dialog, 'com.android.permissioncontroller') : androidNode(window, app);
    const notice = toast ? tag('android.widget.Toast', { class: 'android.widget.Toast', text: toast }) : '';
    return tag(
      'hierarchy',
      { width: screenBox.width * pixelsInPoint, height: screenBox.height * pixelsInPoint },
      (everyWindow ? above.join('') : '') + active + notice,
    );
  }
  const inner =
    iosNode(window, !dialog) + (dialog ? iosNode(dialog, true) : '') + (hasKeyboard ? iosNode(keyboard, true) : '');
  return tag('AppiumAUT', {}, tag('XCUIElementTypeApplication', { name: app, label: app, ...screenBox }, inner));
}

export function homeScreen(platform: PlatformName): string {
  const box = { x: 20, y: 300, width: 80, height: 40 };
  return sourceOf(platform, 'launcher', {
    widgets: [{ kind: 'button', label: 'Camera', box, on: { tap: () => undefined } }],
  });
}

export const flatten = (widgets: Widget[]): Widget[] =>
  widgets.flatMap((widget) => [widget, ...flatten(widget.children ?? [])]);

const drawn = new Map<string, Promise<Buffer>>();

export function screenshotOf({ widgets, dialog }: Scene): Promise<Buffer> {
  const shapes = flatten(dialog ? [...widgets, dialog] : widgets).map(({ box, drawing }) =>
    drawing
      ? tag('svg', { ...box, viewBox: '0 0 10 10' }, drawing)
      : tag('rect', { ...box, fill: 'white', stroke: 'grey' }),
  );
  const { width, height } = screenBox;
  const size = { width: width * pixelsInPoint, height: height * pixelsInPoint, viewBox: `0 0 ${width} ${height}` };
  const paper = tag('rect', { ...screenBox, fill: 'white' });
  const svg = tag('svg', size, paper + shapes.join(''));
  const png = drawn.get(svg) ?? sharp(Buffer.from(svg)).png().toBuffer();
  drawn.set(svg, png);
  return png;
}
