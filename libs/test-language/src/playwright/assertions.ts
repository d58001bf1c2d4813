// Facts as Playwright's assertions.
import { create } from '@bufbuild/protobuf';
import { type Fact, FactKind, FactSchema, LocatorSchema } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { Untranslatable, type Writer } from './code.ts';
import { refuseUnknownFields } from './known-fields.ts';
import { checkPicking, locate, naming } from './locators.ts';

const plainStates: Record<string, string> = {
  enabled: 'toBeEnabled',
  disabled: 'toBeDisabled',
  focused: 'toBeFocused',
};

function matcherFor({ kind, value, picking }: Fact, write: Writer): string {
  const nth = picking?.nth || 1;
  if (kind === FactKind.HAS_COUNT) return `toBe(Number(${write(value)}))`;
  return kind === FactKind.SHOWS ? `toBeGreaterThan(${nth - 1})` : nth > 1 ? `toBeLessThan(${nth})` : 'toBe(0)';
}

/** For a text that may be the message of a dialog, which Playwright has answered by then. */
export function assertionBeforeDialog({ text }: Fact, messageSlot: string, write: Writer): string {
  const what = `words(${write(text)})`;
  return `await expect.poll(async () => ${what}.test(${messageSlot} ?? '') || (await timesShown(page, ${what})) > 0).toBe(true);`;
}

export function assertion(fact: Fact, write: Writer): string {
  const { kind, text, within, value, wholeText, picking } = fact;
  if (kind === FactKind.RELATES) throw new Untranslatable(`the check that ${display(text)} has no equal in Playwright`);
  const known = ['kind', 'text', 'within', 'value', 'fresh', 'wholeText', 'wholeWithin', 'matched', 'picking'] as const;
  refuseUnknownFields(FactSchema, fact, [...known]);
  checkPicking(picking);
  const element = create(LocatorSchema, { label: text, within, picking });
  switch (kind) {
    case FactKind.SHOWS:
    case FactKind.LACKS:
    case FactKind.HAS_COUNT: {
      const what = picking?.labelSelects
        ? naming(text, true, write)
        : `${wholeText ? 'whole' : 'words'}(${write(text)})`;
      const place = within && `, ${naming(within, picking?.withinSelects, write)}`;
      // What is absent, or counted, on a page that still waits for its data says nothing.
      const wait = kind === FactKind.SHOWS ? '' : 'await settled(page); ';
      return `${wait}await expect.poll(() => timesShown(page, ${what}${place})).${matcherFor(fact, write)};`;
    }
    case FactKind.HAS_VALUE:
      return `await expect.poll(() => ${locate('read', element, write)}).toMatch(whole(${write(value)}));`;
    case FactKind.HAS_STATE: {
      const control = `await ${locate('control', element, write)}`;
      return plainStates[value]
        ? `await expect(${control}).${plainStates[value]}();`
        : `await expect.poll(async () => hasState(${control}, ${write(value)})).toBe(true);`;
    }
    case FactKind.AT_ROUTE:
      return `await expect.poll(() => isAt(${write(text)})(new URL(tab(page).url()))).toBe(true);`;
    default:
      throw new Untranslatable('its check has no equal in Playwright');
  }
}
