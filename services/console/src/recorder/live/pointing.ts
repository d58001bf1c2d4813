import { type ActionKind, Affordance, type Element, Grouping, type Screen } from '@qa-agent/proto';
import { areaOf } from '../../ui/placement.ts';
import type { Input } from './use-device.ts';

export type Mode = 'use' | 'check' | 'hotspot';

export interface Spot {
  element: Element;
  x: number;
  y: number;
}

export const isField = ({ accepts }: Element): boolean => accepts.includes(Affordance.EDITABLE);
export const isControl = ({ accepts }: Element): boolean => accepts.some((one) => one !== Affordance.SCROLLABLE);
export const nameOf = ({ role, name, text, placeholder, tooltip }: Element): string =>
  `${role} ${(text || name || placeholder || tooltip).slice(0, 60)}`.trim();

const says = ({ text, role }: Element): boolean => text !== '' || role === 'img' || role === 'canvas';

// The first kind that lies under the pointer wins. Text inside a button is the button, unless it is to be checked.
const preferences: Record<Mode, ((element: Element) => boolean)[]> = {
  use: [isControl, says],
  check: [(element) => isControl(element) || says(element)],
  hotspot: [(element) => element.role !== 'hotspot' && (isControl(element) || says(element))],
};

const holds = ({ bounds: box }: Element, { x, y }: Omit<Spot, 'element'>): boolean =>
  box !== undefined && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The blank part of a row stands for its first text, which a step can name. Where nothing is, the page itself. */
export function spotAt({ elements }: Screen, x: number, y: number, mode: Mode): Spot | undefined {
  const under = elements
    .filter((element) => holds(element, { x, y }))
    .reverse()
    .sort((a, b) => areaOf(a) - areaOf(b));
  const row = mode === 'use' ? under.find(({ grouping }) => grouping === Grouping.ITEM) : undefined;
  const rowText = row && elements.find((one) => one.text && !isControl(one) && holds(row, middleOf(one)));
  const element = preferences[mode].map((fits) => under.find(fits)).find(Boolean) ?? rowText ?? elements[0];
  return element && { element, x, y };
}

export function middleOf(element: Element): Spot {
  const { x = 0, y = 0, width = 0, height = 0 } = element.bounds ?? {};
  return { element, x: x + width / 2, y: y + height / 2 };
}

export const pointerOf = ({ element, x, y }: Spot): Input['pointer'] => ({ ref: element.ref, at: { x, y } });

type Act = Extract<NonNullable<Input['what']>, { case: 'act' }>['value'];

export function acting(
  screen: Screen,
  kind: ActionKind,
  spot?: Spot,
  more: Omit<Act, '$typeName' | '$unknown'> = {},
): Input {
  return {
    documentId: screen.documentId,
    pointer: spot && pointerOf(spot),
    what: { case: 'act', value: { ...more, kind } },
  };
}

export const takesFile = ({ accepts }: Element): boolean => accepts.includes(Affordance.UPLOADABLE);
