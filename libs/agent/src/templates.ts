// Moves actions and facts between their remembered form, with variables by name, and their bound form.
import type { Action, Effect, Fact, Locator, PathAction, Proof } from '@qa-agent/proto';
import { rewriteFact } from '@qa-agent/screen/fact-texts';
import { bind, generalize, references, type Variables } from '@qa-agent/text/templates';

type Rewrite = (template: string) => string;

interface Rewrites {
  /** For what an element is called. */
  label: Rewrite;
  /** For what surrounds it, and what followed. */
  context: Rewrite;
  /** For what is typed, in which letter case counts. */
  value: Rewrite;
}

function rewriteLocator(locator: Locator | undefined, { label, context }: Rewrites): Locator | undefined {
  if (!locator) return undefined;
  const { signature: own } = locator;
  const signature = own && {
    ...own,
    name: label(own.name),
    text: label(own.text),
    tooltip: label(own.tooltip),
    item: own.item.map(context),
    section: context(own.section),
    dialog: own.dialog === undefined ? undefined : context(own.dialog),
  };
  return { ...locator, label: label(locator.label), within: context(locator.within), signature };
}

function rewriteAction(action: Action, rewrites: Rewrites): Action {
  const [element, destination] = [action.element, action.destination].map((locator) =>
    rewriteLocator(locator, rewrites),
  );
  return { ...action, element, destination, value: rewrites.value(action.value) };
}

function rewriteEffect(effect: Effect, rewrite: Rewrite): Effect {
  const { route, appeared, writes, errors } = effect;
  return {
    ...effect,
    route: rewrite(route),
    appeared: appeared.map(rewrite),
    writes: writes.map(rewrite),
    errors: errors.map(rewrite),
  };
}

function rewriteStep(step: PathAction, rewrites: Rewrites): PathAction {
  const action = step.action && rewriteAction(step.action, rewrites);
  const effect = step.effect && rewriteEffect(step.effect, rewrites.context);
  return {
    ...step,
    instruction: rewrites.label(step.instruction),
    action,
    effect,
    awaits: step.awaits.map((fact) => rewriteFact(fact, rewrites.label)),
  };
}

function binding(variables: Variables): Rewrites {
  const rewrite: Rewrite = (template) => bind(template, variables);
  return { label: rewrite, context: rewrite, value: rewrite };
}

export const bindLocator = (locator: Locator | undefined, variables: Variables): Locator | undefined =>
  rewriteLocator(locator, binding(variables));
export const bindAction = (action: Action, variables: Variables): Action => rewriteAction(action, binding(variables));
export const bindStep = (step: PathAction, variables: Variables): PathAction => rewriteStep(step, binding(variables));
export const bindFact = (fact: Fact, variables: Variables): Fact => rewriteFact(fact, binding(variables).value);

export function bindProof(proof: Proof, variables: Variables): Proof {
  return { ...proof, facts: proof.facts.map((fact) => bindFact(fact, variables)) };
}

function namedIn(template: string, variables: Variables): Variables {
  const names = new Set(references(template).variables);
  return new Map([...variables].filter(([name]) => names.has(name)));
}

/**
 * The variables that a step may mean: those it names, and others such as "the job" may stand for.
 * Not a value that the step spells out, nor one so short that it would be found by chance.
 */
function plausibleIn(stepText: string, variables: Variables): Variables {
  const isSpeltOut = (name: string, value: string): boolean =>
    generalize(stepText, new Map([[name, value]])) !== stepText;
  const implied = [...variables].filter(([name, value]) => value.length > 2 && !isSpeltOut(name, value));
  return new Map([...namedIn(stepText, variables), ...implied]);
}

/** `isExact` is for an action whose text was written out, so that only the variables written in it can be meant. */
export function generalizeStep(step: PathAction, stepText: string, variables: Variables, isExact: boolean): PathAction {
  const plausible = plausibleIn(stepText, variables);
  const meant = isExact ? namedIn(stepText, variables) : plausible;
  return rewriteStep(step, {
    label: (template) => generalize(template, meant),
    context: (template) => generalize(template, plausible),
    value: (template) => generalize(template, meant, 'exact'),
  });
}

export function generalizeProof(proof: Proof, stepText: string, variables: Variables): Proof {
  const [named, plausible] = [namedIn(stepText, variables), plausibleIn(stepText, variables)];
  const facts = proof.facts.map((fact) =>
    // The texts that a fact was found in are kept with each test's contracts.
    rewriteFact({ ...fact, matched: [] }, (text) => generalize(text, /^\d+$/.test(text) ? named : plausible)),
  );
  return { ...proof, facts };
}

/** The variables that a step names and that left no trace in what was learned, which so holds for these values only. */
export function untraced(
  stepText: string,
  variables: Variables,
  learned: (Action | Fact | undefined)[],
): Record<string, string> {
  const traced = new Set(references(JSON.stringify(learned)).variables);
  return Object.fromEntries([...namedIn(stepText, variables)].filter(([name]) => !traced.has(name)));
}
