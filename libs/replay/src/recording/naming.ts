// Names an element that a person pointed at. Each name is tried with the matcher that a replay will use.
import { create } from '@bufbuild/protobuf';
import { Affordance, Grouping, type Locator, LocatorSchema, type Screen } from '@qa-agent/proto';
import {
  ancestorsOf,
  elementAt,
  type Found,
  findByLabel,
  isInside,
  type Purpose,
  signatureOf,
  subtreeOf,
} from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';

const longestName = 120;
const kindWords = ['checkbox', 'radio', 'switch', 'button', 'link', 'field', 'list'];

/** Nested elements that say the same, and links to one page, are one to the matcher. */
export function isSameElement(screen: Screen, index: number, found: Found): boolean {
  if (found.index === undefined) return false;
  const { link } = elementAt(screen, index);
  const isNested = isInside(screen, found.index, index) || isInside(screen, index, found.index);
  return isNested || (link !== '' && elementAt(screen, found.index).link === link);
}

/** Texts for `in`, best first, where "" is none. A row is named even while it is alone, or any later row would do. */
export function scopesFor(screen: Screen, index: number): string[] {
  const { item, section, dialog = '' } = signatureOf(screen, index);
  const titles = ancestorsOf(screen, index)
    .filter((at) => ![Grouping.GROUPING_UNSPECIFIED, Grouping.PAGE].includes(elementAt(screen, at).grouping))
    .flatMap((at) => {
      const heading = subtreeOf(screen, at).find((part) => elementAt(screen, part).role === 'heading');
      return [elementAt(screen, at).name, screen.elements[heading ?? -1]?.text ?? ''];
    });
  const wider = [display(section), display(dialog), ...titles].filter(Boolean);
  return [...new Set([...item.map(display), '', ...wider])].filter((text) => text.length <= longestName);
}

/** Undefined if no label tells the element from the others. */
export function labelFor(screen: Screen, index: number, purpose: Purpose): Locator | undefined {
  const { text, name, placeholder, tooltip, accepts } = elementAt(screen, index);
  const own = accepts.includes(Affordance.SELECTABLE) ? [name, text] : [text, name, placeholder, tooltip];
  const labels = own.map((label) => label.trim()).filter((label) => label && label.length <= longestName);
  for (const within of scopesFor(screen, index)) {
    const label = [...labels, ...(within ? kindWords : [])].find((one) =>
      isSameElement(screen, index, findByLabel(screen, one, within, purpose)),
    );
    if (label) return create(LocatorSchema, { label: literal(label), within: literal(within) });
  }
  return undefined;
}
