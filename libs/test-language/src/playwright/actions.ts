// Actions as Playwright's calls.
import { type Action, ActionKind, ActionSchema } from '@qa-agent/proto';
import { Untranslatable, type Writer } from './code.ts';
import { refuseUnknownFields } from './known-fields.ts';
import { locate, naming } from './locators.ts';

const optionalWaitMs = 2000;
const entries = [ActionKind.TYPE, ActionKind.SELECT, ActionKind.PRESS];
const clicks: Partial<Record<ActionKind, string>> = {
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

/** Playwright has to be told how to answer a dialog before the action that opens it. */
export function dialogHandler({ kind, value }: Action, write: Writer, messageSlot?: string): string | undefined {
  if (kind !== ActionKind.DISMISS_DIALOG && kind !== ActionKind.ACCEPT_DIALOG) return undefined;
  const answer = kind === ActionKind.ACCEPT_DIALOG ? `dialog.accept(${value && write(value)})` : 'dialog.dismiss()';
  const body = messageSlot ? `{ ${messageSlot} = dialog.message(); return ${answer}; }` : answer;
  return `page.context().once('dialog', (dialog) => ${body});`;
}

/** `on` is the action's element, if it has one. */
function callOn(on: string | undefined, action: Action, write: Writer): string {
  const { kind, element, value, destination, moreFiles } = action;
  switch (kind) {
    case ActionKind.OPEN:
      return `tab(page).goto(${write(value)})`;
    case ActionKind.BACK:
      return 'tab(page).goBack().then(async (reply) => reply || tab(page) === page || tab(page).close())';
    case ActionKind.RELOAD:
      return 'tab(page).reload()';
    case ActionKind.WAIT:
      return 'tab(page).waitForLoadState()';
    case ActionKind.TYPE:
      return `enter(${on ?? "tab(page).locator(':focus')"}, ${write(value)})`;
    case ActionKind.PRESS:
      return `${on ?? 'tab(page).keyboard'}.press(keys(${write(value)}))`;
    case ActionKind.SELECT:
      return `choose(${on}, ${write(value)})`;
    case ActionKind.UPLOAD:
      return `upload(${on}, [${[value, ...moreFiles].map(write).join(', ')}])`;
    case ActionKind.SCROLL: {
      if (!value) return `${on}.scrollIntoViewIfNeeded()`;
      const turn = `tab(page).mouse.wheel(${wheel[value]})`;
      if (on) return `${on}.hover().then(() => ${turn})`;
      if (!element?.within) return turn;
      const pane = `anchorsOf(tab(page).mainFrame(), ${naming(element.within, element.picking?.withinSelects, write)})`;
      return `(await ${pane}).first().hover().then(() => ${turn})`;
    }
  }
  if (kind === ActionKind.DRAG && destination) return `${on}.dragTo(await ${locate('control', destination, write)})`;
  if (on && kind === ActionKind.TAP) return `tap(${on})`;
  if (!on || !clicks[kind]) throw new Untranslatable('its action has no equal in Playwright');
  return `${on}.${clicks[kind]}`;
}

export function actionCall(action: Action, write: Writer): string {
  const { kind, element, optional } = action;
  refuseUnknownFields(ActionSchema, action, [
    'kind',
    'element',
    'value',
    'destination',
    'optional',
    'delayMs',
    'moreFiles',
  ]);
  if (!element?.label && !element?.signature) return `await ${callOn(undefined, action, write)};`;
  const found = locate(
    entries.includes(kind) ? 'field' : 'control',
    element,
    write,
    optional ? optionalWaitMs : undefined,
  );
  return optional
    ? `await ${found}.then(async (found) => ${callOn('found', action, write)}, () => {});`
    : `await ${callOn(`(await ${found})`, action, write)};`;
}
