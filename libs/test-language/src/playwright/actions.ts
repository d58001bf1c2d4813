// Actions and facts as Playwright's calls.
import { type Action, ActionKind, type Fact, FactKind, type Locator, type Picking } from '@qa-agent/proto';
import { cssOf, parseSelector } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { quoted, Untranslatable, type Writer } from './code.ts';

const ownRoles = ['clickable', 'text', 'group'];
const entries = [ActionKind.TYPE, ActionKind.SELECT, ActionKind.UPLOAD, ActionKind.PRESS];
const clicks: Partial<Record<ActionKind, string>> = {
  [ActionKind.TAP]: 'click()',
  [ActionKind.DOUBLE_TAP]: 'dblclick()',
  [ActionKind.LONG_PRESS]: 'click({ delay: 800 })',
  [ActionKind.RIGHT_CLICK]: "click({ button: 'right' })",
  [ActionKind.HOVER]: 'hover()',
};
const wheel: Record<string, string> = {
  down: '0, 640',
  up: '0, -640',
  right: '640, 0',
  left: '-640, 0',
  bottom: '0, 1e6',
  top: '0, -1e6',
};

const scopeOf = (within: string | undefined, write: Writer): string =>
  within ? `(await within(page, ${write(within)}))` : 'page';

function selected(scope: string, name: string, write: Writer): string {
  const selector = parseSelector(name);
  if (!selector) throw new Untranslatable('its selector cannot be read');
  return `${scope}.locator(${write(cssOf(selector))}).filter({ visible: true })`;
}

const placeOf = (within: string | undefined, picking: Picking | undefined, write: Writer): string =>
  within && picking?.withinSelects ? selected('page', within, write) : scopeOf(within, write);

/** For an element that a selector or `nth` picks. */
function picked(label: string, within: string, picking: Picking, write: Writer, isField = false): string {
  const scope = placeOf(within, picking, write);
  if (!picking.labelSelects && !isField) return `(await control(${scope}, ${write(label)}, ${picking.nth}))`;
  const all = picking.labelSelects ? selected(scope, label, write) : `field(${scope}, ${write(label)})`;
  return picking.nth ? `${all}.nth(${picking.nth - 1})` : all;
}

export function locate({ label, within, signature, offset, picking }: Locator, write: Writer, isField = false): string {
  if (picking) return picked(label, within, picking, write, isField);
  if (offset) throw new Untranslatable('it acts on a point of a canvas');
  if (!signature) {
    const scope = scopeOf(within, write);
    return isField ? `field(${scope}, ${write(label)})` : `(await control(${scope}, ${write(label)}))`;
  }
  const { role, name, text, tooltip, picture, item, dialog, section, twin, twins } = signature;
  if (!name && !text && !tooltip && (picture || twins > 1 || ownRoles.includes(role)))
    throw new Untranslatable('its control has no name');
  // A section with no title is remembered by its role, in angle brackets.
  const landmark = /^<(\w+)>$/.exec(section)?.[1];
  const context = item[0] || within || (landmark ? '' : section) || dialog;
  const scope = !context && landmark ? `page.getByRole(${quoted(landmark)})` : scopeOf(context, write);
  const byRole = `${scope}.getByRole(${quoted(role)}${name && `, { name: whole(${write(name)}) }`})`;
  const found =
    role === 'file'
      ? `field(${scope}, ${write(name)})`
      : !name && !text && tooltip
        ? `${scope}.getByTitle(whole(${write(tooltip)}))`
        : ownRoles.includes(role)
          ? text
            ? `shown(${scope}, whole(${write(text)}))`
            : `${scope}.getByLabel(whole(${write(name)}))`
          : !name && text
            ? `${byRole}.filter({ hasText: whole(${write(text)}) })`
            : byRole;
  return twins > 1 ? `${found}.nth(${twin - 1})` : role === 'link' ? `(await single(${found}))` : found;
}

/** Playwright has to be told how to answer a dialog before the action that opens it. */
export function dialogHandler({ kind, value }: Action, write: Writer): string | undefined {
  if (kind === ActionKind.DISMISS_DIALOG) return "page.once('dialog', (dialog) => dialog.dismiss());";
  return kind === ActionKind.ACCEPT_DIALOG
    ? `page.once('dialog', (dialog) => dialog.accept(${value && write(value)}));`
    : undefined;
}

export function actionCall({ kind, element, value, destination, moreFiles }: Action, write: Writer): string {
  const hasElement = element && (element.label || element.signature);
  const on = hasElement ? locate(element, write, entries.includes(kind)) : undefined;
  switch (kind) {
    case ActionKind.OPEN:
      return `await page.goto(${write(value)});`;
    case ActionKind.BACK:
      return 'await page.goBack();';
    case ActionKind.RELOAD:
      return 'await page.reload();';
    case ActionKind.WAIT:
      return 'await page.waitForLoadState();';
    case ActionKind.TYPE:
      return `await ${on ?? "page.locator(':focus')"}.fill(${write(value)});`;
    case ActionKind.PRESS:
      return `await ${on ?? 'page.keyboard'}.press(${write(value)});`;
    case ActionKind.SELECT:
      return `await choose(${on}, ${write(value)});`;
    case ActionKind.UPLOAD:
      return `await ${on}.setInputFiles(${moreFiles.length > 0 ? `[${[value, ...moreFiles].map((file) => write(file)).join(', ')}]` : write(value)});`;
    case ActionKind.SCROLL: {
      const pane = on ?? (element?.within && `${placeOf(element.within, element.picking, write)}.first()`);
      return value
        ? `${pane ? `await ${pane}.hover(); ` : ''}await page.mouse.wheel(${wheel[value]});`
        : `await ${on}.scrollIntoViewIfNeeded();`;
    }
  }
  if (kind === ActionKind.DRAG && destination) return `await ${on}.dragTo(${locate(destination, write)});`;
  if (!on || !clicks[kind]) throw new Untranslatable('its action has no equal in Playwright');
  return `await ${on}.${clicks[kind]};`;
}

export function assertion({ kind, text, within, value, wholeText, picking }: Fact, write: Writer): string {
  const scope = placeOf(within, picking, write);
  const sightings = picking?.labelSelects
    ? picked(text, within, picking, write)
    : `shown(${scope}, ${wholeText ? 'whole' : 'words'}(${write(text)}))`;
  const control = picking ? picked(text, within, picking, write) : `await control(${scope}, ${write(text)})`;
  const plain = { enabled: 'toBeEnabled', disabled: 'toBeDisabled', focused: 'toBeFocused' }[value];
  switch (kind) {
    case FactKind.SHOWS:
      return `await expect(${sightings}.first()).toBeVisible();`;
    case FactKind.LACKS:
      // A page that is still loading lacks everything.
      return `await page.waitForLoadState(); await expect(${sightings}).toHaveCount(0);`;
    case FactKind.HAS_COUNT:
      return `await expect(${sightings}).toHaveCount(Number(${write(value)}));`;
    case FactKind.HAS_VALUE:
      return `await expect.poll(async () => valueIn(${picking ? picked(text, within, picking, write, true) : `field(${scope}, ${write(text)})`})).toBe(${write(value)});`;
    case FactKind.HAS_STATE:
      return plain
        ? `await expect(${control}).${plain}();`
        : `await expect.poll(async () => hasState(${control}, ${write(value)})).toBe(true);`;
    case FactKind.AT_ROUTE:
      return `await expect(page).toHaveURL(isAt(${write(text)}));`;
    default:
      throw new Untranslatable(`Playwright has no equal of the check that ${display(text)}`);
  }
}
