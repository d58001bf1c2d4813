// Text that cannot be read: cut off, under another text, or too faint.
import { MarkKind } from '@qa-agent/proto';
import type { PageMark, Position } from './api.ts';
import { cutsAmong } from './clipped-text.ts';
import { type Area, intersect, union } from './clipping.ts';
import type { Draft } from './draft.ts';
import { elementAt } from './flat-tree.ts';
import { inkOf, mayBeOnPicture, mayStandOut } from './ink.ts';
import {
  apartFrom,
  arePiled,
  boundsOf,
  floats,
  isPlaced,
  markupOf,
  mostMarks,
  refOfControl,
  refOfText,
  sizeOf,
} from './marks.ts';
import type { Markup } from './markup-states.ts';
import { hides } from './occlusion.ts';
import type { ShownText } from './shown-texts.ts';

// WCAG asks for 4.5. Only clear cases are marked.
const leastContrast = 2.5;
// Designers do choose greys down to here, for what is still to come.
const palestChosen = 1.4;
// Out of 255. Yellow on white has little contrast, and is read by its hue.
const otherHue = 100;
const sliver = 0.75;
const closerLooksPerColour = 2;
const mostColours = 50;
const mostPairs = 300;
const inactive = ':disabled,[disabled],[aria-disabled=true],[inert],[aria-busy=true],[class*=disabled i]';
const skeletons = '[class*=skeleton i],[class*=placeholder i],[class*=shimmer i],[aria-hidden=true]';
const leastDimmedOpacity = 0.25;
const range = new Range();

const centreOf = ({ left, top, right, bottom }: Area): Position => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

function isInSight({ owner, area, view }: ShownText): boolean {
  const at = centreOf(intersect(area, view));
  const hit = elementAt(at.x, at.y);
  return hit !== undefined && !hides(hit, owner, at);
}

/** A map, a carousel, a chart's bar, a folded sidebar and an excerpt show a part of what they hold. A text's own box should fit it. */
function mayBeWindow(box: Element, { owner, style }: ShownText, extent: number): boolean {
  if (getComputedStyle(box).overflow === 'visible') return false;
  const holdsMore = box.textContent?.trim() !== owner.textContent?.trim();
  const isMany = box.scrollHeight > box.clientHeight + 1 && box.clientHeight >= Number.parseFloat(style.fontSize) * 3;
  return holdsMore || isMany || extent > sliver || [box, ...apartFrom(owner, box)].some(isPlaced);
}

export function cutMarks(drafts: Draft[], texts: ShownText[], { stateOf, partyOf }: Markup): PageMark[] {
  const cuts = cutsAmong(texts.map(({ node }) => node)).slice(0, mostMarks);
  return cuts.flatMap(({ node, box, how }) => {
    const text = texts.find((one) => one.node === node);
    if (!text || !isInSight(text)) return [];
    const frame = box.getBoundingClientRect();
    const extent = 1 - sizeOf(intersect(text.area, frame)) / sizeOf(text.area);
    const [bounds, ref] = [boundsOf(intersect(text.area, text.view)), refOfText(drafts, text)];
    const doubt = mayBeWindow(box, text, extent) && { mayBeMeant: true, state: stateOf(text.owner) };
    const parties = [partyOf(text.owner)];
    return { kind: MarkKind.MARK_CUT, bounds, ref, markup: markupOf(box), detail: how, extent, parties, ...doubt };
  });
}

const isInactive = ({ owner, style }: ShownText): boolean =>
  style.pointerEvents === 'none' ||
  style.cursor === 'not-allowed' ||
  style.textDecorationLine.includes('line-through') ||
  owner.closest(inactive) !== null ||
  Boolean(owner.closest('label')?.control?.matches(inactive));

/** A bar that stands in for a text until its data comes. */
const isSkeleton = ({ owner, style }: ShownText): boolean =>
  style.color === style.backgroundColor &&
  (owner.closest(skeletons) !== null ||
    /wait|progress/.test(style.cursor) ||
    (style.userSelect === 'none' && !owner.closest('a,button,[role=button]')));

