// What each role's answer comes to, and when two answers are the same.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Candidate,
  type LocateResponse,
  type ModelCall,
  type ModelFault,
  type PlanResponse,
  PlanStatus,
  type Point,
  type Screen,
  type TrialAnswer,
  TrialAnswerSchema,
  Visibility,
} from '@qa-agent/proto';
import { ancestorsOf, elementAt, holdsPoint, isControl, labelOf, quote } from '@qa-agent/screen';

export interface Answered {
  calls: ModelCall[];
  fault?: ModelFault;
  shadows: string[];
}

type Described = Partial<Pick<TrialAnswer, 'choice' | 'reasoning' | 'box' | 'point'>>;

export interface Reading<Response> {
  describe(response: Response, screen: Screen): Described;
  agree(one: Response, other: Response, screen: Screen): boolean;
}

// Two points this near are one place, where no control says otherwise.
const nearPx = 14;
const inWords = (name: string): string => name.toLowerCase().replace('_', ' ');
const areNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= nearPx;

/** A button and the text inside it are one target. */
function controlOf(screen: Screen, index: number | undefined): number | undefined {
  if (index === undefined || !screen.elements[index]) return index;
  return [index, ...ancestorsOf(screen, index)].find((at) => isControl(elementAt(screen, at))) ?? index;
}

function isSameAction(one: Candidate, other: Candidate, screen: Screen): boolean {
  const keyOf = ({ kind, element, destination, value }: Candidate): string => {
    // A key goes to the focused element whether or not that is named.
    const isFocused = kind === ActionKind.PRESS && screen.elements[element ?? -1]?.focused;
    const target = isFocused || !element ? undefined : controlOf(screen, element);
    return JSON.stringify([kind, target, destination, kind === ActionKind.TYPE ? value : value.toLowerCase()]);
  };
  const isOnCanvas = screen.elements[one.element ?? -1]?.role === 'canvas';
  return keyOf(one) === keyOf(other) && (!isOnCanvas || !one.point || !other.point || areNear(one.point, other.point));
}

export const plans: Reading<PlanResponse> = {
  describe({ status, reasoning, candidates: [first] }, screen): Described {
    if (status !== PlanStatus.ACT || !first) return { choice: inWords(PlanStatus[status]), reasoning };
    const element = first.element ? screen.elements[first.element] : undefined;
    const words = [
      inWords(ActionKind[first.kind]),
      first.value && quote(first.value),
      element && `${first.value ? 'on ' : ''}${element.role} ${quote(labelOf(element))}`,
    ];
    return { choice: words.filter(Boolean).join(' '), reasoning, box: element?.bounds, point: first.point };
  },
  agree({ status, candidates: [one] }, { status: theirs, candidates: [other] }, screen): boolean {
    if (status !== theirs) return false;
    return status !== PlanStatus.ACT || (one !== undefined && other !== undefined && isSameAction(one, other, screen));
  },
};

function controlAt({ elements }: Screen, point: Point): number {
  return elements.findLastIndex(
    (element) =>
      element.visibility === Visibility.IN_VIEW &&
      isControl(element) &&
      element.role !== 'canvas' &&
      holdsPoint(element.bounds, point),
  );
}

export const points: Reading<LocateResponse> = {
  describe({ point }, screen): Described {
    if (!point) return { choice: 'not on the screen' };
    const control = screen.elements[controlAt(screen, point)];
    const on = control ? `, on ${control.role} ${quote(labelOf(control))}` : '';
    return { choice: `point at ${Math.round(point.x)},${Math.round(point.y)}${on}`, point };
  },
  agree({ point: one }, { point: other }, screen): boolean {
    if (!one || !other) return one === other;
    const [ours, theirs] = [controlAt(screen, one), controlAt(screen, other)];
    return ours >= 0 && theirs >= 0 ? ours === theirs : areNear(one, other);
  },
};

export function answerOf<Response extends Answered>(
  reading: Reading<Response>,
  response: Response | undefined,
  screen: Screen,
): TrialAnswer {
  if (!response) return create(TrialAnswerSchema, { choice: 'no answer' });
  const { calls, fault } = response;
  return create(TrialAnswerSchema, {
    model: calls.at(-1)?.model,
    tokens: calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0),
    durationMs: calls.reduce((sum, call) => sum + call.durationMs, 0),
    ...(fault ? { choice: 'no usable answer', reasoning: fault.message } : reading.describe(response, screen)),
  });
}
