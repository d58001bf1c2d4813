// Drops layout wrappers, labels controls from what is in them, and finds the rows.
import { Grouping, Visibility } from '@qa-agent/proto';
import { areaOf, centreOf } from './box.ts';
import { flatten, isControl, squeeze, type View } from './view.ts';

const sections = new Set(['list', 'navigation', 'tablist', 'toolbar', 'radiogroup', 'document']);
const largestItem = 60;

const textsOf = (views: View[]): string[] =>
  views.flatMap((view) => (isControl(view) ? [] : view.text ? [view.text] : textsOf(view.children)));
const partsOf = (views: View[]): View[] =>
  views.flatMap((view) => (isControl(view) ? [] : [view, ...partsOf(view.children)]));

function labelControl(view: View): void {
  // A settings row takes the taps for its switch, so the row is the switch.
  const [toggle, ...more] = partsOf(view.children).filter(({ checked }) => checked !== undefined);
  if (toggle && more.length === 0 && view.checked === undefined) {
    Object.assign(view, { role: toggle.role, checked: toggle.checked });
    Object.assign(toggle, { role: toggle.text ? 'text' : 'img', checked: undefined });
  }
  if (!view.role || view.role === 'img') view.role = 'clickable';
  if (view.editable) return;
  const texts = textsOf(view.children);
  if (view.text && texts.length > 0 && !texts.includes(view.text)) {
    view.children.unshift({ ...leafLike(view), text: view.text });
    texts.unshift(view.text);
  }
  view.text = squeeze(texts.join(' ')) || view.text;
  // A row is known by its title, since its summary changes with its state.
  const title = texts.length > 1 ? texts.find((text) => /\p{L}{2}/u.test(text)) : undefined;
  view.name ||=
    title ??
    (view.text
      ? ''
      : squeeze(
          partsOf(view.children)
            .map(({ name }) => name ?? '')
            .join(' '),
        ));
}

/** Two nested controls that say the same, or say nothing in the same place, are one to a person. */
function wrapsItsDouble({ role, name, text, box, children, grouping, scrolls }: View): boolean {
  const isDouble = (part: View): boolean =>
    part.role === role &&
    part.name === name &&
    (name ? !text : !text && !part.text && areaOf(part.box) === areaOf(box));
  return !grouping && !scrolls && flatten(children).some(isDouble);
}

function leafLike({ box, visibility }: View): View {
  return { role: 'text', id: '', box, visibility, children: [] };
}

function markItems(parent: View): void {
  const shapeOf = (view: View): string | undefined => {
    const parts = flatten(view.children);
    const isRow = parts.length > 1 && parts.length <= largestItem && parts.some(({ text }) => text);
    if (!isRow || view.grouping || parts.some(({ editable, scrolls }) => editable || scrolls)) return undefined;
    return [view.role, view.id, view.box.width, view.children[0]?.role].join();
  };
  const shapes = parent.children.map(shapeOf);
  const counts = new Map<string | undefined, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  parent.children.forEach((child, index) => {
    const shape = shapes[index];
    const isListed = parent.role === 'list' && !child.grouping && !child.scrolls && child.children.length > 0;
    if (isListed || (shape && (counts.get(shape) ?? 0) > 1)) child.grouping = Grouping.ITEM;
  });
}

export function simplify(views: View[], screenArea: number): View[] {
  return views.flatMap((view): View[] => {
    view.children = simplify(view.children, screenArea);
    const { children } = view;
    markItems(view);
    // A large view around other controls takes taps only to keep them from what lies under it.
    if (view.tappable && !view.editable && areaOf(view.box) > screenArea / 3 && flatten(children).some(isControl))
      view.tappable = false;
    if (isControl(view)) {
      labelControl(view);
      return wrapsItsDouble(view) ? children : [view];
    }
    if (view.text && children.length > 0) {
      if (!textsOf(children).includes(view.text)) children.unshift({ ...leafLike(view), text: view.text });
      view.text = '';
    }
    if (view.text)
      return [{ ...view, role: view.checked !== undefined || view.role === 'heading' ? view.role : 'text' }];
    if (sections.has(view.role) && children.length > 0) view.grouping ??= Grouping.SECTION;
    const says = view.name || view.value || view.checked !== undefined || view.role === 'progressbar';
    if (!says && !view.scrolls && children.length < (view.grouping || view.selected ? 1 : 2)) return children;
    const isPage = areaOf(view.box) > screenArea * 0.6 && children.length > 0;
    const role =
      view.role ||
      (view.grouping === Grouping.DIALOG ? 'dialog' : children.length > 0 || view.scrolls ? 'group' : 'img');
    return [{ ...view, role, grouping: view.grouping ?? (isPage ? Grouping.PAGE : undefined) }];
  });
}

/** A nameless field or switch is called by the text just before it, above or on its line. */
export function nameFromNeighbours(views: View[]): void {
  let before: View[] = [];
  for (const view of flatten(views)) {
    const { box } = view;
    const isNear = (label: View): boolean => {
      const gap = box.y - label.box.y - label.box.height;
      const isAbove = gap > -4 && gap < box.height && Math.abs(label.box.x - box.x) < box.height;
      const isBeside = Math.abs(centreOf(label.box).y - centreOf(box).y) < box.height / 2 && label.box.x < box.x;
      return (isBeside || (isAbove && view.editable === true)) && label.visibility !== Visibility.BEHIND_MODAL;
    };
    if ((view.editable || view.checked !== undefined) && !view.name && !view.text && !view.placeholder)
      // Compose puts a field's label inside the field.
      view.name = (view.editable && textsOf(view.children)[0]) || before.findLast(isNear)?.text;
    before = view.role === 'text' ? [...before.slice(-2), view] : isControl(view) ? [] : before;
  }
}
