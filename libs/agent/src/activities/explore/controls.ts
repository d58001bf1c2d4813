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
  labelOf,
  matchesRoute,
  nearest,
  type Purpose,
  routeOf,
  routePatternOf,
  signatureInWords,
  signatureOf,
} from '@qa-agent/screen';
import { display, literal } from '@qa-agent/text/templates';
import type { Control, Form } from '../../index.ts';

type General = (template: string) => string;
type Placed = Control & { index: number };

const mostControls = 120;
const mostOfFamily = 10;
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
  if (target && pages.some((url) => !isAllowedOrigin(target, url))) return 'it leads outside the allowed origins';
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

function describe(screen: Screen, index: number, kind: Control['kind'], family: string, general: General): Placed {
  const element = elementAt(screen, index);
  const { role, link, checked, expanded, selected, inputType, value, options } = element;
  const signature = signatureOf(screen, index);
  const label = general(literal((labelOf(element) || element.tooltip).slice(0, longestLabel)));
  const likeness = `${role} ${label || element.picture || element.hint}`;
  const leadsAway =
    kind === 'link' && routeOf(link).replace(/#(?!!?\/).*/, '') !== routeOf(screen.url).replace(/#(?!!?\/).*/, '');
  const context =
    kind === 'link'
      ? [routePatternOf(link)]
      : [steadyFirst(screen, signature.item)[0], signature.section, signature.twin];
  const option = options.find((one, at) => at > 0 && one !== value) ?? options.find((one) => one !== value);
  return {
    index,
    kind,
    key: general(`${likeness} ${context.join(' ')}`),
    likeness: signature.section ? `${likeness} in ${signature.section}` : likeness,
    family: family || likeness,
    label,
    words: general(literal(signatureInWords(signature))),
    locator: locatorOf(screen, index, signature, purposes[kind] ?? 'point', general),
    leadsTo: leadsAway ? literal(routePatternOf(link)) : undefined,
    address: leadsAway ? link : undefined,
    isOff: checked === false || expanded === false || (selected === false && role === 'tab') || undefined,
    inputType: inputType || undefined,
    isFilled: (kind === 'list' ? options.indexOf(value) > 0 : value !== '') || undefined,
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
    const button = after.find(
      ({ kind, label, index }) => kind === 'button' && label && elementAt(screen, index).role === 'button',
    );
    const typed = fields.findLast(({ kind }) => kind === 'field');
    const enter = typed && {
      ...typed,
      kind: 'enter' as const,
      key: `enter ${typed.key}`,
      likeness: `enter ${typed.likeness}`,
    };
    const submit = button ?? enter;
    if (!button && enter) enterKeys.push(enter);
    if (submit) forms.push({ fields: fields.map(({ key }) => key), submit: submit.key });
  }
  return { forms, enterKeys };
}

export function controlsOn(
  screen: Screen,
  target: Target | undefined,
  general: General,
): { controls: Control[]; forms: Form[]; shape: string[] } {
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
      ? `${element.role} ${count(`${item} ${element.role}`)} of a row in ${list.role} ${general(literal(list.name))}`
      : '';
    if (list && count(`${list.ref} ${family}`) > mostOfFamily) continue;
    const control = { ...describe(screen, index, kind, family, general), refusal: refusalOf(element, screen, target) };
    if (!found.has(control.key)) found.set(control.key, control);
    if (!list && element.checked === undefined) shape.add(control.likeness);
  }
  const { forms, enterKeys } = formsAmong(screen, [...found.values()]);
  const controls = [...found.values(), ...enterKeys].map(({ index: _, ...control }) => control);
  return { controls, forms, shape: [...shape].sort() };
}
