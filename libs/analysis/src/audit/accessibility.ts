import { type Element, type Screen, Visibility } from '@qa-agent/proto';
import { centreOf, isControl, labelOf, quote } from '@qa-agent/screen';
import sharp from 'sharp';
import { type Flaw, inView } from './finding.ts';

type ElementFlaw = Flaw & { element: Element };

// WCAG 2.2, criterion 2.5.8.
const leastTargetPx = 24;
// WCAG asks 4.5 of small text. Thin strokes in a JPEG read lighter than they are, so only clear cases are reported.
const leastContrast = 2.5;
const namedRoles = new Set([
  'button',
  'link',
  'textbox',
  'searchbox',
  'combobox',
  'checkbox',
  'radio',
  'switch',
  'slider',
  'tab',
  'menuitem',
]);

const inWords = (element: Element): string => `${element.role} ${quote(labelOf(element) || element.hint, 60)}`;

export function namelessControls({ elements }: Screen): ElementFlaw[] {
  return elements
    .filter((element) => namedRoles.has(element.role) && isControl(element) && !labelOf(element) && !element.tooltip)
    .map((element) => ({
      rule: 'control-name',
      message: `a ${element.role} has no name for a screen reader to say (${element.hint || element.picture || 'no markup'})`,
      element,
      bounds: inView(element),
    }));
}

function distance(from: Element, to: Element): number {
  const [a, b] = [centreOf(from.bounds), centreOf(to.bounds)];
  const gap = (along: number, size = 0): number => Math.max(0, Math.abs(along) - size / 2);
  return Math.hypot(gap(a.x - b.x, to.bounds?.width), gap(a.y - b.y, to.bounds?.height));
}

/** The criterion excuses a small target with room around it, a link in a sentence, and the browser's own controls. */
export function smallTargets({ elements }: Screen): ElementFlaw[] {
  const targets = elements.filter(
    (element) => element.visibility === Visibility.IN_VIEW && namedRoles.has(element.role) && !element.disabled,
  );
  const isExcused = ({ role, parent }: Element): boolean =>
    role === 'checkbox' || role === 'radio' || elements[parent]?.role === 'text';
  return targets
    .filter(
      (element) =>
        !isExcused(element) && Math.min(element.bounds?.width ?? 0, element.bounds?.height ?? 0) < leastTargetPx,
    )
    .filter((element) =>
      targets.some(
        (other) => other !== element && distance(element, other) > 0 && distance(element, other) < leastTargetPx / 2,
      ),
    )
    .map((element) => ({
      rule: 'target-size',
      message: `${inWords(element)} is ${element.bounds?.width}x${element.bounds?.height} px, and close to another target`,
      element,
      bounds: inView(element),
    }));
}

const linear = Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

export async function faintTexts(screen: Screen, jpeg: Uint8Array): Promise<ElementFlaw[]> {
  const { data, info } = await sharp(jpeg).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const scale = info.width / screen.width;
  const luminanceAt = (x: number, y: number): number => {
    const [r = 0, g = 0, b = 0] = [0, 1, 2].map((channel) => linear[data[(y * info.width + x) * 3 + channel] ?? 0]);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  return screen.elements.flatMap((element) => {
    const { bounds, text, visibility, disabled, moving, parent } = element;
    // Masked secrets are one colour, and disabled or fading text is meant to be faint.
    const isMeant =
      disabled ||
      moving ||
      screen.elements[parent]?.disabled ||
      screen.elements[parent]?.revision ||
      text.includes('${secret.');
    if (!bounds || visibility !== Visibility.IN_VIEW || !/[\p{L}\p{N}]{3}/u.test(text) || isMeant) return [];
    const [left, top, right, bottom] = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height].map(
      (edge) => Math.round(edge * scale),
    ) as [number, number, number, number];
    if (left < 0 || top < 0 || right > info.width || bottom > info.height) return [];
    let [darkest, lightest] = [1, 0];
    for (let y = top; y < bottom && (lightest + 0.05) / (darkest + 0.05) < leastContrast; y++) {
      for (let x = left; x < right; x++)
        [darkest, lightest] = [Math.min(darkest, luminanceAt(x, y)), Math.max(lightest, luminanceAt(x, y))];
    }
    const contrast = (lightest + 0.05) / (darkest + 0.05);
    // With no difference at all, the tree and the screenshot are of different moments.
    const isFaint = contrast > 1.05 && contrast < leastContrast;
    return isFaint
      ? {
          rule: 'contrast',
          message: `${inWords(element)} is too faint: its contrast is under ${leastContrast} to 1, where WCAG asks for 4.5`,
          element,
          bounds,
        }
      : [];
  });
}
