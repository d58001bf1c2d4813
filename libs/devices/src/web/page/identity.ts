// What an element is known by in any language. Each mark is a hash, so no attribute can leak a secret.
import type { FrameElement } from './api.ts';
import { hash } from './picture.ts';
import { sideIn } from './side.ts';

const testIds = ['data-testid', 'data-test-id', 'data-test', 'data-qa', 'data-cy'];
// A number in an id may be a position, which another alphabet or direction changes.
const isGenerated = (name: string): boolean => /[\d:«]/.test(name);
const passing =
  /active|focus|hover|selected|current|open|dirty|pristine|touched|valid|enter|leave|show|visible|ltr|rtl|\b(odd|even|first|last|row\d)\b/i;
const deepest = 40;

function testIdOf(element: Element): string {
  const [id = ''] = testIds.flatMap((name) => element.getAttribute(name) ?? []);
  return id.replace(/\d+/g, '0');
}

function idOf(element: Element): string {
  const id = element.getAttribute('id') ?? '';
  return isGenerated(id) ? '' : id;
}

const classesOf = (element: Element | null): string =>
  [...(element?.classList ?? [])]
    .filter((name) => !passing.test(name))
    .sort()
    .join(' ');

function placeOf(element: Element): string {
  const parts: string[] = [];
  for (let at = element.parentElement; at && parts.length < deepest; at = at.parentElement)
    parts.push(`${at.localName}#${testIdOf(at) || idOf(at)}`);
  return parts.join();
}

function iconOf(element: Element): string {
  const icon = element.querySelector('svg path, svg use, img');
  return ['d', 'href', 'xlink:href', 'src'].flatMap((name) => icon?.getAttribute(name) ?? []).join();
}

export function identityOf(element: Element, isControl: boolean): Pick<FrameElement, 'marks' | 'optionMarks'> {
  const attribute = (name: string): string => element.getAttribute(name) ?? '';
  // A submit button's value is its label, and a field's is its data.
  const hasKey = element.matches('button, option, input[type=radio], input[type=checkbox]');
  const icon = isControl ? iconOf(element) : '';
  const marks = {
    test: testIdOf(element),
    id: idOf(element),
    name: attribute('name') || attribute('for') || attribute('formaction'),
    value: (hasKey ? attribute('value') : '') || attribute('data-value') || attribute('data-action'),
    icon,
    style: [element.localName, attribute('type'), classesOf(element) || classesOf(element.parentElement)].join(),
    side: sideIn(attribute('class'), icon !== ''),
    place: placeOf(element),
  };
  return {
    marks: Object.entries(marks).flatMap(([kind, mark]) => (mark ? `${kind}:${hash(mark)}` : [])),
    optionMarks:
      element instanceof HTMLSelectElement
        ? [...element.options].map((option) => (option.hasAttribute('value') ? hash(option.value) : ''))
        : undefined,
  };
}
