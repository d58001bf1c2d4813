// The controls and forms on a screen, each under a name that finds it again.

import { create } from '@bufbuild/protobuf';
import { isAllowedOrigin } from '@qa-agent/devices';
import {
  Affordance,
  type Element,
  Grouping,
  type Locator,
  LocatorSchema,
  type Screen,
  type Signature,
  type Target,
  Visibility,
} from '@qa-agent/proto';
import {
  ancestorsOf,
  centreOf,
  containsWords,
  elementAt,
  findByLabel,
  isInside,
  labelOf,
  maskVarying,
  matchesRoute,
  nearest,
  type Purpose,
  routeOf,
  routePatternOf,
  signatureInWords,
  signatureOf,
  subtreeOf,
} from '@qa-agent/screen';
import { clip } from '@qa-agent/text/clip';
import { hashOfJson } from '@qa-agent/text/digest';
import { display, literal } from '@qa-agent/text/templates';
import type { Control, Form } from '../../index.ts';

type General = (template: string) => string;
export type Placed = Omit<Control, 'hash'> & { index: number };

export interface Naming {
  /** Puts the variable in the place of the exploration's own `${unique}`. */
  general: General;
  /** Does so for that of every test too, for names that are only compared. */
  masked: General;
}

export const hashOf = (...parts: unknown[]): string => hashOfJson(parts, 10);

/** A part of a route that holds a `${unique}` is an id like any other. */
export const withoutUniques = (route: string, { masked }: Naming): string =>
  route.replace(/[^/]+/g, (part) => (masked(part) === part ? part : '*'));

const mostControls = 200;
// A long menu is a list too, and each of its links leads somewhere else.
const mostOfFamily = { records: 10, others: 30 };
const chromeRoles = ['banner', 'navigation', 'contentinfo', 'complementary', 'search'];
const longestLabel = 120;
const farthestButtonPx = 100;
const purposes: Partial<Record<Control['kind'], Purpose>> = { field: 'type', list: 'select' };

function kindOf({ role, accepts, link, options, checked, disabled, visibility }: Element): Control['kind'] | undefined {
  if (disabled || visibility === Visibility.BEHIND_MODAL) return undefined;
  if (accepts.includes(Affordance.EDITABLE)) return 'field';
  if (options.length > 0) return options.length > 1 ? 'list' : undefined;
  if (!accepts.includes(Affordance.TAPPABLE) || ['canvas', 'slider', 'textbox'].includes(role)) return undefined;
  if (link && !link.startsWith('javascript:')) return 'link';
  return checked !== undefined && role !== 'button' ? 'toggle' : 'button';
}

function refusalOf({ name, text, link }: Element, screen: Screen, target: Target | undefined): string | undefined {
  const pages = [screen.url, ...(/^https?:/.test(link) ? [link] : [])];
  if (link && !/^(https?|javascript):/.test(link)) return 'it opens another app';
  if (target?.mobile && !['app:///', `app://${target.mobile.appId}/`].includes(screen.url))
    return 'it belongs to another app';
  if (target && !target.mobile && pages.some((url) => !isAllowedOrigin(target, url)))
    return 'it leads outside the allowed origins';
  const isForbidden =
    target?.forbiddenControls.some((label) => containsWords(name, label) || containsWords(text, label)) ||
    target?.forbiddenRoutes.some((route) => pages.some((url) => matchesRoute(url, route)));
  return isForbidden ? "the target's settings forbid it" : undefined;
}

/** What a field holds is a poor name for its row, since the exploration types over it. */
function steadyFirst({ elements }: Screen, names: string[]): string[] {
  const typed = elements.filter(({ accepts, value }) => value && accepts.includes(Affordance.EDITABLE));
  const isTyped = (name: string): number =>
    Number(typed.some(({ value }) => value.startsWith(display(name).replace(/…$/, ''))));
  return names.toSorted((a, b) => isTyped(a) - isTyped(b));
}

function locatorOf(screen: Screen, index: number, signature: Signature, purpose: Purpose, general: General): Locator {
  const { name, text, placeholder, tooltip, role } = elementAt(screen, index);
  const labels = [text, name, placeholder, tooltip, role].filter((label) => label && label.length <= longestLabel);
  const scopes = [...steadyFirst(screen, signature.item), signature.section, signature.dialog ?? '']
    .filter(Boolean)
    .map(display);
  // A row is named even while it is the only one, since others may come.
  const withins = signature.item.length > 0 ? [...scopes, ''] : ['', ...scopes];
  for (const within of withins) {
    const label = labels.find((one) => findByLabel(screen, one, within, purpose).index === index);
    if (label) return create(LocatorSchema, { label: general(literal(label)), within: general(literal(within)) });
  }
  return create(LocatorSchema, { signature: { ...signature, item: signature.item.map(general) } });
}

const fragment = /#(?!!?\/).*/;
const pageOf = (url: string): string => routeOf(url).replace(fragment, '');

