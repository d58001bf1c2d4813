// Tells nameless icons apart by what they draw. Unlike a hash of pixels, this survives hover, focus and pixel ratio.
import { squeeze } from './draft.ts';

const shapeAttributes = ['d', 'points', 'href', 'xlink:href', 'src', 'cx', 'cy', 'r', 'x1', 'y1', 'x2', 'y2'];
const mostParts = 30;

function styleMarks(style: CSSStyleDeclaration): string[] {
  const image = style.backgroundImage !== 'none' ? `${style.backgroundImage} ${style.backgroundPosition}` : '';
  return [image, style.maskImage, style.content].filter((mark) => mark && !['none', 'normal', '""'].includes(mark));
}

function marksOf(element: Element): string[] {
  if (element instanceof SVGElement) return shapeAttributes.map((name) => element.getAttribute(name) ?? '');
  const styles = [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  return [element.getAttribute('src') ?? '', ...styles.flatMap(styleMarks)];
}

// FNV-1a; the Web Crypto API is asynchronous, and absent on plain http.
export function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value >>> 0).toString(16).padStart(8, '0');
}

function partsOf(element: Element): Element[] {
  return [element, ...element.querySelectorAll('*')].slice(0, mostParts);
}

export function pictureOf(element: Element): string | undefined {
  const marks = [...partsOf(element).flatMap(marksOf), squeeze(element.textContent ?? '')].filter(Boolean);
  return marks.length > 0 ? hash(marks.join('|').replaceAll(location.origin, '')) : undefined;
}

export function hintOf(element: Element): string | undefined {
  const clues = partsOf(element).flatMap((part) =>
    ['id', 'name', 'class'].map((name) => part.getAttribute(name) ?? ''),
  );
  return squeeze(clues.join(' ')).slice(0, 60) || undefined;
}
