import { create } from '@bufbuild/protobuf';
import { type Step, StepSchema } from '@qa-agent/proto';
import { duration, expectedError } from '../fields.ts';
import { limits } from '../limits.ts';
import type { ProblemList } from '../problems.ts';
import type { Script } from '../script.ts';
import { suggest } from '../suggestions.ts';
import { Source } from '../yaml/source.ts';
import type { StepKind } from './step-kind.ts';
import { foreignVerbs, stepKinds } from './step-kinds.ts';

/** The step that a list is inside. */
interface Nesting {
  key: string;
  timeoutMs: number;
}

const verbs = [...stepKinds.keys()];
const optionKeys = new Set([...stepKinds.values()].flatMap((kind) => kind.keys));
const keysWithoutTemplates = [
  'if',
  'then',
  'via',
  'sequence',
  'run',
  'use',
  'as',
  'save',
  'timeout',
  'upload',
  'expect-error',
];

function entriesOf(step: Source): [string, Source][] {
  return step.entries.map(([key, value]) => [key.toLowerCase(), value]);
}

/** Reads `- back` as `- back:`. */
function withBareVerbAsKey(item: Source): Source {
  const verb = item.scalar?.text.toLowerCase() ?? '';
  if (!stepKinds.get(verb)?.bare) return item;
  return new Source(new Map([[verb, new Source({ text: '', bare: true }, item.place)]]), item.place);
}

/** An `if` holds one step where the others hold a list. */
const asList = (nested: Source | undefined): Source | undefined =>
  nested?.entries.length ? new Source([nested], nested.place) : nested;

function whyNoStep(item: Source): string {
  const verb = /^([a-z-]+):\S/.exec(item.scalar?.text.toLowerCase() ?? '')?.[1];
  if (verb && stepKinds.has(verb)) return `put a space after "${verb}:"`;
  return 'a step is a verb with a value, such as "tap: Save"; for a sentence, write "do:" or "expect:" before it';
}

function kindOf(step: Source, problems: ProblemList): StepKind | undefined {
  const entries = entriesOf(step);
  const [first, second] = entries.filter(([key]) => stepKinds.has(key));
  if (first && second && first[0] !== second[0]) {
    return problems.add(
      second[1].keyPlace,
      `"${first[0]}" and "${second[0]}" are two steps in one; start each with "- "`,
    );
  }
  if (first) return stepKinds.get(first[0]);

  const unknown = entries.find(([key]) => !optionKeys.has(key));
  if (unknown) {
    const [key, { keyPlace }] = unknown;
    return problems.add(keyPlace, `unknown step "${key}"${suggest(foreignVerbs.get(key) ?? key, verbs)}`);
  }
  const option = entries[0]?.[0];
  const cause = option
    ? `"${option}" is not a step; if it belongs to the step above, remove the "-" before it`
    : whyNoStep(step);
  return problems.add(step.place, cause);
}

/** The same for every way of writing one step, because memory is kept under it. */
function textOf(step: Source, { verb, bare }: StepKind): string {
  const value = verb === 'back' || verb === 'reload' ? '' : step.closest(verb).toLine();
  const options = entriesOf(step).filter(([key]) => ![verb, 'timeout', 'via', 'then'].includes(key));
  const head = value || !bare ? `${verb}: ${value || '""'}` : verb;
  return [head, ...options.map(([key, option]) => `${key}: ${option.toLine() || '""'}`)].join(', ');
}

/** The step as data, with its keys, and those of the steps in it, in lower case. */
function dataOf(step: Source): object {
  const nested = (list: Source): object[] => list.items.map((item) => dataOf(withBareVerbAsKey(item)));
  return Object.fromEntries(
    entriesOf(step).map(([key, value]) => [
      key,
      ['via', 'sequence', 'then'].includes(key) ? nested(value) : value.toData(),
    ]),
  );
}

/** Done for a faulty step too, so that one fault neither hides others nor causes them. */
function trackVariables(step: Source, { scope }: Script, kind: StepKind): void {
  for (const [key, value] of entriesOf(step)) {
    if (kind.keys.includes(key) && !keysWithoutTemplates.includes(key)) scope.check(value);
  }
  const variable = step.get('as')?.scalar?.text;
  if (variable) scope.define(variable);
  for (const [name] of step.get('save')?.entries ?? []) scope.define(name);
}

function readStep(item: Source, script: Script, nesting: Nesting | undefined): Step | undefined {
  const { problems } = script.project;
  const source = withBareVerbAsKey(item);
  const kind = kindOf(source, problems);
  if (!kind) return undefined;
  const refuse = (key: string, cause: string): undefined => problems.add(source.closest(key).keyPlace, cause);
  if (source.get('after') && nesting?.key !== 'sequence')
    return refuse('after', '"after" is for an action in a "sequence"');
  if (source.get('expect-error') && !kind.keys.includes('expect-error'))
    return refuse(
      'expect-error',
      `"expect-error" is not for "${kind.verb}"; put it on the action that is meant to fail`,
    );
  if (source.get('expect-error') && nesting?.key === 'sequence')
    return refuse(
      'expect-error',
      'the actions of a sequence are judged together; put "expect-error" beside "sequence"',
    );
  if (nesting && !kind.exact) {
    return refuse(
      kind.verb,
      `"${nesting.key}" holds only exact actions${nesting.key === 'via' ? ' and checks' : ''}; make "${kind.verb}" a step of its own`,
    );
  }
  trackVariables(source, script, kind);
  const timeoutMs =
    duration.safeParse(source.get('timeout')?.toData()).data ?? nesting?.timeoutMs ?? script.project.timeoutMs;
  const readNested = (key: string): Step[] => readSteps(asList(source.get(key)), script, { key, timeoutMs });
  const body = kind.read({ source, script, refuse, readNested });
  return (
    body &&
    create(StepSchema, {
      text: textOf(source, kind),
      source: JSON.stringify(dataOf(source)),
      location: item.place,
      timeoutMs,
      expectedError: expectedError.safeParse(source.get('expect-error')?.toData()).data,
      body,
    })
  );
}

export function readSteps(list: Source | undefined, script: Script, nesting?: Nesting): Step[] {
  const steps: Step[] = [];
  for (const item of list?.items ?? []) {
    // Past the limit, which has been reported, the rest is not worth reading.
    if (script.stepCount > limits.steps) break;
    script.stepCount += 1;
    const step = readStep(item, script, nesting);
    if (step) steps.push(step);
    const guarded = item.get('if') && !nesting ? readSteps(item.get('then'), script) : [];
    for (const inner of guarded) steps.push({ ...inner, depth: inner.depth + 1 });
    if (script.stepCount > limits.steps) {
      script.scope.loseTrack();
      script.project.problems.add(
        item.place,
        `there are more than ${limits.steps} steps by here, counting each use of a skill`,
      );
    }
  }
  return steps;
}
