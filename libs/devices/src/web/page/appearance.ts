// Measures what the view tree cannot tell of how a page is drawn. libs/screen/src/flaws says which marks are flaws.
import { Affordance, MarkKind, Visibility } from '@qa-agent/proto';
import type { PageAppearance, PageMark } from './api.ts';
import { intersect, overlaps, touches, viewport } from './clipping.ts';
import type { Draft } from './draft.ts';
import { contains, elementAt } from './flat-tree.ts';
import { apartFrom, arePiled, boundsOf, floats, markupOf, mostMarks, sizeOf } from './marks.ts';
import { markupStates } from './markup-states.ts';
import { hides, probesOf } from './occlusion.ts';
import { hash } from './picture.ts';
import { refOf } from './refs.ts';
import type { ShownText } from './shown-texts.ts';
import { cutMarks, faintMarks, overlapMarks } from './text-marks.ts';

const mostPictures = 200;
const smallestPicturePx = 8;
const longestAddress = 500;
const tint = /(color|shadow)$|^(fill|stroke)$/;
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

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

function coverOf(draft: Draft): PageMark | undefined {
  const { element, traits, area, clip } = draft;
  const isControl = traits.accepts?.some((kind) => kind !== Affordance.SCROLLABLE);
  if (traits.disabled || !(isControl || traits.text) || !(element instanceof HTMLElement)) return undefined;
  const shown = intersect(area, clip.view);
  const { x = Infinity, y = Infinity } = traits.tapPoint ?? {};
  const isClear = Math.hypot(x - (shown.left + shown.right) / 2, y - (shown.top + shown.bottom) / 2) < 1;
  if (isClear || sizeOf(shown) < sizeOf(area) / 2 || getComputedStyle(element).pointerEvents === 'none')
    return undefined;
  const points = probesOf(draft);
  const covers = points.map((point) => {
    const hit = elementAt(point.x, point.y);
    // A field's own label may float in it, and a drawn control may have an unseen input over it.
    if (!hit || contains(element, hit) || contains(hit, element) || hit.closest('label')) return undefined;
    return hides(hit, element) || (isControl && !hit.matches('input,select,textarea')) ? hit : undefined;
  });
  const [cover] = covers;
  const extent = covers.filter(Boolean).length / points.length;
  const layers = cover && extent >= 0.5 ? apartFrom(cover, element) : [];
  if (!cover || layers.length === 0 || layers.some(floats)) return undefined;
  // A hint may be drawn in a field, as its placeholder is.
  const box = cover.getBoundingClientRect();
  const isField = traits.accepts?.includes(Affordance.EDITABLE);
  if (isField && hasWords(cover) && sizeOf(intersect(box, area)) >= sizeOf(box) * 0.95) return undefined;
  // A link may be stretched over its card by a pseudo-element, whose paint is not the link's.
  const isStretched = !overlaps(box, area);
  // A tip or a ribbon is laid over a text on purpose.
  const isLabel = !isControl && layers.some((one) => isAbsolute(one) && hasWords(one));
  const isShut = layers.some((one) => isVeil(one) || isPanel(one) || isLid(one, element));
  const mayBeMeant = isStretched || isLabel || isShut || arePiled(cover, element);
  const ref = refOf(draft.identity, element);
  return { kind: MarkKind.MARK_COVERED, bounds: boundsOf(shown), ref, markup: markupOf(cover), mayBeMeant, extent };
}

function isBroken(image: HTMLImageElement, { left, top, right, bottom }: DOMRect): boolean {
  if (!image.complete || image.naturalWidth > 0 || !image.currentSrc) return false;
  // An empty address holds the place of an image that is loaded later.
  if (/^(data:[^,]*,|about:blank)$/.test(image.currentSrc)) return false;
  // Firefox gives no size for a drawing that states none.
  if (image.currentSrc.includes('svg') && navigator.userAgent.includes('Firefox')) return false;
  const hit = elementAt((left + right) / 2, (top + bottom) / 2);
  return hit !== undefined && (contains(hit, image) || !hides(hit, image));
}

const isOnItsWay = (image: HTMLImageElement): boolean =>
  !image.complete &&
  (image.loading !== 'lazy' ||
    (image.getClientRects().length > 0 && touches(image.getBoundingClientRect(), viewport())));