/** A step to come or an item that is done is dimmed as a whole, in colours that are sound. A script fades from nothing. */
const isDimmed = ({ owner, style, opacity }: ShownText): boolean =>
  opacity < 1 &&
  (opacity >= leastDimmedOpacity || owner.closest('[style*=opacity]') !== null) &&
  (inkOf(owner, style, 1)?.contrast ?? 0) >= leastContrast;

/** A tag has the colour that a user gave it, and a spoiler that of its own letters. */
const isChip = (owner: Element): boolean =>
  !owner.matches('button,[role=button]') && getComputedStyle(owner).backgroundColor !== 'rgba(0, 0, 0, 0)';

const hexOf = (colour: number[]): string =>
  `#${colour
    .slice(0, 3)
    .map((level) => Math.round(level).toString(16).padStart(2, '0'))
    .join('')}`;

type Backdrop = 'plain' | 'painted' | 'picture';

function backdropOf({ owner, style, area }: ShownText): Backdrop {
  if (!mayStandOut(owner, style, area)) return 'plain';
  return mayBeOnPicture(owner, area) ? 'picture' : 'painted';
}

export function faintMarks(drafts: Draft[], texts: ShownText[], { stateOf, partyOf }: Markup): PageMark[] {
  const marks: Record<'plain' | 'painted', PageMark[]> = { plain: [], painted: [] };
  const looks = new Map<string, Backdrop[]>();
  for (const text of texts) {
    const { owner, style, area, view, opacity } = text;
    const ink = inkOf(owner, style, opacity);
    if (!ink || ink.contrast >= leastContrast || isInactive(text) || isSkeleton(text) || isDimmed(text)) continue;
    const [detail, markup] = [ink.colours.map(hexOf).join(' on '), markupOf(owner)];
    const backdrops = looks.get(detail + markup) ?? [];
    if (looks.size >= mostColours && backdrops.length === 0) continue;
    if (backdrops.length < closerLooksPerColour) backdrops.push(backdropOf(text));
    looks.set(detail + markup, backdrops);
    const needsPixels = backdrops.includes('painted');
    const kept = marks[needsPixels ? 'painted' : 'plain'];
    if (backdrops.includes('picture') || kept.length === mostMarks || !isInSight(text)) continue;
    const said = refOfText(drafts, text);
    // A busy button hides its label so.
    const control = said ? undefined : refOfControl(drafts, text);
    const [seen, behind] = ink.colours;
    const hasHue = seen.some((level, at) => Math.abs(level - (behind[at] ?? 0)) > otherHue);
    const mayBeMeant = ink.contrast >= palestChosen || isChip(owner) || needsPixels || control !== undefined;
    kept.push({
      ...{ kind: MarkKind.MARK_FAINT, bounds: boundsOf(intersect(area, view)), ref: said ?? control, markup, detail },
      ...{ extent: ink.contrast, parties: [partyOf(owner)], needsPixels },
      ...(mayBeMeant && { mayBeMeant, state: hasHue ? '' : stateOf(owner) }),
    });
  }
  return [...marks.plain, ...marks.painted];
}

/** The middle of each line, where its letters are. Text that is turned has a box much larger than itself. */
function lettersOf({ node, view, style }: ShownText): Area[] {
  range.selectNodeContents(node);
  const tallest = Number.parseFloat(style.fontSize) * 2;
  return [...range.getClientRects()]
    .filter(({ height }) => height <= tallest)
    .map(({ left, top, right, bottom, height }) =>
      intersect({ left, right, top: top + height / 4, bottom: bottom - height / 4 }, view),
    );
}

