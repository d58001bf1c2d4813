import { type Flaw, inView } from '@qa-agent/bugs/languages';
import { type Element, type Screen, Visibility } from '@qa-agent/proto';
import { centreOf, isControl, labelOf, quote } from '@qa-agent/screen';

type ElementFlaw = Flaw & { element: Element };

// WCAG 2.2, criterion 2.5.8.
const leastTargetPx = 24;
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