function pictureMarks(drafts: Draft[]): PageMark[] {
  const inShadows = drafts.flatMap(({ element }) => (element.localName === 'img' ? element : []));
  const marks: PageMark[] = [];
  for (const element of new Set([...document.querySelectorAll('img,video,canvas,iframe,embed,object'), ...inShadows])) {
    const box = element.getBoundingClientRect();
    if (Math.min(box.width, box.height) < smallestPicturePx || !overlaps(box, viewport())) continue;
    if (element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false) continue;
    const bounds = boundsOf(box);
    if (element instanceof HTMLImageElement) {
      const address = element.currentSrc.replace(/[?#].*/s, '');
      const detail = address.startsWith('http') && address.length <= longestAddress ? address : '';
      const kind = isBroken(element, box) ? MarkKind.MARK_BROKEN_IMAGE : MarkKind.MARK_IMAGE;
      marks.push({ kind, bounds, markup: markupOf(element), detail });
    } else marks.push({ kind: MarkKind.MARK_LIVE, bounds });
    if (marks.length === mostPictures) break;
  }
  return marks;
}

/** The width of a sample in the font of most texts. A family's name would not tell what a machine draws for it. */
function fontOf(texts: ShownText[]): string {
  const families = [0.25, 0.5, 0.75].map((share) => texts[Math.floor(texts.length * share)]?.style.fontFamily);
  const family = families[0] === families[2] ? families[0] : families[1];
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler || !family) return '';
  ruler.font = `100px ${family}`;
  return String(Math.round(ruler.measureText('Hamburgefonstiv 0123').width));
}

/** While this stays the same, other data explains another screenshot, which need not be decoded. */
function paintOf(texts: ShownText[]): string {
  const styles = new Set(texts.map(({ style }) => style));
  for (const root of [document.documentElement, document.body]) styles.add(getComputedStyle(root));
  const paints = [...styles].map(({ color, backgroundColor, filter, transform, rotate, scale }) =>
    [color, backgroundColor, filter, transform, rotate, scale].join(),
  );
  return hash([...new Set(paints)].sort().join());
}

function measure(drafts: Draft[], shown: ShownText[]): PageAppearance {
  const running = document.getAnimations().filter(({ playState }) => playState === 'running');
  const animated = [...new Set(running.flatMap(({ effect }) => (effect as KeyframeEffect | null)?.target ?? []))];
  const isArriving = document.fonts.status === 'loading' || [...document.images].some(isOnItsWay);
  const restless = running.some(
    (one) =>
      Number.isFinite(one.effect?.getComputedTiming().endTime) && !tint.test((one as CSSTransition).transitionProperty),
  );
  const lively = animated.slice(0, mostMarks);
  const isStill = (element: Element): boolean => !lively.some((target) => contains(target, element));
  const texts = shown.filter(({ owner }) => isStill(owner));
  const inView = drafts.filter(
    ({ traits: { visibility } }) => visibility === Visibility.IN_VIEW || visibility === Visibility.COVERED,
  );
  const stateOf = markupStates();
  const marks = [
    ...inView.flatMap((draft) => (isStill(draft.element) && coverOf(draft)) || []).slice(0, mostMarks),
    ...cutMarks(inView, texts, stateOf),
    ...overlapMarks(inView, texts, stateOf),
    ...faintMarks(inView, texts, stateOf),
    ...pictureMarks(inView),
    ...lively.map((target) => ({ kind: MarkKind.MARK_LIVE, bounds: boundsOf(target.getBoundingClientRect()) })),
  ];
  const system = /^Mac/.test(navigator.platform) ? 'mac' : /^Win/.test(navigator.platform) ? 'windows' : 'linux';
  const states = [...new Set(texts.map(({ owner }) => stateOf(owner)))];
  const wording = hash(shown.map(({ node }) => node.data).join('\n'));
  return {
    marks,
    system,
    states,
    wording,
    font: fontOf(shown),
    paint: paintOf(shown),
    restless: restless || isArriving,
  };
}

/** A page that cannot be measured is still read. */
export function appearanceOf(drafts: Draft[], shown: ShownText[]): PageAppearance | undefined {
  try {
    return measure(drafts, shown);
  } catch {
    return undefined;
  }
}