function describe(screen: Screen, index: number, kind: Control['kind'], family: string, naming: Naming): Placed {
  const { general, masked } = naming;
  const element = elementAt(screen, index);
  const { role, link, checked, expanded, selected, inputType, value, options, visibility } = element;
  const signature = signatureOf(screen, index);
  const label = general(literal(clip(labelOf(element) || element.tooltip, longestLabel)));
  const likeness = `${role} ${maskVarying(masked(label)) || element.picture || element.hint}`;
  const leadsAway = kind === 'link' && pageOf(link) !== pageOf(screen.url);
  const isHere = kind === 'link' && !leadsAway && !fragment.test(link);
  const context =
    kind === 'link'
      ? [routePatternOf(link)]
      : [steadyFirst(screen, signature.item)[0], signature.section, signature.twin];
  const option = options.find((one, at) => at > 0 && one !== value) ?? options.find((one) => one !== value);
  return {
    index,
    kind,
    key: masked(`${role} ${label || element.picture || element.hint} ${context.join(' ')}`),
    identity: '',
    isChrome: ancestorsOf(screen, index).some((at) => chromeRoles.includes(elementAt(screen, at).role)) || undefined,
    // A section is named only where there is a namesake, so it would make one link several.
    likeness:
      signature.section && kind !== 'link' ? `${likeness} in ${maskVarying(masked(signature.section))}` : likeness,
    family: family || likeness,
    label,
    words: masked(literal(signatureInWords(signature))),
    locator: locatorOf(screen, index, signature, purposes[kind] ?? 'point', general),
    leadsTo: leadsAway ? literal(withoutUniques(routePatternOf(link), naming)) : undefined,
    address: leadsAway ? link : undefined,
    isCurrent: isHere || selected || expanded || (role === 'radio' && checked) || undefined,
    isOff: checked === false || expanded === false || (selected === false && role === 'tab') || undefined,
    inputType: role === 'radio' ? role : inputType || undefined,
    isFilled: (kind === 'list' ? options.indexOf(value) > 0 : value !== '') || undefined,
    length: (kind === 'field' && inputType !== 'password' && value.length) || undefined,
    isChoice: role === 'option' || role === 'radio' || undefined,
    isCovered: visibility === Visibility.COVERED || undefined,
    option: option && literal(option),
  };
}

/** Fields belong to the form or dialog around them, or else to their section. */
function formsAmong(screen: Screen, controls: Placed[]): { forms: Form[]; enterKeys: Placed[] } {
  const isForm = (at: number): boolean =>
    ['form', 'search'].includes(elementAt(screen, at).role) || elementAt(screen, at).grouping === Grouping.DIALOG;
  const holderOf = ({ index }: Placed): number =>
    ancestorsOf(screen, index).find(isForm) ?? nearest(screen, index, Grouping.SECTION) ?? 0;
  const middleOf = ({ index }: Placed): number => centreOf(elementAt(screen, index).bounds).y;
  const holders = controls.map(holderOf);
  const [forms, enterKeys]: [Form[], Placed[]] = [[], []];
  for (const holder of new Set(holders)) {
    const own = controls.filter((_, at) => holders[at] === holder);
    const fields = own.filter(
      ({ kind }) => kind === 'field' || kind === 'list' || (kind === 'toggle' && isForm(holder)),
    );
    const lastEntry = fields.findLast(({ kind }) => kind !== 'toggle');
    if (!lastEntry) continue;
    // Outside a form, only a button that stands right by the field is its own.
    const next = controls[controls.indexOf(lastEntry) + 1];
    const isBeside = next !== undefined && Math.abs(middleOf(next) - middleOf(lastEntry)) <= farthestButtonPx;
    const after = isForm(holder) ? own.slice(own.indexOf(lastEntry) + 1) : isBeside ? [next] : [];
    // One that unfolds more of the form does not send it.
    const maySend = ({ role, expanded }: Element): boolean => role === 'button' && expanded === undefined;
    const button = after.find(
      ({ kind, label, index }) => kind === 'button' && label && maySend(elementAt(screen, index)),
    );
    const typed = fields.findLast(({ kind }) => kind === 'field');
    const enter = typed && {
      ...typed,
      kind: 'enter' as const,
      key: `enter ${typed.key}`,
      identity: hashOf('enter', typed.identity),
      likeness: `enter ${typed.likeness}`,
    };
    const submit = button ?? enter;
    if (!button && enter) enterKeys.push(enter);
    if (submit) forms.push({ fields: fields.map(({ key }) => key), submit: submit.key });
  }
  return { forms, enterKeys };
}

/**
 * A link is known by where it leads, a row's control by its place in the row, and any other by its neighbours. So the
 * menu of every page is one control, and the Save of two forms is two.
 */
