import { Affordance, Grouping, Visibility } from '@qa-agent/proto';
import type { Extras, FrameElement, FrameView, PageSelector } from './api.ts';
import { appearanceOf } from './appearance.ts';
import type { Box } from './box.ts';
import { type Area, scroller } from './clipping.ts';
import { addComposites } from './composites.ts';
import { isScriptless } from './controls.ts';
import { scrollTraits } from './describe.ts';
import { type Draft, descendants } from './draft.ts';
import { focusedElement } from './flat-tree.ts';
import { forgetSightings, noteSighting } from './hit-guard.ts';
import { sinceGesture, startTimer } from './hooks.ts';
import { identityOf } from './identity.ts';
import { passedNotices } from './mutations.ts';
import { nameFromNeighbours } from './neighbours.ts';
import { markVisibility } from './occlusion.ts';
import { hintOf, pictureOf } from './picture.ts';
import { documentId, forgetObserved, refOf } from './refs.ts';
import { useSelectors } from './selectors.ts';
import { tooltipOf } from './semantics.ts';
import { gatherTexts } from './shown-texts.ts';
import { isStillAs, isStillSinceMark, noteReading } from './stillness.ts';
import { pendingTimers } from './timers.ts';
import { draftPage } from './walk.ts';
import { awaitsScript } from './wiring.ts';

const geometry = /transform|translate|scale|left|right|top|bottom|margin|width|height|inset/i;
// A slow image or advertisement must not hold up a page that is otherwise ready.
const longestLoadMs = 2000;
const longestScriptMs = 10_000;
const loadingPollMs = 250;

function movingElements(): Set<Element> {
  const moving = new Set<Element>();
  for (const { effect, playState } of document.getAnimations()) {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || !effect.target || effect.pseudoElement)
      continue;
    const ends = Number(effect.getComputedTiming().endTime) < 3000;
    if (ends && effect.getKeyframes().some((frame) => geometry.test(Object.keys(frame).join())))
      moving.add(effect.target);
  }
  return moving;
}

function isLoading(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'loading';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!timing?.domContentLoadedEventEnd) return true;
  const sinceMs = performance.now() - timing.domContentLoadedEventEnd;
  return sinceMs < longestLoadMs || (sinceMs < longestScriptMs && awaitsScript());
}

function boxOf({ left, top, right, bottom }: Area): Box {
  return { x: Math.round(left), y: Math.round(top), width: Math.round(right - left), height: Math.round(bottom - top) };
}

// A frame's elements are placed in its content box, as that is drawn.
function frameBox({ element, area }: Draft): Box {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element);
  const [left, top] = [Number.parseFloat(paddingLeft), Number.parseFloat(paddingTop)];
  const { offsetWidth, offsetHeight } = element as HTMLElement;
  const scaleX = (area.right - area.left) / offsetWidth || 1;
  const scaleY = (area.bottom - area.top) / offsetHeight || 1;
  return {
    x: area.left + (element.clientLeft + left) * scaleX,
    y: area.top + (element.clientTop + top) * scaleY,
    width: (element.clientWidth - left - Number.parseFloat(paddingRight)) * scaleX,
    height: (element.clientHeight - top - Number.parseFloat(paddingBottom)) * scaleY,
  };
}

function readTree({ isVisual = false, hasMarks }: Extras): Pick<FrameView, 'reading' | 'elements' | 'appearance'> {
  const texts = gatherTexts(isVisual);
  forgetObserved();
  forgetSightings();
  const { roots, composites } = draftPage(movingElements());
  let all = [...descendants(roots)];
  nameFromNeighbours(all);
  const added = addComposites(roots, composites);
  if (added.size > 0) {
    all = [...descendants(roots)];
    nameFromNeighbours(all, added);
  }
  markVisibility(all);

  const focused = focusedElement();
  const bounds = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  const page = { parent: -1, ref: refOf(document, scroller()), role: 'page', bounds, grouping: Grouping.PAGE };
  const elements: FrameElement[] = [{ ...page, visibility: Visibility.IN_VIEW, ...scrollTraits(scroller()) }];

  function add(draft: Draft, parent: number, item: Element | undefined): void {
    const { element, traits } = draft;
    const ref = refOf(draft.identity, element);
    const nameless = traits.accepts && !traits.accepts.includes(Affordance.SCROLLABLE) && !traits.name && !traits.text;
    const index = elements.length;
    elements.push({
      ...traits,
      parent,
      ref,
      bounds: traits.role === 'frame' ? frameBox(draft) : boxOf(draft.area),
      focused: (draft.identity === focused && traits.accepts !== undefined) || undefined,
      tooltip: (traits.accepts && !traits.text && tooltipOf(element)) || undefined,
      ...(hasMarks && identityOf(element, traits.accepts !== undefined)),
      ...(nameless && { picture: pictureOf(element), hint: hintOf(element) }),
    });
    if (traits.tapPoint && !traits.grouping) noteSighting(ref, element, item);
    for (const child of draft.children) add(child, index, traits.grouping === Grouping.ITEM ? element : item);
  }
  for (const root of roots) add(root, 0, undefined);
  return {
    reading: noteReading(
      documentId,
      all.map(({ element, identity }) => (identity instanceof Element ? identity : element)),
    ),
    elements,
    appearance: texts && appearanceOf(all, texts),
  };
}

/** Reading a page that is half built only slows the rest of it down. */
function loaded(): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener('load', () => startTimer(resolve), { once: true });
    startTimer(resolve, loadingPollMs);
  });
}

export async function loadedDocument(): Promise<string | undefined> {
  if (isLoading() && !isScriptless) await loaded();
  return isLoading() ? undefined : documentId;
}

export async function observe(
  knownReading?: string,
  selectors: PageSelector[] = [],
  extras: Extras = {},
): Promise<FrameView | undefined> {
  useSelectors(selectors);
  const loading = !(await loadedDocument());
  if (!document.documentElement) return undefined;
  return {
    ...(knownReading && !loading && isStillAs(knownReading)
      ? { reading: knownReading, elements: [] }
      : readTree(extras)),
    isStillSinceMark: isStillSinceMark(),
    url: location.href,
    title: document.title,
    locale: /^[a-z]{2,3}([-_]\w{2,4})?$/i.exec(document.documentElement.lang ?? '')?.[0] ?? '',
    width: innerWidth,
    height: innerHeight,
    documentId,
    loading,
    pendingTimers: pendingTimers(),
    ...sinceGesture,
    passedNotices: passedNotices(),
  };
}
