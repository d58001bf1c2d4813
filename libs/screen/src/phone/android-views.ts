// Reads both `uiautomator dump`, whose tags are <node>, and Appium's source, whose tags are class names.
import { Grouping } from '@qa-agent/proto';
import { windowsInFront } from './android-windows.ts';
import { type Box, isEmpty, noBox } from './box.ts';
import { nodesOf, type XmlNode } from './read-xml.ts';
import { flatten, numberOf, squeeze, type View, type ViewTree } from './view.ts';

const roles: [RegExp, string][] = [
  [/EditText|AutoCompleteTextView/, 'textbox'],
  [/Switch(Compat|Material)?$|ToggleButton/, 'switch'],
  [/CheckBox|CheckedTextView/, 'checkbox'],
  [/RadioButton/, 'radio'],
  [/Button$/, 'button'],
  [/Spinner$/, 'combobox'],
  [/SeekBar|Slider/, 'slider'],
  [/ProgressBar/, 'progressbar'],
  [/Image(View)?$/, 'img'],
  [/RecyclerView|ListView|GridView/, 'list'],
  [/RadioGroup/, 'radiogroup'],
  [/WebView/, 'document'],
];
const dialogIds = new Set(['parentPanel', 'design_bottom_sheet', 'grant_dialog']);
const titleBarId = /^(action_bar|(collapsing_)?tool_?bar)$/;

const classOf = ({ attributes, tag }: XmlNode): string => attributes.class ?? tag;
const idOf = ({ attributes }: XmlNode): string => (attributes['resource-id'] ?? '').replace(/^[\w.]+:id\//, '');
const isToast = (node: XmlNode): boolean => classOf(node) === 'android.widget.Toast';
const roleOf = (node: XmlNode): string => roles.find(([pattern]) => pattern.test(classOf(node)))?.[1] ?? '';

function boundsOf({ attributes }: XmlNode): Box {
  const corners = /^\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]$/.exec(attributes.bounds ?? '');
  const [, x = 0, y = 0, right = 0, bottom = 0] = corners?.map(numberOf) ?? [];
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : noBox;
}

function fieldTraits({ attributes }: XmlNode): Partial<View> {
  const { text = '', hint } = attributes;
  // An empty field reports its hint as its text.
  const showsHint = attributes['showing-hint'] ? attributes['showing-hint'] === 'true' : text === hint;
  return {
    editable: true,
    text: '',
    value: showsHint ? '' : text,
    placeholder: squeeze(showsHint ? text || hint : hint),
    password: attributes.password === 'true',
  };
}

function toView(node: XmlNode, parent: XmlNode | undefined, describesText: boolean): View {
  const is = (flag: string): boolean => node.attributes[flag] === 'true';
  const [kind, id, box] = [classOf(node), idOf(node), boundsOf(node)];
  const role = roleOf(node) || (is('checkable') ? 'checkbox' : '');
  const name = squeeze(node.attributes['content-desc']);
  const isSideways = /Horizontal|ViewPager/.test(kind);
  const view: View = {
    role,
    id,
    box,
    name,
    text: squeeze(node.attributes.text) || (describesText && role !== 'img' ? name : ''),
    children: node.children.map((child) => toView(child, node, describesText)),
    // These lists take the taps for their rows, which are not marked.
    tappable: is('clickable') || is('long-clickable') || /ListView|GridView/.test(parent ? classOf(parent) : ''),
    disabled: node.attributes.enabled === 'false',
    checked: is('checkable') ? is('checked') : undefined,
    selected: is('selected') || undefined,
    focused: is('focused'),
    scrolls: is('scrollable') && role !== 'combobox' ? (isSideways ? 'horizontally' : 'vertically') : undefined,
    hidden: node.attributes.displayed === 'false' || isEmpty(box),
    ...(role === 'textbox' && fieldTraits(node)),
    // Appium gives a bar's position as its text.
    ...(role === 'progressbar' && { text: '', value: squeeze(node.attributes.text) }),
  };
  if (role === 'list') Object.assign(view, { tappable: false, scrolls: view.scrolls && directionOf(view) });
  if (view.text && !view.tappable && (is('heading') || id === 'alertTitle')) view.role = 'heading';
  if (titleBarId.test(id)) markTitle(view);
  if (dialogIds.has(id)) view.grouping = Grouping.DIALOG;
  if (view.children.some((child) => child.id === 'snackbar_text')) view.grouping = Grouping.NOTICE;
  const error = squeeze(node.attributes.error);
  return error
    ? { role: '', id: '', box, children: [view, { role: '', id: '', box, text: error, children: [] }] }
    : view;
}

function directionOf({ children }: View): View['scrolls'] {
  const [first, ...others] = children.filter(({ hidden }) => !hidden);
  return others.length > 0 && others.every(({ box }) => box.y === first?.box.y) ? 'horizontally' : 'vertically';
}

function markTitle(bar: View): void {
  const title = bar.children.find(({ text, tappable }) => text && !tappable);
  if (title) title.role = 'heading';
  else if (bar.name && bar.id.startsWith('collapsing')) {
    // It draws its title itself, and gives it as its description.
    bar.children.unshift({ role: 'heading', id: '', box: bar.box, text: bar.name, children: [] });
    bar.name = '';
  }
}

/** A toast has no bounds, so it gets the part of the screen that toasts appear in. */
function toastView(node: XmlNode, width: number, height: number): View {
  const box = { x: 0, y: Math.round(height * 0.7), width, height: Math.round(height * 0.3) };
  const message: View = { role: '', id: '', box, text: squeeze(node.attributes.text), children: [] };
  return { role: 'status', id: 'toast', box, grouping: Grouping.NOTICE, children: [message] };
}

const keyboardIn = (within: XmlNode): XmlNode | undefined =>
  [...nodesOf(within)].find((node) => node.attributes['resource-id'] === 'android:id/inputArea');

export function readAndroidViews(root: XmlNode): ViewTree {
  const keyboard = keyboardIn(root);
  const { main, popups } = windowsInFront(
    root.children.filter((node) => !isToast(node) && !keyboardIn(node)),
    numberOf(root.attributes.width) * numberOf(root.attributes.height) || Number.POSITIVE_INFINITY,
    boundsOf,
    (node) => dialogIds.has(idOf(node)),
  );
  const windows = main ? [main, ...popups] : [];
  const boxes = windows.map(boundsOf);
  // A plain dump gives no screen size, and a floating window is about as far from one edge as from the other.
  const width = Math.max(
    numberOf(root.attributes.width),
    ...boxes.map(({ x, width }) => (root.attributes.width ? 0 : x) + x + width),
  );
  const height = Math.max(numberOf(root.attributes.height), ...boxes.map(({ y, height }) => y + height));
  // Flutter draws its own text, and gives all of it as descriptions.
  const describesText = main && ![...nodesOf(main)].some((node) => node.attributes.text && roleOf(node) !== 'textbox');
  const views = windows.map((window) => toView(window, undefined, window === main && describesText === true));
  for (const popup of views.slice(1)) popup.floats = true;
  for (const window of views.slice(0, 1).filter(({ box }) => box.x > 0 && box.y > 0)) {
    for (const part of flatten([window])) if (part.grouping === Grouping.DIALOG) part.grouping = undefined;
    window.grouping = Grouping.DIALOG;
  }
  return {
    platform: 'android',
    app: main?.attributes.package ?? '',
    title: '',
    width,
    height,
    views: [...views, ...root.children.filter(isToast).map((node) => toastView(node, width, height))],
    keyboard: keyboard && boundsOf(keyboard),
  };
}
