// A screen as its baseline keeps it: where each thing is, and a hash of what it says.
import { Affordance, type Element, Grouping, MarkKind, type Screen, Visibility } from '@qa-agent/proto';
import { isOwnImage } from '../flaws/flaws.ts';
import { inWords } from '../flaws/wording.ts';
import { areaOf, type Box, boxOf, noBox, overlapOf } from '../phone/box.ts';
import { isControl } from '../tree.ts';

/**
 * c: a control. p: a picture. i: in a row, card or table, where data decides what lies where.
 * l: its pixels may differ by themselves. n: it comes and goes, as a toast does. u: it is under something.
 */
type Trait = 'c' | 'p' | 'i' | 'l' | 'n' | 'u';

export interface Thing {
  /** Equal for equal wording, with any digits. */
  key: string;
  traits: string;
  box: Box;
  /** Not kept in a baseline. */
  name?: string;
  index?: number;
  /** The index of the scrolling pane that it is in. */
  pane?: number;
}

export interface Sketch {
  /** Those in view. */
  things: Thing[];
  /** Of those in view or not. */
  keys: Set<string>;
  /** Equal if no text, value or scroll position differs. */
  words: string;
  /** The sum of all keys, by which it can be told that some have gone and nothing else has changed. */
  shape: string;
  font: string;
  paint: string;
  states: string;
  casts: string;
  letterings: string;
  wording: string;
  restless: boolean;
}

const mostThings = 400;
const keyRange = 36 ** 5;
const dataRoles = ['table', 'grid', 'treegrid', 'list', 'listbox', 'tree', 'feed'];

export const has = ({ traits }: Thing, trait: Trait): boolean => traits.includes(trait);

export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % keyRange).toString(36);
}

export const sumOf = (keys: string[]): string =>
  keys.reduce((sum, key) => (sum + Number.parseInt(key, 36)) % keyRange, 0).toString(36);

const isField = ({ accepts }: Element): boolean =>
  accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);

function traitsOf(element: Element, label: string, around: string): string {
  // A letter or two may be an avatar, in a colour of its own.
  const isLive = isField(element) || element.focused || element.ticking || /[\d…]|^.{1,2}$/u.test(label);
  const under = element.visibility === Visibility.COVERED ? 'u' : '';
  return `${under}${isControl(element) ? 'c' : ''}${element.role === 'img' ? 'pl' : isLive ? 'l' : ''}${around}`;
}

/** A style alone can make a box scroll, or bring it into the tree, so neither counts as data. */
function dataOf({ role, text, name, value, scroll, checked, visibility }: Element): string[] {
  const scrolled = scroll?.x || scroll?.y ? `${scroll.x} ${scroll.y}` : '';
  if (role === 'group' && !(text || name || value || scrolled)) return [];
  return [text, name, value, `${scrolled} ${checked} ${visibility === Visibility.BEHIND_MODAL}`];
}

const rounded = ({ x, y, width, height }: Box): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

function picturesOn({ appearance, url }: Screen, items: Box[], general: (text: string) => string): Thing[] {
  return (appearance?.marks ?? []).flatMap(({ kind, bounds: box = noBox, detail, markup }): Thing | [] => {
    if (kind !== MarkKind.MARK_IMAGE && kind !== MarkKind.MARK_BROKEN_IMAGE && kind !== MarkKind.MARK_LIVE) return [];
    if (kind !== MarkKind.MARK_IMAGE || !isOwnImage(detail, url)) return { key: '0', traits: 'ln', box: rounded(box) };
    const path = detail.replace(/^https?:\/\/[^/]*/, '');
    const isInItem = items.some(
      ({ x, y, width, height }) => box.x >= x && box.y >= y && box.x < x + width && box.y < y + height,
    );
    const name = `the image ${path || markup}`;
    return { key: hashOf(general(path || markup)), traits: isInItem ? 'pli' : 'pl', box: rounded(box), name };
  });
}

/** `unique` is the run's own value of `${unique}`. */
export function sketchOf(screen: Screen, unique: string): Sketch {
  const general = (text: string): string => (unique ? text.replaceAll(unique, '…') : text);
  const { elements, appearance } = screen;
  const [things, keys, words, items]: [Thing[], string[], string[], Box[]] = [[], [], [], []];
  const [surroundings, panes]: [string[], number[]] = [[], []];
  for (const [index, element] of elements.entries()) {
    const { role, text, name, placeholder, picture, grouping, visibility } = element;
    const outer = surroundings[element.parent] ?? '';
    const isData = grouping === Grouping.ITEM || dataRoles.includes(role);
    // A frame may be another party's, and nothing is measured inside one.
    const comesAndGoes = grouping === Grouping.NOTICE || role === 'frame' || role === 'progressbar' || element.busy;
    const around = `${isData || outer.includes('i') ? 'i' : ''}${comesAndGoes || outer.includes('n') ? 'n' : ''}`;
    surroundings.push(around);
    const pane = panes[element.parent] ?? 0;
    panes.push(element.accepts.includes(Affordance.SCROLLABLE) ? index : pane);
    const isInView = visibility === Visibility.IN_VIEW || visibility === Visibility.COVERED;
    words.push(...dataOf(element));
    if (grouping === Grouping.ITEM) keys.push('1');
    if (grouping === Grouping.ITEM && isInView) items.push(boxOf(element));
    const isSaid = role === 'text' || role === 'heading' || (role === 'img' && !appearance);
    if (!(isSaid || isControl(element) || comesAndGoes)) continue;
    const label = general(isField(element) ? name || placeholder : text || name || picture);
    const key = hashOf(`${isControl(element)} ${label.replace(/\d/g, '0')}`);
    keys.push(key);
    if (!isInView || things.length >= mostThings) continue;
    things.push({ key, traits: traitsOf(element, label, around), box: rounded(boxOf(element)), index, pane });
  }
  const pictures = picturesOn(screen, items, general);
  const pictureKeys = pictures.flatMap(({ key }) => (key === '0' ? [] : key));
  const view = { x: 0, y: 0, width: screen.width, height: screen.height };
  const shown = pictures.filter(({ box }) => areaOf(overlapOf(box, view)) > 0);
  const foreign = shown.filter(({ key }) => key === '0').map(({ box }) => `${box.width} ${box.height}`);
  return {
    things: [...things, ...shown],
    keys: new Set([...keys, ...pictureKeys]),
    words: hashOf([...words, ...pictureKeys, ...foreign].join('\n')),
    shape: sumOf([...keys, ...pictureKeys]),
    font: appearance?.font ?? '',
    paint: appearance?.paint ?? '',
    states: appearance?.states.join(' ') ?? '',
    casts: appearance?.casts.join(' ') ?? '',
    letterings: appearance?.letterings.map(({ cast, look }) => `${cast},${look}`).join(' ') ?? '',
    wording: appearance?.wording ?? '',
    restless: Boolean(appearance?.restless) || screen.loading || elements.some(({ moving, busy }) => moving || busy),
  };
}

export const nameOf = ({ name, index = -1 }: Thing, screen: Screen): string => name ?? inWords(screen.elements[index]);

export function formatThings(things: Thing[]): string {
  return things.map(({ key, traits, box }) => [key, traits, box.x, box.y, box.width, box.height].join()).join(' ');
}

export function parseThings(text: string): Thing[] {
  return (text.match(/\S+/g) ?? []).map((entry) => {
    const [key = '', traits = '', ...numbers] = entry.split(',');
    const [x = 0, y = 0, width = 0, height = 0] = numbers.map(Number);
    return { key, traits, box: { x, y, width, height } };
  });
}
