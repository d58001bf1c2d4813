// Decides whether text stands out from what is behind it. Where that cannot be known, the text counts as readable.
import { type Area, overlaps } from './clipping.ts';
import { childrenOf, contains, parentOf, selfAndAncestors } from './flat-tree.ts';

type Colour = [red: number, green: number, blue: number, alpha: number];

const white: Colour = [255, 255, 255, 1];
const faintest = 0.05;
// Out of 255, in each channel.
const leastDifference = 8;
// Each closer look reads the place of every element.
const mostCloserLooks = 50;
const drawn = 'img,picture,video,canvas,svg,iframe,object,embed';

let backdrops = new Map<Element, Colour | undefined>();
let boxes: [Element, Area][] | undefined;
let closerLooks = 0;

export function forgetPaint(): void {
  [backdrops, boxes, closerLooks] = [new Map(), undefined, 0];
}

const parsed = new Map<string, Colour>();
let palette: OffscreenCanvasRenderingContext2D | null | undefined;

function colourOf(css: string): Colour {
  const plain = /^rgba?\(([\d.]+), ([\d.]+), ([\d.]+)(?:, ([\d.]+))?\)$/.exec(css);
  if (plain) return [Number(plain[1]), Number(plain[2]), Number(plain[3]), Number(plain[4] ?? 1)];
  const known = parsed.get(css);
  if (known) return known;
  // The browser converts the other colour spaces.
  palette ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  palette?.clearRect(0, 0, 1, 1);
  if (palette) palette.fillStyle = css;
  palette?.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 255] = palette?.getImageData(0, 0, 1, 1).data ?? [];
  const colour: Colour = [red, green, blue, alpha / 255];
  parsed.set(css, colour);
  return colour;
}

function over([red, green, blue, alpha]: Colour, below: Colour): Colour {
  const mix = (top: number, bottom: number): number => top * alpha + bottom * (1 - alpha);
  return [mix(red, below[0]), mix(green, below[1]), mix(blue, below[2]), 1];
}

/** A frame shows its parent through, and a dark scheme has a colour of the browser's own. */
const canvasColour = (): Colour | undefined =>
  window === top &&
  !getComputedStyle(document.documentElement).colorScheme.includes('dark') &&
  !document.querySelector('meta[name=color-scheme][content*=dark]')
    ? white
    : undefined;

/** The colour that the element and its ancestors paint, unless one of them paints a picture. */
function backdropOf(element: Element, known?: CSSStyleDeclaration): Colour | undefined {
  if (backdrops.has(element)) return backdrops.get(element);
  const style = known ?? getComputedStyle(element);
  const own = colourOf(style.backgroundColor);
  const parent = parentOf(element);
  const below = own[3] === 1 ? own : parent ? backdropOf(parent) : canvasColour();
  const backdrop = below && style.backgroundImage === 'none' ? over(own, below) : undefined;
  backdrops.set(element, backdrop);
  return backdrop;
}

/** Whether the element draws a box: a fill, a border or a ring. */
export function isBoxed(element: Element): boolean {
  const { backgroundColor, borderBottomWidth, borderBottomColor, boxShadow } = getComputedStyle(element);
  const hasBorder = Number.parseFloat(borderBottomWidth) > 0 && colourOf(borderBottomColor)[3] > 0;
  return hasBorder || colourOf(backgroundColor)[3] > 0 || boxShadow !== 'none';
}

const luminanceOf = ([red, green, blue]: Colour): number =>
  0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2 + 0.05;

/** The colour in which a text shows, and the one behind it. Undefined if either is unknown, or the text is meant to be unseen. */
export function inkOf(
  owner: Element,
  style: CSSStyleDeclaration,
  opacity: number,
): { contrast: number; colours: [Colour, Colour] } | undefined {
  const backdrop = owner instanceof HTMLElement ? backdropOf(owner, style) : undefined;
  const [red, green, blue, alpha] = colourOf(style.webkitTextFillColor || style.color);
  if (!backdrop || alpha < faintest) return undefined;
  const seen = over([red, green, blue, alpha * opacity], backdrop);
  const ratio = luminanceOf(seen) / luminanceOf(backdrop);
  return { contrast: Math.max(ratio, 1 / ratio), colours: [seen, backdrop] };
}

