// An action is released only when the planner's element, the grounded point and the view tree agree.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Candidate,
  type Locator,
  LocatorSchema,
  type ModelFault,
  ModelFaultKind,
  type PathAction,
  PathActionSchema,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  Visibility,
} from '@qa-agent/proto';
import { elementAt, holdsPoint, isSurface, labelOf, quote, sameLabel, signatureOf } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { display, literal } from '@qa-agent/text/templates';
import type { Deliberation } from './deliberation.ts';
import { namesOnlyItsField } from './named-field.ts';
import { needsElement, objectionTo, templateOf } from './permitted.ts';

type Refusal = { objection: string } | { fault: ModelFault };

interface View {
  ref: ScreenRef;
  screen: Screen;
  index: number;
}

const marginPx = 4;
// An element of this size is still easy to hit on a screenshot at two thirds of its size.
const largePx = 16;

/** The grounding model sees only the screenshot, so the element has to be on it. */
async function bringIntoView({ backends, request, context }: Deliberation, view: View): Promise<View | Refusal> {
  const element = elementAt(view.screen, view.index);
  if (element.visibility === Visibility.IN_VIEW) return view;
  const { screen: ref } = await backends.broker.observe({ leaseId: request.leaseId, revealRef: element.ref }, context);
  const screen = ref && (await getMessage(backends.artifacts, ScreenSchema, ref.treeKey));
  const index =
    screen?.elements.findIndex((other) => other.ref === element.ref && other.visibility === Visibility.IN_VIEW) ?? -1;
  return ref && screen && index >= 0
    ? { ref, screen, index }
    : { objection: 'something covers the element, or it has gone' };
}

async function ground(
  { backends, request, context, calls }: Deliberation,
  candidate: Candidate,
  view: View,
): Promise<Refusal | undefined> {
  // A screen that cannot be captured, as under Android's FLAG_SECURE, allows no second opinion.
  if (!view.ref.screenshotKey) return undefined;
  if (request.feedback.length === 0 && namesOnlyItsField(candidate, view.screen, view.index)) return undefined;
  const { instruction, kind } = candidate;
  const asked = kind === ActionKind.DRAG ? `${instruction} (point at what is picked up)` : instruction;
  const chosen = elementAt(view.screen, view.index);
  const { width = 0, height = 0 } = chosen.bounds ?? {};
  const coarse = request.feedback.length === 0 && Math.min(width, height) >= largePx;
  const {
    point,
    fault,
    calls: made,
  } = await backends.grounding.locate({ screen: view.ref, instruction: asked, coarse }, context);
  calls.push(...made);
  if (fault) return fault.kind === ModelFaultKind.NOT_CONFIGURED ? undefined : { fault };
  if (!point) return { objection: 'the instruction fits nothing on the screenshot' };
  const under = view.screen.elements.filter(
    ({ bounds, visibility }) => visibility === Visibility.IN_VIEW && holdsPoint(bounds, point),
  );
  const neighbours = view.screen.elements.slice(Math.max(view.index - 2, 0), view.index + 3);
  const isOnItsLabel = under.some(
    (label) => neighbours.includes(label) && label.role === 'text' && sameLabel(label.text, chosen.name),
  );
  if (holdsPoint(chosen.bounds, point, marginPx) || isOnItsLabel) return undefined;
  const other = under.findLast((element) => labelOf(element));
  return {
    objection: `on the screenshot it points at ${other ? `${other.role} ${quote(labelOf(other))}` : 'another place'}, not at the element that you chose`,
  };
}

function locatorOf({ request }: Deliberation, screen: Screen, index: number, { point }: Partial<Candidate>): Locator {
  const { ref, bounds, checked } = elementAt(screen, index);
  const signature = signatureOf(screen, index, request.variableValues, display(request.goal));
  const isOnSurface = point && bounds && isSurface(screen, index) && holdsPoint(bounds, point);
  const share = (along: number, length: number): number => Math.round((along / length) * 1000) / 1000;
  const offset = isOnSurface
    ? { x: share(point.x - bounds.x, bounds.width), y: share(point.y - bounds.y, bounds.height) }
    : undefined;
  return create(LocatorSchema, { ref, signature: { ...signature, checked }, offset });
}

export async function crossCheck(
  deliberation: Deliberation,
  candidate: Candidate,
): Promise<{ step: PathAction } | Refusal> {
  const { backends, request, screen: ref } = deliberation;
  const { kind, instruction, destination, dismissesInterruption: optional } = candidate;
  const screen = await getMessage(backends.artifacts, ScreenSchema, ref.treeKey);
  const objection = objectionTo(candidate, screen, request);
  if (objection) return { objection };

  const usesElement = needsElement(kind) || kind === ActionKind.PRESS || kind === ActionKind.SCROLL;
  const index = usesElement && candidate.element !== 0 ? candidate.element : undefined;
  if (index !== undefined && needsElement(kind)) {
    const view = await bringIntoView(deliberation, { ref, screen, index });
    const refusal = 'screen' in view ? await ground(deliberation, candidate, view) : view;
    if (refusal) return refusal;
  }
  const action = {
    kind,
    value: templateOf(candidate, request.goal),
    optional: optional && index !== undefined,
    element:
      index === undefined
        ? undefined
        : locatorOf(deliberation, screen, index, kind === ActionKind.DRAG ? {} : candidate),
    destination:
      kind === ActionKind.DRAG && destination !== undefined
        ? locatorOf(deliberation, screen, destination, candidate)
        : undefined,
  };
  return { step: create(PathActionSchema, { instruction: literal(instruction), action }) };
}
