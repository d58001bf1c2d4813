// Turns a gesture on an element into the action that memory will hold, and the exact step that says the same.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  ActionKind,
  ActionSchema,
  Affordance,
  type Element,
  type Locator,
  LocatorSchema,
  MissReason,
  type Point,
  PointSchema,
  type Screen,
} from '@qa-agent/proto';
import { ancestorsOf, elementAt, findBySignature, signatureOf, subtreeOf } from '@qa-agent/screen';
import { wantedFor } from '../find/resolve.ts';
import { Declined } from './declined.ts';
import { isSameElement, labelFor } from './naming.ts';

export interface Pointed {
  index: number;
  at: Point | undefined;
}

export interface Intent {
  action: Action;
  exact: Action | undefined;
  /** Memory has to go by the exact step, because the signature fits other elements too. */
  byLabel: boolean;
  warning: string;
}

interface Named {
  locator: Locator;
  label: Locator | undefined;
  isAmbiguous: boolean;
}

export function offsetIn({ bounds }: Element, at: Point | undefined): Point {
  if (!bounds?.width || !bounds.height || !at) throw new Declined('Point at the place on the screen.');
  const share = (along: number, length: number): number =>
    Math.round(Math.min(Math.max(along / length, 0), 1) * 1000) / 1000;
  return create(PointSchema, { x: share(at.x - bounds.x, bounds.width), y: share(at.y - bounds.y, bounds.height) });
}

function name(screen: Screen, kind: ActionKind, { index, at }: Pointed): Named {
  const element = elementAt(screen, index);
  const hasNoParts = kind !== ActionKind.SCROLL && (element.role === 'canvas' || index === 0);
  const signature = signatureOf(screen, index);
  const offset = hasNoParts ? offsetIn(element, at) : undefined;
  const locator = create(LocatorSchema, { signature, ref: element.ref, offset });
  const label = hasNoParts ? undefined : labelFor(screen, index, wantedFor(kind, locator).purpose);
  const found = findBySignature(screen, signature);
  if (isSameElement(screen, index, found)) return { locator, label, isAmbiguous: false };
  if (label) return { locator: label, label, isAmbiguous: true };
  if (found.reason === MissReason.AMBIGUOUS) return { locator, label, isAmbiguous: true };
  throw new Declined('That element could not be found again, so it was not used.');
}

/** Something that names the pane under the pointer. Undefined for the pane that a plain `scroll` moves. */
function paneMarker(screen: Screen, pointed: Pointed | undefined): Named | undefined {
  const around = pointed ? [pointed.index, ...ancestorsOf(screen, pointed.index)] : [];
  const pane = around.find((at) => elementAt(screen, at).scrollLimit);
  if (pane === undefined) return undefined;
  const area = ({ bounds }: Element): number => (bounds?.width ?? 0) * (bounds?.height ?? 0);
  const own = elementAt(screen, pane);
  if (!screen.elements.some((other) => other !== own && other.scrollLimit && area(other) >= area(own)))
    return undefined;
  const inView = subtreeOf(screen, pane).filter((at) => elementAt(screen, at).tapPoint);
  for (const index of [pane, ...inView.slice(0, 20)]) {
    const label = labelFor(screen, index, 'point');
    if (!label || label.within) continue;
    const within = create(LocatorSchema, { within: label.label });
    return { ...name(screen, ActionKind.SCROLL, { index, at: undefined }), label: within };
  }
  return name(screen, ActionKind.SCROLL, { index: pane, at: undefined });
}

export function intend(
  screen: Screen,
  kind: ActionKind,
  value: string,
  pointed: Pointed | undefined,
  destination: Pointed | undefined,
  moreFiles: string[] = [],
): Intent {
  const element = pointed && elementAt(screen, pointed.index);
  if (kind === ActionKind.TAP && element?.accepts.includes(Affordance.UPLOADABLE))
    throw new Declined('That takes a file. Choose one to upload.');
  const from = kind === ActionKind.SCROLL ? paneMarker(screen, pointed) : pointed && name(screen, kind, pointed);
  const to = destination && name(screen, ActionKind.HOVER, destination);
  const named = [from, to].filter((one) => one !== undefined);
  const typesIntoFocus = kind === ActionKind.TYPE && element?.focused === true;
  const exact =
    typesIntoFocus || named.every(({ label }) => label)
      ? create(ActionSchema, { kind, value, moreFiles, element: from?.label, destination: to?.label })
      : undefined;
  const isAmbiguous = named.some((one) => one.isAmbiguous);
  return {
    action: create(ActionSchema, { kind, value, moreFiles, element: from?.locator, destination: to?.locator }),
    exact,
    byLabel: isAmbiguous && exact !== undefined,
    warning: isAmbiguous && !exact ? 'Nothing tells this element from others like it, so a run cannot choose it.' : '',
  };
}