/** As WCAG has it, from 1 to 21. An unknown backdrop is taken to be the opposite of the ink. */
export function contrastOf(element: Element): number {
  const ink = colourOf(getComputedStyle(element).color);
  const backdrop = backdropOf(element) ?? (luminanceOf(ink) > 0.7 ? [0, 0, 0, 1] : white);
  const ratio = luminanceOf(over(ink, backdrop)) / luminanceOf(backdrop);
  return Math.max(ratio, 1 / ratio);
}

function hasDecoration(element: Element): boolean {
  return ['::before', '::after'].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return style.content !== 'none' && style.display !== 'none' && (hasFill(style) || style.content.includes('url('));
  });
}

function hasFill({
  backgroundColor,
  backgroundImage,
  backdropFilter,
  boxShadow,
  borderTopWidth,
  borderLeftWidth,
}: CSSStyleDeclaration): boolean {
  const isShape = Math.max(Number.parseFloat(borderTopWidth), Number.parseFloat(borderLeftWidth)) > 8;
  return (
    colourOf(backgroundColor)[3] > 0 ||
    backgroundImage !== 'none' ||
    backdropFilter !== 'none' ||
    boxShadow.includes('inset') ||
    isShape
  );
}

function allBoxes(): [Element, Area][] {
  const found: [Element, Area][] = [];
  const stack: Node[] = [document.documentElement];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (!(node instanceof Element)) continue;
    found.push([node, node.getBoundingClientRect()]);
    for (const child of childrenOf(node)) stack.push(child);
  }
  return found;
}

/** Whether something other than the ancestors' plain colours may lie behind the text, or change how it is drawn. */
export function mayStandOut(owner: Element, style: CSSStyleDeclaration, area: Area): boolean {
  if (style.textShadow !== 'none' || Number.parseFloat(style.webkitTextStrokeWidth) > 0) return true;
  if (++closerLooks > mostCloserLooks) return true;
  const ancestors = [...selfAndAncestors(owner)];
  const painter = ancestors.find((ancestor) => colourOf(getComputedStyle(ancestor).backgroundColor)[3] === 1);
  const isBacked = painter !== undefined && painter !== document.body && painter !== document.documentElement;
  // Text may stick out of the box whose colour it shares.
  if (isBacked && !overlaps(painter.getBoundingClientRect(), area)) return true;
  const inFront = painter ? ancestors.slice(0, ancestors.indexOf(painter) + 1) : ancestors;
  const isAltered = (ancestor: Element): boolean => {
    const { filter, mixBlendMode, backdropFilter, boxShadow } = getComputedStyle(ancestor);
    return (
      filter !== 'none' ||
      mixBlendMode !== 'normal' ||
      backdropFilter !== 'none' ||
      boxShadow.includes('inset') ||
      hasDecoration(ancestor)
    );
  };
  if (inFront.some(isAltered)) return true;
  boxes ??= allBoxes();
  const chain = new Set(ancestors);
  return boxes.some(
    ([other, box]) =>
      overlaps(box, area) &&
      !chain.has(other) &&
      (other.matches(drawn) || hasFill(getComputedStyle(other)) || hasDecoration(other)),
  );
}

/** Whether a picture may lie behind the text. One that is late, or is another, would leave the text faint through no fault of a style. */
export function mayBeOnPicture(owner: Element, area: Area): boolean {
  const ancestors = [...selfAndAncestors(owner)];
  const painter = ancestors.find((ancestor) => colourOf(getComputedStyle(ancestor).backgroundColor)[3] === 1);
  const isPicture = (element: Element): boolean =>
    element.matches(drawn) ||
    [null, '::before', '::after'].some((part) => getComputedStyle(element, part).backgroundImage.includes('url('));
  boxes ??= allBoxes();
  return boxes.some(
    ([other, box]) => overlaps(box, area) && (!painter || contains(painter, other)) && isPicture(other),
  );
}

/** `owner` is the element whose `style` draws the text. */
export function isReadable(owner: Element, style: CSSStyleDeclaration, area: Area): boolean {
  if (style.visibility !== 'visible') return false;
  const ink = colourOf(style.webkitTextFillColor || style.color);
  if (ink[3] < faintest)
    return [...selfAndAncestors(owner)].some((one) => getComputedStyle(one).backgroundClip === 'text');
  // A drawing has fills and shapes of its own.
  const backdrop = owner instanceof HTMLElement ? backdropOf(owner, style) : undefined;
  if (!backdrop) return true;
  const seen = over(ink, backdrop);
  const differs = seen.some((channel, at) => Math.abs(channel - (backdrop[at] ?? 0)) >= leastDifference);
  return differs || mayStandOut(owner, style, area);
}
