// What the planner may do, judged from the view tree and the test alone.

import { isAllowedOrigin } from '@qa-agent/devices';
import { ActionKind, Affordance, type Candidate, type Screen, Visibility } from '@qa-agent/proto';
import { ancestorsOf, containsWords, elementAt, isControl, matchesRoute } from '@qa-agent/screen';
import { display, literal, references } from '@qa-agent/text/templates';
import type { DecisionRequest } from '../index.ts';

const withoutElement = [
  ActionKind.OPEN,
  ActionKind.BACK,
  ActionKind.PRESS,
  ActionKind.SCROLL,
  ActionKind.ACCEPT_DIALOG,
  ActionKind.DISMISS_DIALOG,
  ActionKind.WAIT,
];
const takesValue = [
  ActionKind.TYPE,
  ActionKind.SELECT,
  ActionKind.UPLOAD,
  ActionKind.OPEN,
  ActionKind.PRESS,
  ActionKind.SCROLL,
  ActionKind.ACCEPT_DIALOG,
];

export function needsElement(kind: ActionKind): boolean {
  return !withoutElement.includes(kind);
}

/** The value as a template. Only secrets that the goal names can be in it, whatever a page has asked for. */
export function templateOf({ kind, value }: Candidate, goal: string): string {
  if (!takesValue.includes(kind)) return '';
  const allowed = references(goal).secrets.map((name) => `\${secret.${name}}`);
  return allowed.reduce((template, secret) => template.split(literal(secret)).join(secret), literal(value));
}

function isForbiddenRoute(url: string, screen: Screen, { target }: DecisionRequest): boolean {
  const absolute = URL.canParse(url, screen.url) ? new URL(url, screen.url).href : screen.url;
  return url !== '' && (target?.forbiddenRoutes.some((route) => matchesRoute(absolute, route)) ?? false);
}

/** A page may ask for anything, so the planner keeps to the target's origins and those that the goal gives. */
function isElsewhere(url: string, { target, goal }: DecisionRequest): boolean {
  if (!target || !/^https?:/.test(url) || !URL.canParse(url) || isAllowedOrigin(target, url)) return false;
  return !display(goal)
    .split(/[\s"'(]+/)
    .some((word) => URL.canParse(word) && new URL(word).origin === new URL(url).origin);
}

function isForbiddenControl(screen: Screen, index: number, request: DecisionRequest): boolean {
  const control =
    [index, ...ancestorsOf(screen, index)].map((at) => elementAt(screen, at)).find(isControl) ??
    elementAt(screen, index);
  const isNamed = (label: string): boolean => containsWords(control.name, label) || containsWords(control.text, label);
  return request.target?.forbiddenControls.some(isNamed) === true || isForbiddenRoute(control.link, screen, request);
}

function objectionToElement(
  { kind }: Candidate,
  screen: Screen,
  index: number,
  request: DecisionRequest,
): string | undefined {
  const element = screen.elements[index];
  if (!element) return `there is no element ${index}`;
  if (isForbiddenControl(screen, index, request)) return 'this test may not use that control';
  const leaves = [index, ...ancestorsOf(screen, index)].some((at) => isElsewhere(elementAt(screen, at).link, request));
  if (leaves && kind !== ActionKind.HOVER) return "the link leads outside the target's allowed-origins";
  if (element.visibility === Visibility.BEHIND_MODAL) return 'the element is behind a dialog';
  if (element.disabled && kind !== ActionKind.HOVER) return 'the element is disabled';
  if (kind === ActionKind.TYPE && !element.accepts.includes(Affordance.EDITABLE))
    return 'the element does not take text';
  return undefined;
}

export function objectionTo(candidate: Candidate, screen: Screen, request: DecisionRequest): string | undefined {
  const { kind, value, element, destination } = candidate;
  const answersDialog = kind === ActionKind.ACCEPT_DIALOG || kind === ActionKind.DISMISS_DIALOG;
  if (answersDialog !== Boolean(screen.nativeDialog))
    return answersDialog ? 'no native dialog is open' : 'a native dialog must be answered first';
  if (references(value).secrets.some((name) => !references(request.goal).secrets.includes(name)))
    return 'the goal does not name that secret';
  if (kind === ActionKind.OPEN) {
    const isGiven = display(request.goal)
      .split(/\s+/)
      .some((word) => word.replace(/^["'(]|["').,;]+$/g, '') === value);
    return isGiven && !isForbiddenRoute(value, screen, request)
      ? undefined
      : 'only an address that the goal gives may be opened';
  }
  if (kind !== ActionKind.WAIT && isForbiddenRoute(screen.url, screen, request))
    return 'this test may not act on this page; backtrack';
  if (kind !== ActionKind.WAIT && isElsewhere(screen.url, request))
    return `${new URL(screen.url).origin} is not among the target's allowed-origins; backtrack`;
  if (kind === ActionKind.UPLOAD && !request.files.includes(value)) return 'that file is not one of those listed';
  if (kind === ActionKind.DRAG && !screen.elements[destination ?? -1]) return 'a drag needs "to"';
  if (needsElement(kind) && !element) return 'the action needs an element';
  // A key acts on whatever has the focus.
  const index = element ?? (kind === ActionKind.PRESS ? screen.elements.findIndex(({ focused }) => focused) : -1);
  return index >= 0 && !answersDialog && kind !== ActionKind.WAIT
    ? objectionToElement(candidate, screen, index, request)
    : undefined;
}
