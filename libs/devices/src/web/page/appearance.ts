// Measures what the view tree cannot tell of how a page is drawn. libs/screen/src/flaws says which marks are flaws.
import { MarkKind, Visibility } from '@qa-agent/proto';
import type { PageAppearance, PageMark } from './api.ts';
import { overlaps, touches, viewport } from './clipping.ts';
import { coverMarks } from './cover-marks.ts';
import type { Draft } from './draft.ts';
import { contains, elementAt } from './flat-tree.ts';
import { letteringsOf } from './lettering.ts';
import { boundsOf, markupOf, mostMarks } from './marks.ts';
import { readMarkup } from './markup-states.ts';
import { hides, isControl } from './occlusion.ts';
import { hash } from './picture.ts';
import type { ShownText } from './shown-texts.ts';
import { cutMarks, faintMarks, overlapMarks } from './text-marks.ts';

const mostPictures = 200;
const smallestPicturePx = 8;
const longestAddress = 500;
const tint = /(color|shadow)$|^(fill|stroke)$/;
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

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

/** With the images out of view, so that one which a style pushes there is not taken for other data. */
function pictureMarks(drafts: Draft[]): PageMark[] {
  const inShadows = drafts.flatMap(({ element }) => (element.localName === 'img' ? element : []));
  const marks: PageMark[] = [];
  const counts = { inView: 0, outOfView: 0 };
  for (const element of new Set([...document.querySelectorAll('img,video,canvas,iframe,embed,object'), ...inShadows])) {
    const box = element.getBoundingClientRect();
    const isInView = overlaps(box, viewport());
    const isWanted = isInView || (element.localName === 'img' && counts.outOfView < mostPictures);
    if (Math.min(box.width, box.height) < smallestPicturePx || !isWanted) continue;
    if (element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) === false) continue;
    const bounds = boundsOf(box);
    if (element instanceof HTMLImageElement) {
      const address = (element.currentSrc || element.src).replace(/[?#].*/s, '');
      const detail = address.startsWith('http') && address.length <= longestAddress ? address : '';
      const kind = isInView && isBroken(element, box) ? MarkKind.MARK_BROKEN_IMAGE : MarkKind.MARK_IMAGE;
      marks.push({ kind, bounds, markup: markupOf(element), detail });
    } else marks.push({ kind: MarkKind.MARK_LIVE, bounds });
    counts[isInView ? 'inView' : 'outOfView']++;
    if (counts.inView === mostPictures) break;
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
  const paints = [...styles].map(({ color, backgroundColor, filter }) => [color, backgroundColor, filter].join());
  return hash([...new Set(paints)].sort().join());
}

function measure(drafts: Draft[], noted: ShownText[]): PageAppearance {
  const shows = ({ area, view }: ShownText): boolean => overlaps(area, view);
  const running = document.getAnimations().filter(({ playState }) => playState === 'running');
  const animated = [...new Set(running.flatMap(({ effect }) => (effect as KeyframeEffect | null)?.target ?? []))];
  const isArriving = document.fonts.status === 'loading' || [...document.images].some(isOnItsWay);
  const restless = running.some(
    (one) =>
      Number.isFinite(one.effect?.getComputedTiming().endTime) && !tint.test((one as CSSTransition).transitionProperty),
  );
  const lively = animated.slice(0, mostMarks);
  const isStill = (element: Element): boolean => !lively.some((target) => contains(target, element));
  const still = noted.filter(({ owner }) => isStill(owner));
  const [shown, texts] = [noted.filter(shows), still.filter(shows)];
  const inView = drafts.filter(
    ({ traits: { visibility } }) => visibility === Visibility.IN_VIEW || visibility === Visibility.COVERED,
  );
  const markup = readMarkup();
  const marks = [
    ...coverMarks(
      inView.filter(({ element }) => isStill(element)),
      texts,
      markup,
    ),
    ...cutMarks(inView, texts, markup),
    ...overlapMarks(inView, texts, markup),
    ...faintMarks(inView, texts, markup),
    ...pictureMarks(inView),
    ...lively.map((target) => ({ kind: MarkKind.MARK_LIVE, bounds: boundsOf(target.getBoundingClientRect()) })),
  ];
  const system = /^Mac/.test(navigator.platform) ? 'mac' : /^Win/.test(navigator.platform) ? 'windows' : 'linux';
  const owners = texts.map(({ owner }) => owner);
  const others = inView.flatMap((draft) => (isControl(draft) || draft.traits.role === 'img' ? draft.element : []));
  const wording = hash(shown.map(({ node }) => node.data).join('\n'));
  return {
    marks,
    system,
    states: [...new Set(owners.map(markup.stateOf))],
    casts: [...new Set([...owners, ...others].map(markup.castOf))],
    letterings: letteringsOf(still, markup),
    wording,
    font: fontOf(shown),
    paint: paintOf(shown),
    restless: restless || isArriving,
  };
}

/** A page that cannot be measured is still read. */
export function appearanceOf(drafts: Draft[], noted: ShownText[]): PageAppearance | undefined {
  try {
    return measure(drafts, noted);
  } catch {
    return undefined;
  }
}