function identify(screen: Screen, controls: Placed[], naming: Naming): void {
  const entries = controls.filter(({ kind }) => kind !== 'button' && kind !== 'link');
  for (const [at, control] of controls.entries()) {
    const { index, kind, likeness, family, isChrome, isInRecord } = control;
    const around = ancestorsOf(screen, index).map((one) => elementAt(screen, one));
    const dialog = around.find(({ grouping }) => grouping === Grouping.DIALOG);
    if (kind === 'link') {
      const route = withoutUniques(routePatternOf(elementAt(screen, index).link), naming);
      control.identity = hashOf(route, isInRecord && route.includes('*') ? family : likeness);
    } else if (isInRecord && !isChrome) {
      Object.assign(control, { identity: hashOf(family, likeness), isLocal: true });
    } else {
      const neighbours = [controls[at - 1]?.likeness, isChrome ? '' : controls[at + 1]?.likeness];
      // A form with nothing to fill in, such as that of signing out, is only a button.
      const form = ancestorsOf(screen, index).find((one) => elementAt(screen, one).role === 'form');
      const isInForm = form !== undefined && entries.some((entry) => isInside(screen, entry.index, form));
      control.isLocal = (!isChrome && (dialog !== undefined || isInForm)) || undefined;
      // Many forms end in the same row of buttons, and each sends to its own address.
      const isFormButton = isInForm && !isChrome && kind === 'button';
      const page = isFormButton ? withoutUniques(routePatternOf(screen.url), naming) : '';
      const roles = around.map(({ role }) => role);
      control.identity = hashOf(likeness, roles, dialog?.name, neighbours, page);
    }
  }
}

/** The parts of a long form look like rows, and each holds another setting. Its records are in a list or a table. */
function isFormPart(screen: Screen, item: number): boolean {
  const isInForm = ancestorsOf(screen, item).some((at) => elementAt(screen, at).role === 'form');
  return isInForm && elementAt(screen, item).role === 'group';
}

/** As an entry of a menu does. One that filters or sorts its own page may have a count in it. */
function fillsRow(screen: Screen, index: number, item: number): boolean {
  const { link } = elementAt(screen, index);
  const isFilter = link !== '' && routePatternOf(link) === routePatternOf(screen.url);
  return subtreeOf(screen, item).every(
    (at) => at === item || at === index || (isFilter && isInside(screen, at, index)),
  );
}

function stateOfRow(screen: Screen, item: number): string {
  const { elements } = screen;
  const { parent } = elementAt(screen, item);
  const isOnly = !elements.some((one, at) => at !== item && one.parent === parent && one.grouping === Grouping.ITEM);
  const isTicked = subtreeOf(screen, item).some((at) => elementAt(screen, at).checked);
  return `${isOnly ? 'only ' : ''}${isTicked ? 'ticked ' : ''}`;
}

export function controlsOn(
  screen: Screen,
  target: Target | undefined,
  naming: Naming,
): { controls: Placed[]; forms: Form[]; shape: string[] } {
  const counts = new Map<string, number>();
  const count = (name: string): number => counts.set(name, (counts.get(name) ?? 0) + 1).get(name) ?? 0;
  const found = new Map<string, Placed>();
  const shape = new Set<string>();
  for (const [index, element] of screen.elements.entries()) {
    const kind = kindOf(element);
    if (!kind || found.size === mostControls) continue;
    const item = element.role === 'option' ? index : nearest(screen, index, Grouping.ITEM);
    const list = item === undefined ? undefined : elementAt(screen, elementAt(screen, item).parent);
    const family = list
      ? `${element.role} ${count(`${item} ${element.role}`)} of a row in ${list.role} ${naming.masked(literal(list.name))}`
      : '';
    const isPart = item !== undefined && isFormPart(screen, item);
    const isAlone = item !== undefined && fillsRow(screen, index, item);
    const most = mostOfFamily[isPart || (kind === 'link' && isAlone) ? 'others' : 'records'];
    const { role, picture, hint, link, tooltip } = element;
    const alike = list
      ? `${list.ref} ${family}`
      : JSON.stringify([role, labelOf(element), tooltip, picture, hint, link]);
    if (count(alike) > most) continue;
    const control = {
      ...describe(screen, index, kind, isPart ? '' : family, naming),
      refusal: refusalOf(element, screen, target),
    };
    // Nothing could tell it from its like again, such as one day of a chart.
    if ((control.locator.signature?.twins ?? 0) > 1 && !control.label && kind !== 'field') continue;
    control.isInRecord = (item !== undefined && !isAlone && !isPart) || undefined;
    if (item !== undefined && control.isInRecord && kind !== 'link')
      control.rowState = stateOfRow(screen, item) || undefined;
    if (!found.has(control.key) || (found.get(control.key)?.isCurrent && !control.isCurrent))
      found.set(control.key, control);
    if (!list && element.checked === undefined) shape.add(control.likeness);
  }
  identify(screen, [...found.values()], naming);
  const { forms, enterKeys } = formsAmong(screen, [...found.values()]);
  return { controls: [...found.values(), ...enterKeys], forms, shape: [...shape].sort() };
}
