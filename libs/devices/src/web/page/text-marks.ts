// Text that cannot be read: cut off, under another text, or too faint.
import { MarkKind } from '@qa-agent/proto';
import type { PageMark } from './api.ts';
import { cutsAmong } from './clipped-text.ts';
import { type Area, intersect, union } from './clipping.ts';
import type { Draft } from './draft.ts';
import { elementAt } from './flat-tree.ts';
import { inkOf, mayStandOut } from './ink.ts';
import { apartFrom, boundsOf, floats, markupOf, mostMarks, refOfText, sizeOf } from './marks.ts';
import { hides } from './occlusion.ts';
import type { ShownText } from './shown-texts.ts';

// WCAG asks for 4.5. Only clear cases are marked.
const leastContrast = 2.5;
const closerLooksPerColour = 2;
const mostPairs = 300;
const inactive = ':disabled,[disabled],[aria-disabled=true],[inert],[aria-busy=true],[class*=disabled i]';
const skeletons = '[class*=skeleton i],[class*=placeholder i],[class*=shimmer i],[aria-hidden=true]';
const leastDimmedOpacity = 0.25;
const range = new Range();

function isInSight({ owner, area, view }: ShownText): boolean {
  const { left, top, right, bottom } = intersect(area, view);
  const hit = elementAt((left + right) / 2, (top + bottom) / 2);
  return hit !== undefined && !hides(hit, owner);
}

export function cutMarks(drafts: Draft[], texts: ShownText[]): PageMark[] {
  const cuts = cutsAmong(texts.map(({ node }) => node)).slice(0, mostMarks);
  return cuts.flatMap(({ node, box, how }) => {
    const text = texts.find((one) => one.node === node);
    if (!text || !isInSight(text)) return [];
    const frame = box.getBoundingClientRect();
    const extent = 1 - sizeOf(intersect(text.area, frame)) / sizeOf(text.area);
    const [bounds, ref] = [boundsOf(intersect(text.area, text.view)), refOfText(drafts, text)];
    return { kind: MarkKind.MARK_CUT, bounds, ref, markup: markupOf(box), detail: how, extent };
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

const hexOf = (colour: number[]): string =>
  `#${colour
    .slice(0, 3)
    .map((level) => Math.round(level).toString(16).padStart(2, '0'))
    .join('')}`;

export function faintMarks(drafts: Draft[], texts: ShownText[]): PageMark[] {
  const marks: PageMark[] = [];
  const looks = new Map<string, boolean[]>();
  for (const text of texts) {
    const { owner, style, area, view, opacity } = text;
    const ink = inkOf(owner, style, opacity);
    if (!ink || ink.contrast >= leastContrast || isInactive(text) || isSkeleton(text) || isDimmed(text)) continue;
    const [detail, markup] = [ink.colours.map(hexOf).join(' on '), markupOf(owner)];
    const earlier = looks.get(detail + markup) ?? [];
    if (earlier.length < closerLooksPerColour)
      looks.set(detail + markup, [...earlier, mayStandOut(owner, style, area)]);
    if (looks.get(detail + markup)?.includes(true) || !isInSight(text)) continue;
    const [bounds, ref] = [boundsOf(intersect(area, view)), refOfText(drafts, text)];
    if (marks.push({ kind: MarkKind.MARK_FAINT, bounds, ref, markup, detail, extent: ink.contrast }) === mostMarks)
      break;
  }
  return marks;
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
  const others = lettersOf(b);
  return lettersOf(a)
    .flatMap((line) => others.map((other) => intersect(line, other)))
    .find(({ left, top, right, bottom }) => right - left >= letterPx * 0.6 && bottom - top >= letterPx / 6);
}

/** Whether both texts are drawn there, with nothing between or above them. */
function bothShow(a: ShownText, b: ShownText, { left, top, right, bottom }: Area): boolean {
  const hit = elementAt((left + right) / 2, (top + bottom) / 2);
  const shows = ({ owner, style, opacity }: ShownText, other: ShownText): boolean =>
    hit !== undefined &&
    !hides(hit, owner) &&
    !(style.pointerEvents === 'none' && hides(owner, other.owner)) &&
    (inkOf(owner, style, opacity)?.contrast ?? (style.color === 'rgba(0, 0, 0, 0)' ? 1 : 21)) >
      // A watermark is pale, and lets presses through.
      (style.pointerEvents === 'none' ? leastContrast : 1.3) &&
    !apartFrom(owner, other.owner).some(floats);
  return shows(a, b) && shows(b, a);
}

export function overlapMarks(drafts: Draft[], texts: ShownText[]): PageMark[] {
  const marks: PageMark[] = [];
  const sorted = texts
    .filter(({ owner }) => owner instanceof HTMLElement)
    .map((text) => ({ text, box: intersect(text.area, text.view) }))
    .sort((a, b) => a.box.top - b.box.top);
  let pairs = 0;
  for (const [at, { text: a, box }] of sorted.entries()) {
    for (let next = at + 1; next < sorted.length; next++) {
      const { text: b, box: other } = sorted[next] as (typeof sorted)[number];
      if (other.top >= box.bottom - 4) break;
      if (Math.min(box.right, other.right) - Math.max(box.left, other.left) < 4 || a.layer !== b.layer) continue;
      if (++pairs > mostPairs || marks.length === mostMarks) return marks;
      // A copy of a text is its shadow, or an editor's highlight.
      const clash = a.node.data.trim() !== b.node.data.trim() && clashOf(a, b);
      if (!clash || !bothShow(a, b, clash)) continue;
      marks.push({
        kind: MarkKind.MARK_OVERLAP,
        bounds: boundsOf(union(box, other)),
        ref: refOfText(drafts, a),
        otherRef: refOfText(drafts, b),
        markup: [markupOf(a.owner), markupOf(b.owner)].sort().join(' and '),
        extent: (clash.right - clash.left) / Math.min(box.right - box.left, other.right - other.left),
      });
    }
  }
  return marks;
}
