// An element's role, name and state.
import { Affordance } from '@qa-agent/proto';
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { squeeze, type Traits } from './draft.ts';
import { editedFields } from './hooks.ts';
import { choiceShown } from './shown-value.ts';

const tappableRoles = new Set(
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem slider canvas'.split(
    ' ',
  ),
);
const fieldRoles = new Set(['textbox', 'searchbox', 'spinbutton', 'combobox']);
const buttonInputs = new Set(['button', 'submit', 'reset', 'image']);
const ownRoles: Record<string, string> = { canvas: 'canvas', iframe: 'frame', frame: 'frame', svg: 'img' };
// Icon fonts draw their glyphs from here.
const privateUse = /\p{Co}/gu;

export function roleOf(element: Element): string {
  const tag = element.localName;
  if ((tag === 'div' || tag === 'span') && !element.hasAttribute('role') && !isEditingHost(element)) return '';
  if (tag === 'frame' || tag === 'iframe') return 'frame';
  if (element instanceof HTMLInputElement && element.type === 'file') return 'file';
  if (tag === 'th' && !element.hasAttribute('role')) return headsColumn(element) ? 'columnheader' : 'rowheader';
  const role = getRole(element) ?? ownRoles[tag] ?? '';
  if (isEditingHost(element) && !fieldRoles.has(role)) return 'textbox';
  if (!role && element instanceof HTMLInputElement) return 'textbox';
  return role === 'presentation' || role === 'none' ? '' : role;
}

function headsColumn(cell: Element): boolean {
  const scope = cell.getAttribute('scope');
  if (scope) return scope.startsWith('col');
  const row = cell.parentElement;
  return row?.parentElement?.localName === 'thead' || !row?.querySelector(':scope > td');
}

function isEditingHost(element: Element): boolean {
  return element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable;
}

export function withoutGlyphs(text: string): string {
  return squeeze(text.replace(privateUse, ''));
}

// Sites reserve room for bold text with a hidden copy of it in ::before, which is no part of the name.
function shownStyle(element: Element, pseudo?: string | null): CSSStyleDeclaration {
  const style = getComputedStyle(element, pseudo);
  return pseudo && (style.visibility === 'hidden' || style.display === 'none') ? getComputedStyle(element) : style;
}

export function nameOf(element: Element): string {
  // What CSS draws in a checkbox is its tick.
  const computedStyleSupportsPseudoElements = !(element instanceof HTMLInputElement);
  return withoutGlyphs(
    computeAccessibleName(element, { computedStyleSupportsPseudoElements, getComputedStyle: shownStyle }),
  );
}

/** The name of a container or picture, which has one only if its author gave it one. */
export function givenNameOf(element: Element): string {
  const named = ['aria-label', 'aria-labelledby', 'alt', 'title'].some((name) => element.hasAttribute(name));
  const summary = element.localName === 'details' ? element.querySelector<HTMLElement>(':scope > summary') : null;
  if (summary && !named) return withoutGlyphs(summary.innerText);
  return named || ['fieldset', 'table', 'svg'].includes(element.localName) ? nameOf(element) : '';
}

export function isField(element: Element): boolean {
  return (
    element.matches('input,textarea,select') || isEditingHost(element) || Boolean(Reflect.get(element, 'editContext'))
  );
}

export const isBusy = (element: Element): boolean => element.getAttribute('aria-busy') === 'true';

/** Empty for a bar that does not say how far it is. */
export function progressOf(element: Element): string {
  if (element instanceof HTMLProgressElement) return element.position < 0 ? '' : String(element.value);
  const now = element.getAttribute('aria-valuenow');
  return now ? element.getAttribute('aria-valuetext') || now : '';
}

export function affordancesOf(element: Element, role: string): Affordance[] | undefined {
  if (role === 'file') return [Affordance.UPLOADABLE];
  if (element instanceof HTMLSelectElement) return [Affordance.SELECTABLE];
  const typed = fieldRoles.has(role) || (role === 'slider' && element instanceof HTMLInputElement);
  const accepts = [
    ...(typed && isField(element) && !element.hasAttribute('readonly') ? [Affordance.EDITABLE] : []),
    ...(role === 'slider' && !isField(element) ? [Affordance.EDITABLE] : []),
    ...(role === 'combobox' || element.getAttribute('aria-haspopup') === 'listbox' ? [Affordance.SELECTABLE] : []),
    ...(tappableRoles.has(role) || fieldRoles.has(role) ? [Affordance.TAPPABLE] : []),
    ...(element.getAttribute('draggable') === 'true' ? [Affordance.DRAGGABLE] : []),
  ];
  return accepts.length > 0 ? accepts : undefined;
}

function ariaState(element: Element, ...names: string[]): boolean | undefined {
  const value = names.map((name) => element.getAttribute(name)).find((state) => state !== null);
  return value === undefined ? undefined : value !== 'false' && value !== 'mixed';
}

function fieldTraits(element: Element): Partial<Traits> {
  const edited = editedFields.has(element) || undefined;
  if (element instanceof HTMLSelectElement) {
    const labels = (options: Iterable<HTMLOptionElement>): string[] => [...options].map(({ label }) => squeeze(label));
    return { value: labels(element.selectedOptions).join(', '), options: labels(element.options), edited };
  }
  if (element instanceof HTMLTextAreaElement) return { value: element.value, placeholder: element.placeholder, edited };
  if (element instanceof HTMLInputElement) {
    const { type, value, placeholder } = element;
    if (type === 'checkbox' || type === 'radio') return { checked: element.checked };
    if (buttonInputs.has(type)) return { text: value };
    if (type === 'file') return { value: [...(element.files ?? [])].map(({ name }) => name).join(', '), edited: true };
    const shown = type === 'password' ? '•'.repeat(value.length) : value;
    return { value: shown, placeholder, edited, inputType: type === 'text' ? undefined : type };
  }
  if (element instanceof HTMLElement && isEditingHost(element)) return { value: element.innerText.trim(), edited };
  const stated = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow') ?? undefined;
  if (stated !== undefined || !element.matches('[role=combobox],[aria-haspopup=listbox]')) return { value: stated };
  const typed = element.querySelector<HTMLInputElement>('input[type=text],input[type=search],input:not([type])');
  const isTyped = typed?.value && typed.tabIndex >= 0;
  return { value: isTyped ? typed.value : choiceShown(element, element), edited: true };
}

/** What a control with no text is known by besides its name: its title, or the placeholder that an editor draws. */
export function tooltipOf(element: Element): string {
  const holders = isEditingHost(element) ? [element, element.firstElementChild] : [];
  const placeholders = holders.flatMap((holder) =>
    ['aria-placeholder', 'data-placeholder', 'placeholder'].map((name) => holder?.getAttribute(name)),
  );
  const isWording = (text: string | null | undefined): boolean => Boolean(text) && text !== 'true';
  return squeeze(element.getAttribute('title') || placeholders.find(isWording) || '');
}

export function stateOf(element: Element): Partial<Traits> {
  const details = element.localName === 'summary' ? element.closest('details') : null;
  return {
    disabled: element.matches(':disabled,[aria-disabled=true]') || undefined,
    checked: ariaState(element, 'aria-checked', 'aria-pressed'),
    selected:
      element instanceof HTMLOptionElement ? element.selected : ariaState(element, 'aria-selected', 'aria-current'),
    expanded: details?.open ?? ariaState(element, 'aria-expanded'),
    link: element instanceof HTMLAnchorElement ? element.href : undefined,
    ...fieldTraits(element),
  };
}
