// Controls and texts that lie under something.
import { Affordance, MarkKind } from '@qa-agent/proto';
import type { PageMark, Position } from './api.ts';
import { intersect, overlaps } from './clipping.ts';
import type { Draft } from './draft.ts';
import { contains, elementAt, parentOf } from './flat-tree.ts';
import { apartFrom, arePiled, boundsOf, floats, markupOf, mostMarks, sizeOf, widgets } from './marks.ts';
import type { Markup } from './markup-states.ts';
import { hides, isControl, pointsIn, probesOf } from './occlusion.ts';
import { refOf } from './refs.ts';
import type { ShownText } from './shown-texts.ts';

interface Covering {
  cover: Element;
  extent: number;
}

const mostLevelsToLabel = 3;

const isAbsolute = (element: Element): boolean => getComputedStyle(element).position === 'absolute';
const hasWords = (element: Element): boolean => Boolean(element.textContent?.trim());

/** What lies under it shows through, dimmed. */
function isVeil(element: Element): boolean {
  const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
  const isSheer = /^rgba\(.*, 0\.\d+\)$|\/ 0\.\d+\)$/.test(backgroundColor) || backgroundImage.includes('rgba(');
  return isSheer || (Number(opacity) > 0 && Number(opacity) < 1);
}

/** It fills a card, a form or a pane, and so is about all of that. */
function isLid(layer: Element, covered: Element): boolean {
  const holder = layer instanceof HTMLElement && isAbsolute(layer) ? layer.offsetParent : null;
  if (!holder || holder === document.body || !contains(holder, covered)) return false;
  const [own, whole] = [sizeOf(layer.getBoundingClientRect()), sizeOf(holder.getBoundingClientRect())];
  return Math.abs(own - whole) < whole * 0.1 && (hasWords(layer) || layer.firstElementChild !== null);
}

/** A sheet or a field that is laid over things may have been opened. */
const isPanel = (layer: Element): boolean =>
  isAbsolute(layer) &&
  (layer.matches('input,textarea,select') || [...layer.querySelectorAll('*')].filter(hasWords).length > 1);

/** The centre comes first among the points, and must be covered. */
function coveringOf(element: Element, points: Position[], takesPresses: boolean): Covering | undefined {
  const coverAt = (point: Position): Element | undefined => {
    const hit = elementAt(point.x, point.y);
    // A field's own label may float in it, and a drawn control may have an unseen input over it.
    if (!hit || contains(element, hit) || contains(hit, element) || hit.closest('label')) return undefined;
    return hides(hit, element, point) || (takesPresses && !hit.matches('input,select,textarea')) ? hit : undefined;
  };
  const cover = points[0] && coverAt(points[0]);
  const extent = cover ? points.filter(coverAt).length / points.length : 0;
  return cover && extent >= 0.5 ? { cover, extent } : undefined;
}

/** The whole of it, or else the letters of its label. */
function coveringOfDraft(draft: Draft, label: ShownText | undefined): Covering | undefined {
  const { x = Infinity, y = Infinity } = draft.traits.tapPoint ?? {};
  const { left, top, right, bottom } = intersect(draft.area, draft.clip.view);
  const isClear = Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) < 1;
  const whole = isClear ? undefined : coveringOf(draft.element, probesOf(draft), isControl(draft));
  const letters = label && intersect(label.area, label.view);
  if (whole || !letters) return whole;
  const isSeen = isClear && x > letters.left && x < letters.right && y > letters.top && y < letters.bottom;
  return isSeen ? undefined : coveringOf(draft.element, pointsIn(letters), false);
}

/**
 * What stands for the cover among a flaw's parties. Nothing does if it cannot have been put there to take a control's place:
 * it shows and offers nothing, or it is placed on the page at large, and so knows nothing of what it lands on.
 */
function speakerOf(layers: Element[], draft: Draft, texts: ShownText[]): Element | undefined {
  const sheet = layers.find(isAbsolute) ?? layers.find(hasWords) ?? layers[0];
  if (!(sheet instanceof HTMLElement) || sheet.matches(`${widgets},video,canvas`)) return sheet;
  const isBlank = !hasWords(sheet) && !sheet.firstElementChild && getComputedStyle(sheet).backgroundImage === 'none';
  const isStray = isAbsolute(sheet) && sheet.offsetParent === document.body;
  if (isControl(draft) && (isBlank || isStray)) return undefined;
  return texts.find(({ owner }) => contains(sheet, owner))?.owner ?? sheet;
}

function coverOf(draft: Draft, label: ShownText | undefined, texts: ShownText[], markup: Markup): PageMark | undefined {
  const { element, traits, area, clip } = draft;
  if (traits.disabled || !(isControl(draft) || traits.text) || !(element instanceof HTMLElement)) return undefined;
  const shown = intersect(area, clip.view);
  const { cover, extent } = (sizeOf(shown) >= sizeOf(area) / 2 && coveringOfDraft(draft, label)) || {};
  if (!cover || getComputedStyle(element).pointerEvents === 'none') return undefined;
  const layers = apartFrom(cover, element);
  if (layers.length === 0 || layers.some(floats)) return undefined;
  // A hint may be drawn in a field, as its placeholder is.
  const box = cover.getBoundingClientRect();
  const isField = traits.accepts?.includes(Affordance.EDITABLE);
  if (isField && hasWords(cover) && sizeOf(intersect(box, area)) >= sizeOf(box) * 0.95) return undefined;
  // A link may be stretched over its card by a pseudo-element, whose paint is not the link's.
  const isStretched = !overlaps(box, area);
  // A tip or a ribbon is laid over a text on purpose.
  const isLabel = !isControl(draft) && layers.some((one) => isAbsolute(one) && hasWords(one));
  const isShut = layers.some((one) => isVeil(one) || isPanel(one) || isLid(one, element));
  const covered = isControl(draft) ? element : (texts.find(({ owner }) => contains(element, owner))?.owner ?? element);
  return {
    ...{ kind: MarkKind.MARK_COVERED, bounds: boundsOf(shown), ref: refOf(draft.identity, element), extent },
    markup: markupOf(cover),
    mayBeMeant: isStretched || isLabel || isShut || arePiled(cover, element),
    parties: [covered, speakerOf(layers, draft, texts)].flatMap((one) => (one ? markup.partyOf(one) : [])),
  };
}

export function coverMarks(drafts: Draft[], texts: ShownText[], markup: Markup): PageMark[] {
  const labels = new Map<Element, ShownText>();
  for (const text of texts) {
    let holder: Element | undefined = text.owner;
    for (let level = 0; holder && !labels.has(holder) && level < mostLevelsToLabel; level++, holder = parentOf(holder))
      labels.set(holder, text);
  }
  return drafts
    .flatMap((draft) => coverOf(draft, isControl(draft) ? labels.get(draft.element) : undefined, texts, markup) ?? [])
    .slice(0, mostMarks);
}
