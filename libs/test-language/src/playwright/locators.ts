// Elements as calls of the finding helpers.
import { type Locator, LocatorSchema, type Picking, PickingSchema } from '@qa-agent/proto';
import { cssOf, parseSelector } from '@qa-agent/screen';
import { quoted, Untranslatable, type Writer } from './code.ts';
import { refuseUnknownFields } from './known-fields.ts';

/** Those that are ours, or by which Playwright may know the element otherwise. */
const ownRoles = ['clickable', 'text', 'group', 'file', 'canvas', 'frame', 'page'];

/** Words, or the selector that stands in their place. */
export function naming(text: string, isSelector: boolean | undefined, write: Writer): string {
  const selector = isSelector ? parseSelector(text) : undefined;
  return selector ? `(frame) => frame.locator(${write(cssOf(selector))})` : write(text);
}

export function checkPicking(picking: Picking | undefined): void {
  if (picking) refuseUnknownFields(PickingSchema, picking, ['labelSelects', 'withinSelects', 'nth']);
}

export type Finder = 'control' | 'field' | 'read';

export function locate(finder: Finder, locator: Locator, write: Writer, timeoutMs?: number): string {
  const { label, within, signature, offset, picking } = locator;
  if (offset) throw new Untranslatable('it acts on a point of a canvas');
  refuseUnknownFields(LocatorSchema, locator, ['label', 'within', 'signature', 'picking', 'sentence']);
  checkPicking(picking);
  const where: Record<string, string | number | undefined> = {
    in: within && naming(within, picking?.withinSelects, write),
    nth: picking?.nth,
    timeout: timeoutMs,
  };
  const { role = '', name, text, tooltip, picture, item = [], dialog, section = '', twin, twins = 0 } = signature ?? {};
  const words = label || name || text || tooltip || '';
  if (signature && !picking?.labelSelects) {
    if (!words && (picture || twins > 1 || ownRoles.includes(role)))
      throw new Untranslatable('its control has no name');
    // A section with no title is remembered by its role, in angle brackets.
    const landmark = /^<(\w+)>$/.exec(section)?.[1];
    const title = (landmark ? '' : section) || dialog;
    where.role = ownRoles.includes(role) ? undefined : quoted(role);
    if (item[0]) where.in = write(item[0]);
    where.near = title ? write(title) : landmark && `(frame) => frame.getByRole(${quoted(landmark)})`;
    if (twins > 1) where.nth = twin;
  }
  const options = Object.entries(where).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  const given = [
    'page',
    naming(words, picking?.labelSelects, write),
    options.length > 0 && `{ ${options.join(', ')} }`,
  ];
  return `${finder}(${given.filter(Boolean).join(', ')})`;
}
