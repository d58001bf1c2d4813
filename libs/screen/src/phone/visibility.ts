// Says why a view cannot be seen, and drops those that no scrolling or dismissing would show.
import { Grouping, Visibility } from '@qa-agent/proto';
import { areaOf, type Box, centreOf, holds, isEmpty, overlapOf } from './box.ts';
import { flatten, isControl, type View, type ViewTree } from './view.ts';

interface Surroundings {
  clip: Box;
  inPane: boolean;
  isBehind: boolean;
  /** Bars and the keyboard, which a pane's content slides under. */
  covers: Box[];
  /** The visibility of the control that it is a part of. */
  control?: Visibility;
}

const isBar = ({ role, hidden }: View): boolean => !hidden && ['navigation', 'tablist', 'toolbar'].includes(role);

function visibilityOf(view: View, around: Surroundings, above: Box[]): Visibility | undefined {
  const { clip, inPane, isBehind, covers, control } = around;
  const shown = overlapOf(view.box, clip);
  if (view.hidden && control === Visibility.IN_VIEW && !isEmpty(shown)) return undefined;
  if (isBehind) return isEmpty(view.box) ? undefined : Visibility.BEHIND_MODAL;
  if (isEmpty(shown))
    return inPane && (!isEmpty(view.box) || control !== Visibility.IN_VIEW) ? Visibility.SCROLLED_OUT : undefined;
  const isUnder = (cover: Box): boolean => holds(cover, centreOf(shown));
  const isContainer = view.scrolls || (view.children.length > 0 && !isControl(view));
  if (!isContainer && [...above, ...covers].some(isUnder)) return Visibility.COVERED;
  if (!view.hidden) return Visibility.IN_VIEW;
  return inPane && areaOf(shown) < areaOf(view.box) ? Visibility.SCROLLED_OUT : undefined;
}

export function markVisibility({ views, width, height, keyboard }: ViewTree): View[] {
  const screen = { x: 0, y: 0, width, height };
  const all = flatten(views);
  const modal = all.findLast(({ grouping, hidden }) => grouping === Grouping.DIALOG && !hidden);
  const inFront = new Set(flatten(all.filter((view) => view === modal || view.grouping === Grouping.NOTICE)));
  const bars = all.filter(isBar);
  const popups = views.filter(({ floats }) => floats);
  const afloat = new Set(flatten(popups));

  function mark(view: View, outer: Surroundings): View[] {
    // An app's own sheet has no type, and shows only in that a whole page under it is not displayed.
    const isBuried = view.hidden && areaOf(overlapOf(view.box, screen)) > areaOf(screen) / 2;
    const isBehind = modal
      ? !inFront.has(view) && !afloat.has(view)
      : Boolean(view.hidden && (outer.isBehind || isBuried));
    const around = view === modal ? { clip: screen, inPane: false, covers: [], isBehind } : { ...outer, isBehind };
    const isOnTop = view.grouping === Grouping.NOTICE || inFront.has(view) || afloat.has(view);
    const above = [...(keyboard ? [keyboard] : []), ...popups.map(({ box }) => box)];
    const visibility = visibilityOf(view, around, isOnTop ? [] : above);
    const inner = { ...around, control: isControl(view) ? visibility : around.control };
    if (view.scrolls) {
      const own = new Set(flatten(view.children));
      const covers = inFront.has(view) ? [] : bars.filter((bar) => !own.has(bar)).map(({ box }) => box);
      Object.assign(inner, { clip: overlapOf(view.box, around.clip), inPane: true, covers, control: undefined });
    }
    const children = view.children.flatMap((child) => mark(child, inner));
    return visibility ? [{ ...view, visibility, children }] : children;
  }
  return views.flatMap((view) => mark(view, { clip: screen, inPane: false, isBehind: false, covers: [] }));
}
