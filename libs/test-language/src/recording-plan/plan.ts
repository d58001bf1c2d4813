import { create } from '@bufbuild/protobuf';
import { ActionKind, FactKind, type RecordedEvent, type RecordingPlan, RecordingPlanSchema } from '@qa-agent/proto';
import { display, references } from '@qa-agent/text/templates';

export const recordingLimits = { events: 300, typed: 10_000, wording: 500, name: 100 } as const;

export const isCheck = (event: RecordedEvent | undefined): boolean => event?.what.case === 'checked';

/** Every event as a step of its own. */
export function exactPlan(name: string, events: RecordedEvent[]): RecordingPlan {
  return create(RecordingPlanSchema, { name, steps: events.map((_, position) => ({ events: [position] })) });
}

/** An action's instruction, or the text that a check looks for. */
export function wordingOf(plan: RecordingPlan, events: RecordedEvent[], position: number): string {
  const event = events[position];
  const recorded = event?.what.case === 'checked' ? event.what.value.text : (event?.description ?? '');
  return plan.wordings[position] ?? display(recorded);
}

/** A shorter text would be found by chance in what follows it. */
export function canBeUnique(event: RecordedEvent | undefined): boolean {
  const action = event?.what.case === 'acted' ? event.what.value.action : undefined;
  return (
    action?.kind === ActionKind.TYPE && action.value.trim().length > 2 && references(action.value).secrets.length === 0
  );
}

function whyBadWording(text: string, event: RecordedEvent | undefined): string | undefined {
  if (!event) return 'a wording belongs to nothing that was recorded';
  if (!text.trim()) return 'an instruction or a check cannot be empty';
  const isRoute = event.what.case === 'checked' && event.what.value.kind === FactKind.AT_ROUTE;
  return isRoute && !text.startsWith('/') ? 'an address to check must start with "/"' : undefined;
}

/** Undefined if a test can be made of the plan. */
export function whyUnusable(plan: RecordingPlan, events: RecordedEvent[]): string | undefined {
  const { name, steps, wordings, secretNames, unique } = plan;
  if (!name.trim() || name.length > recordingLimits.name)
    return `the name must have from 1 to ${recordingLimits.name} characters`;
  const used = steps.flatMap((step) => step.events);
  if (used.some((position) => !events[position]) || new Set(used).size < used.length)
    return 'a plan may use each recorded action once, and no other';
  if (steps.some((step) => step.events.length === 0)) return 'a step needs an action or a check';
  // Healing may change anything inside a goal, and it must never change what is checked.
  if (steps.some((step) => (step.goal || step.events.length > 1) && step.events.some((at) => isCheck(events[at]))))
    return 'a check must be a step of its own';
  if (steps.some((step) => step.events.length > 1 && !step.goal.trim()))
    return 'a step of several actions needs a goal';
  if (
    [...steps.map(({ goal }) => goal), ...Object.values(wordings)].some((text) => text.length > recordingLimits.wording)
  )
    return `a goal or an instruction may have ${recordingLimits.wording} characters`;
  if (Object.values(secretNames).some((secret) => !/^[A-Za-z_]\w{0,99}$/.test(secret)))
    return "a secret's name must be letters, digits and underscores";
  if (unique.some((position) => !canBeUnique(events[position]))) return 'only typed text can be made unique';
  return Object.entries(wordings)
    .map(([position, text]) => whyBadWording(text, events[Number(position)]))
    .find(Boolean);
}
