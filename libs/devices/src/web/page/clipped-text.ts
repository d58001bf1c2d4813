// Finds text that does not fit. What is hidden whole, can be scrolled to, or is meant to end in "…" does not count.
import { parentOf } from './flat-tree.ts';
import { isBoxed } from './ink.ts';
import { type Spot, spotOf } from './survey-spot.ts';

// A box further out is a carousel or a viewport of the app's own, which is meant to show a part.
const mostLevels = 3;
const buttons = 'button,[role=button],[role=tab],[role=menuitem]';
const range = new Range();

const overflows = (box: Element): boolean =>
  box.clientWidth > 2 &&
  box.clientHeight > 2 &&
  (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1);

function sticksOut(node: Text, box: Element, fontSize: number): { sideways: boolean; downwards: boolean } {
  const { left, right, top, bottom } = box.getBoundingClientRect();
  range.selectNodeContents(node);
  const lines = [...range.getClientRects()];
  const shows = lines.some((line) => line.right > left && line.left < right && line.bottom > top && line.top < bottom);
  // A line's box is taller than its letters.
  return {
    sideways: shows && lines.some((line) => Math.max(left - line.left, line.right - right) > fontSize / 3),
    downwards: shows && lines.some((line) => Math.max(top - line.top, line.bottom - bottom) > line.height / 3),
  };
}

/** The first lines of a longer text, which fade out or have a control to show the rest. */
function isExcerpt(box: Element, fontSize: number): boolean {
  if (box.clientHeight < fontSize * 2.4) return false;
  const [next, last] = [box.nextElementSibling, box.lastElementChild];
  const ends = [getComputedStyle(box, '::after'), ...[next, last].flatMap((one) => (one ? getComputedStyle(one) : []))];
  if (ends.some(({ backgroundImage }) => backgroundImage.includes('gradient('))) return true;
  const isUnfolder = next?.matches('a,button,[role=button]') && getComputedStyle(box).maxHeight !== 'none';
  return Boolean(isUnfolder || next?.matches('[aria-expanded=false],:has(> [aria-expanded=false])'));
}

/** Its width is a figure, whatever room its caption needs. */
const isGauge = (box: Element): boolean =>
  box.closest('[role=progressbar],[role=meter]') !== null ||
  (box instanceof HTMLElement && /^\d\d?(\.\d+)?%$/.test(box.style.width) && isBoxed(box));

function howItIsCut(node: Text, owner: Element, box: Element): string | undefined {
  const style = getComputedStyle(box);
  const isShown = owner.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  if (!isShown || box.scrollLeft || box.scrollTop || box.getAnimations({ subtree: true }).length > 0) return undefined;
  const fontSize = Number.parseFloat(getComputedStyle(owner).fontSize);
  const { sideways, downwards } = sticksOut(node, box, fontSize);
  const hides = (overflow: string): boolean => overflow === 'hidden' || overflow === 'clip';
  if (style.overflow === 'visible')
    return box.matches(buttons) && (sideways || downwards) ? 'spills out of its button' : undefined;
  if (!(sideways && hides(style.overflowX)) && !(downwards && hides(style.overflowY))) return undefined;
  if (sideways ? isGauge(box) : isExcerpt(box, fontSize)) return undefined;
  const isMeant = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none' || style.maskImage !== 'none';
  if (!isMeant) return 'is cut off';
  // A title or a name may be too long for any design. A button's own wording may not.
  return owner.closest(`${buttons},label`) && !owner.closest('[title]') ? 'is cut short' : undefined;
}

interface Cut {
  node: Text;
  box: Element;
  how: string;
}

/** One for each box that cuts any. */
export function cutsAmong(texts: Text[]): Cut[] {
  const verdicts = new Map<Element, boolean>();
  const cuts = new Map<Element, Cut>();
  for (const node of texts) {
    const owner = node.parentElement;
    let box: Element | undefined = owner ?? undefined;
    for (let level = 0; owner && box && box !== document.body && level < mostLevels; level++, box = parentOf(box)) {
      if (!verdicts.has(box)) verdicts.set(box, overflows(box));
      if (!verdicts.get(box)) continue;
      const how = howItIsCut(node, owner, box);
      if (how && !cuts.has(box)) cuts.set(box, { node, box, how });
      if (getComputedStyle(box).overflow !== 'visible') break;
    }
  }
  return [...cuts.values()];
}

export function clippedTexts(texts: Text[]): Spot[] {
  return cutsAmong(texts).map(({ node, box, how }) => spotOf(box, how, node.data));
}
