// Reads WebDriverAgent's source. Its units are points, and it has no flag for what can be tapped.
import { Grouping } from '@qa-agent/proto';
import { type Box, isEmpty } from './box.ts';
import { nodesOf, type XmlNode } from './read-xml.ts';
import { flatten, numberOf, squeeze, type View, type ViewTree } from './view.ts';

const byType = (roles: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(roles).flatMap(([role, types]) => types.split(' ').map((type) => [type, role] as const)));
const controls = byType({
  button: 'Button Icon Key',
  link: 'Link',
  switch: 'Switch Toggle',
  checkbox: 'CheckBox',
  radio: 'RadioButton',
  tab: 'Tab',
  menuitem: 'MenuItem',
  slider: 'Slider PickerWheel',
  textbox: 'TextField SecureTextField TextView',
  searchbox: 'SearchField',
  clickable: 'Cell',
});
const others = byType({
  img: 'Image',
  list: 'Table CollectionView',
  navigation: 'NavigationBar',
  tablist: 'TabBar SegmentedControl',
  toolbar: 'Toolbar',
  alertdialog: 'Alert',
  dialog: 'Sheet Popover',
  document: 'WebView',
  progressbar: 'ActivityIndicator ProgressIndicator',
});
const panes = new Set(['Table', 'CollectionView', 'ScrollView']);

const typeOf = ({ attributes, tag }: XmlNode): string => (attributes.type ?? tag).replace('XCUIElementType', '');

function boundsOf({ attributes: { x, y, width, height } }: XmlNode): Box {
  return { x: numberOf(x), y: numberOf(y), width: numberOf(width), height: numberOf(height) };
}

function isScrollBar(node: XmlNode): boolean {
  const { width, height } = boundsOf(node);
  return typeOf(node) === 'Other' && /^\d+\s?%$/.test(node.attributes.value ?? '') && Math.min(width, height) <= 33;
}

/** What the type makes of the label and value. */
function contentOf(node: XmlNode, role: string, children: View[]): Partial<View> {
  const { value = '', placeholderValue = '', traits = '', name } = node.attributes;
  const [type, label, box] = [typeOf(node), squeeze(node.attributes.label), boundsOf(node)];
  const parts = flatten(children);
  if (type === 'StaticText')
    return { text: label || squeeze(value || name), role: traits.includes('Header') ? 'heading' : '' };
  // A time's wheels add a unit, and some a position, to the value that XCTest turns them to.
  if (type === 'PickerWheel')
    return {
      name: label,
      editable: true,
      value: squeeze(value).replace(/(?<=^\d+) (o.clock|hours?|min(utes?|\.)?)$|, \d+ of \d+$/, ''),
    };
  // A text view that holds links is prose.
  if (type === 'TextView' && parts.some((part) => part.role === 'link'))
    return { role: '', tappable: false, text: squeeze(value), name: label };
  if (role.endsWith('box') && role !== 'checkbox') {
    const shown = { value: value === placeholderValue ? '' : value, placeholder: squeeze(placeholderValue) };
    return { ...shown, name: label, editable: true, password: type === 'SecureTextField' };
  }
  // A spinner's value only says whether it turns.
  if (role === 'progressbar') return { name: label, value: type === 'ActivityIndicator' ? '' : squeeze(value) };
  if (['switch', 'checkbox', 'radio'].includes(role)) return { name: label, checked: value === '1' };
  if (type === 'Cell' && parts.some((part) => part.role === 'switch'))
    return { role: 'listitem', tappable: false, name: label };
  const isSelected = traits.includes('Selected') || (type === 'Button' && value === '1');
  // Nothing says whether a label is drawn. A wide leaf has room for it, and a square one is an icon.
  const isDrawn = role !== 'img' && role !== 'slider' && parts.length === 0 && box.width > box.height * 1.3;
  return {
    name: label,
    text: isDrawn ? label : '',
    selected: isSelected || undefined,
    value: isSelected || value === label || parts.some(({ text }) => text === value) ? '' : squeeze(value),
  };
}

function toViews(nodes: XmlNode[]): View[] {
  const kept = nodes.filter((node) => !['Keyboard', 'StatusBar'].includes(typeOf(node)) && !isScrollBar(node));
  return kept.map((node) => {
    const { name = '', label, traits = '', enabled, visible, focused } = node.attributes;
    const [type, box, children] = [typeOf(node), boundsOf(node), toViews(node.children)];
    const control = controls.get(type) ?? (traits.includes('Button') ? 'button' : undefined);
    const role = control ?? others.get(type) ?? '';
    const title = type === 'NavigationBar' ? children.find((child) => child.text && !child.tappable) : undefined;
    if (title) title.role = 'heading';
    return {
      role,
      // `name` is the accessibility identifier, or the label again where there is none.
      id: name === label ? '' : name,
      box,
      children,
      tappable: control !== undefined,
      disabled: enabled === 'false',
      focused: focused === 'true',
      grouping: role.endsWith('dialog') ? Grouping.DIALOG : type === 'Cell' ? Grouping.ITEM : undefined,
      scrolls: panes.has(type) ? directionOf(box, children) : undefined,
      hidden: visible === 'false' || isEmpty(box),
      ...contentOf(node, role, children),
    };
  });
}

function directionOf(pane: Box, children: View[]): View['scrolls'] {
  const isOneRow = children.length > 1 && children.every(({ box }) => box.y === children[0]?.box.y);
  return isOneRow && children.some(({ box }) => box.x > pane.x + pane.width / 3) ? 'horizontally' : 'vertically';
}

export function readIosViews(application: XmlNode): ViewTree {
  const { width, height } = boundsOf(application);
  const keys = [...nodesOf(application)].find(
    (node) => typeOf(node) === 'Keyboard' && node.attributes.visible !== 'false',
  );
  const top = keys && boundsOf(keys).y;
  const views = toViews(application.children);
  const wheels = flatten(views).filter(({ role, editable, hidden }) => role === 'slider' && editable && !hidden);
  for (const [at, wheel] of wheels.entries()) wheel.name ||= `Wheel ${at + 1}`;
  return {
    platform: 'ios',
    app: application.attributes.bundleId ?? '',
    title: squeeze(application.attributes.label || application.attributes.name),
    width,
    height,
    views,
    keys: (keys ? [...nodesOf(keys)] : [])
      .filter((node) => ['Key', 'Button'].includes(typeOf(node)))
      .map((node) => ({ names: [node.attributes.name ?? '', node.attributes.label ?? ''], box: boundsOf(node) })),
    keyboard: top === undefined || top >= height ? undefined : { x: 0, y: top, width, height: height - top },
  };
}
