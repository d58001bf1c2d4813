// A draft's steps as its reviewer wants them: reworded, with the secrets chosen, and with variables for unique text.
import { create } from '@bufbuild/protobuf';
import { type Draft, EffectSchema, type RecordedEvent, type RecordingPlan } from '@qa-agent/proto';
import { isCheck, rewriteTexts, wordingOf } from '@qa-agent/test-language/recording-plan';
import { display, generalize, literal, references } from '@qa-agent/text/templates';
import { Refusal } from './parts.ts';

/** Its texts are templates. */
export interface ReviewedStep {
  /** Empty for an exact step. */
  goal: string;
  /** None for a goal whose path was dropped. */
  events: RecordedEvent[];
  /** For each event, its instruction if that was reworded. These are plain texts. */
  notes: string[];
}

export interface Reviewed {
  name: string;
  variables: Record<string, string>;
  steps: ReviewedStep[];
}

const typedIn = (event: RecordedEvent | undefined): string =>
  event?.what.case === 'acted' ? (event.what.value.action?.value ?? '') : '';

function madeUnique(text: string): string {
  if (/^[^@\s]+@[^@\s]+$/.test(text)) return text.replace('@', () => '+${unique}@');
  return `${text}${/\s/.test(text) ? ' ' : '-'}\${unique}`;
}

/** From this position on, actions no longer meet the screens that they were recorded on. */
function firstDeparture({ steps }: RecordingPlan, events: RecordedEvent[]): number {
  const planned = steps
    .flatMap((step) => (step.dropsPath ? [] : step.events))
    .filter((position) => !isCheck(events[position]));
  const recorded = [...events.keys()].filter((position) => !isCheck(events[position]));
  return recorded.find((position, at) => planned[at] !== position) ?? events.length;
}

export function reviewed({ plan, events, secretNames, trial, files }: Draft): Reviewed {
  if (!plan?.steps.length) throw new Refusal(400, 'the test has no steps');
  const departure = firstDeparture(plan, events);
  const unique = [...new Set(plan.unique)].map((position, at) => ({
    position,
    name: `text${at + 1}`,
    text: typedIn(events[position]),
  }));

  const asTemplate = (words: string): string =>
    literal(words).replace(/\$\{\$\}(\{secret\.(\w+)\})/g, (whole, token: string, name: string) =>
      secretNames.includes(name) ? `$${token}` : whole,
    );
  const renamed = (text: string): string =>
    text.replace(/\{secret\.(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(plan.secretNames, name) ? `{secret.${plan.secretNames[name]}}` : whole,
    );
  // What was on the screen before a text was typed cannot have come from it.
  const finished = (text: string, field: string, position: number): string => {
    if (Object.hasOwn(files, text)) return text;
    const known = unique.filter((one) => one.position < position || (one.position === position && field === 'value'));
    return renamed(generalize(text, new Map(known.map(({ name, text: typed }) => [name, typed])), 'exact'));
  };

  const eventAt = (position: number): RecordedEvent => {
    const event = structuredClone(events[position]);
    if (!event) throw new Refusal(400, 'the plan uses something that was not recorded');
    const { what } = event;
    const words = wordingOf(plan, events, position);
    if (what.case === 'checked' && position in plan.wordings) what.value.text = asTemplate(words);
    if (what.case === 'acted') {
      what.value.instruction = asTemplate(words);
      // A replay takes a missing effect for a bug, so an effect is kept only where it was seen in this order.
      const unseen = create(EffectSchema, { errors: what.value.effect?.errors });
      if (position >= departure) what.value.effect = trial?.effects[position] ?? unseen;
    }
    return rewriteTexts(event, (text, field) => finished(text, field, position));
  };

  const steps = plan.steps.map((step): ReviewedStep => {
    const own = step.dropsPath && step.goal.trim() ? [] : step.events.map(eventAt);
    const [first] = step.events;
    // Only a goal has memory, and only memory can name an element that has no label.
    const needsGoal = !step.goal.trim() && own.some((event) => !isCheck(event) && !event.exact);
    const words = needsGoal ? wordingOf(plan, events, first ?? 0) : step.goal.trim();
    const goal = finished(asTemplate(words), '', Math.max(...step.events) + 1);
    // A planner that heals the step may type only the secrets that its sentence names.
    const typed = new Set(own.flatMap((event) => references(typedIn(event)).secrets));
    const unnamed = [...typed].filter((name) => goal && !references(goal).secrets.includes(name));
    const notes = own.map(({ what }, at) => {
      const isReworded = what.case === 'acted' && !needsGoal && (step.events[at] ?? -1) in plan.wordings;
      return isReworded ? display(what.value.instruction).replace(/\s+/g, ' ') : '';
    });
    return { notes, goal: [goal, ...unnamed.map((name) => `(with \${secret.${name}})`)].join(' '), events: own };
  });
  const variables = Object.fromEntries(unique.map(({ name, text }) => [name, madeUnique(text)]));
  return { name: plan.name.trim(), variables, steps };
}