function clashOf(a: ShownText, b: ShownText): Area | undefined {
  const letterPx = Math.min(...[a, b].map(({ style }) => Number.parseFloat(style.fontSize)));
  const leastDepth = a === b ? 1 : letterPx / 6;
  const [lines, others] = [lettersOf(a), lettersOf(b)];
  // A line that ends in "…" has two boxes.
  const rivalsOf = (line: Area): Area[] => (a === b ? others.filter(({ top }) => top > line.top) : others);
  return lines
    .flatMap((line) => rivalsOf(line).map((other) => intersect(line, other)))
    .find(({ left, top, right, bottom }) => right - left >= letterPx * 0.6 && bottom - top >= leastDepth);
}

/** Whether both texts are drawn there, with nothing between or above them. */
function bothShow(a: ShownText, b: ShownText, clash: Area): boolean {
  const at = centreOf(clash);
  const hit = elementAt(at.x, at.y);
  const shows = ({ owner, style, opacity }: ShownText, other: ShownText): boolean =>
    hit !== undefined &&
    !hides(hit, owner, at) &&
    !(style.pointerEvents === 'none' && hides(owner, other.owner)) &&
    (inkOf(owner, style, opacity)?.contrast ?? (style.color === 'rgba(0, 0, 0, 0)' ? 1 : 21)) >
      // A watermark is pale, and lets presses through.
      (style.pointerEvents === 'none' ? leastContrast : 1.3) &&
    !apartFrom(owner, other.owner).some(floats);
  return shows(a, b) && shows(b, a);
}

/** It is not there to be read: it is blurred, pale or hidden from screen readers. */
const isScenery = ({ owner, style, opacity }: ShownText, other: ShownText): boolean =>
  (inkOf(owner, style, opacity)?.contrast ?? leastContrast) < leastContrast ||
  apartFrom(owner, other.owner).some(
    (one) => one.matches('[aria-hidden=true]') || getComputedStyle(one).filter.includes('blur'),
  );

/** Its lines are so close that they may run into each other. */
const isCramped = ({ style }: ShownText): boolean =>
  Number.parseFloat(style.lineHeight) < Number.parseFloat(style.fontSize) / 2;

export function overlapMarks(drafts: Draft[], texts: ShownText[], { stateOf, partyOf }: Markup): PageMark[] {
  const marks: PageMark[] = [];
  const sorted = texts
    .filter(({ owner }) => owner instanceof HTMLElement)
    .map((text) => ({ text, box: intersect(text.area, text.view) }))
    .sort((a, b) => a.box.top - b.box.top);
  let pairs = 0;
  for (const [at, { text: a, box }] of sorted.entries()) {
    for (let next = isCramped(a) ? at : at + 1; next < sorted.length; next++) {
      const { text: b, box: other } = sorted[next] as (typeof sorted)[number];
      if (other.top >= box.bottom - 4) break;
      if (Math.min(box.right, other.right) - Math.max(box.left, other.left) < 4 || a.layer !== b.layer) continue;
      if (++pairs > mostPairs || marks.length === mostMarks) return marks;
      // A copy of a text is its shadow, or an editor's highlight.
      const clash = (a === b || a.node.data.trim() !== b.node.data.trim()) && clashOf(a, b);
      if (!clash || !bothShow(a, b, clash)) continue;
      const scenery = isScenery(a, b) ? a : isScenery(b, a) ? b : undefined;
      const isPile = arePiled(a.owner, b.owner);
      marks.push({
        kind: MarkKind.MARK_OVERLAP,
        bounds: boundsOf(union(box, other)),
        ref: refOfText(drafts, a) ?? refOfControl(drafts, a),
        otherRef: refOfText(drafts, b) ?? refOfControl(drafts, b),
        markup: [markupOf(a.owner), markupOf(b.owner)].sort().join(' and '),
        parties: [partyOf(a.owner), partyOf(b.owner)],
        mayBeMeant: isPile || scenery !== undefined,
        state: scenery && !isPile ? stateOf(scenery.owner) : '',
        extent: (clash.right - clash.left) / Math.min(box.right - box.left, other.right - other.left),
      });
    }
  }
  return marks;
}
