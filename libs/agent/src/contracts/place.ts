// Where a step stands in its test, which is what its contract is kept under.
import type { Step, StepContract, Test, Variable } from '@qa-agent/proto';
import { bind, references, type Variables } from '@qa-agent/text/templates';

export type Place = Pick<StepContract, 'step' | 'occurrence' | 'after' | 'values'>;

const onlyLooks = ['check', 'condition', 'expectation', 'businessCheck', 'download', 'events', 'read'];

/** FNV-1a, since a workflow has no crypto module, and this has only to notice an edit. */
export function hashOf(...parts: unknown[]): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(parts)) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const textsOf = ({ text, body }: Step): string[] => [
  text,
  ...(body.case === 'goal' ? body.value.via.filter((one) => one.body.case === 'action').map((one) => one.text) : []),
];

/** The server that a test runs against is no part of it. */
const startOf = ({ url }: Test): string => url.replace(/^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i, '');

function valuesIn(texts: string[], earlier: string, variables: Variables): string {
  const values = references(texts.join()).variables.flatMap((name) => variables.get(name) ?? []);
  return values.length > 0 ? hashOf(earlier, values) : earlier;
}

/** A row's contracts are its own whatever its values, and leaving those out lets rows that do the same share them. */
const besidesRow = ({ variables, row }: Test): Variable[] => variables.filter(({ name }) => !row?.names.includes(name));

export function scriptOf(test: Test): string {
  const variables = besidesRow(test).map(({ name, value }) => [name, value]);
  return hashOf(startOf(test), variables, [...test.setup, ...test.steps].map(textsOf));
}

/** Gives the steps of a test, or of one use of a skill, their places in turn. */
export class Places {
  readonly #prefix: string;
  /** The test's own, with `${unique}` and what is read during a run left as names. */
  readonly #variables: Variables;
  #past: Pick<Place, 'after' | 'values'>;

  private constructor(prefix: string, past: Pick<Place, 'after' | 'values'>, variables: Variables) {
    this.#prefix = prefix;
    this.#past = past;
    this.#variables = variables;
  }

  static of(test: Test): Places {
    const variables = new Map<string, string>();
    for (const { name, value } of besidesRow(test)) variables.set(name, bind(value, variables));
    const start = startOf(test);
    return new Places('', { after: hashOf(start), values: valuesIn([start], '', variables) }, variables);
  }

  next(step: Step, occurrence: number): Place {
    const texts = textsOf(step);
    const past = {
      after: hashOf(this.#past.after, texts),
      values: valuesIn(texts, this.#past.values, this.#variables),
    };
    if (!onlyLooks.includes(step.body.case ?? '')) this.#past = past;
    return { step: this.#prefix + step.text, occurrence, ...past };
  }

  /** For the steps of the skill that is used at `place`. */
  inside(place: Place): Places {
    return new Places(prefixOf(place), place, new Map());
  }
}

export const prefixOf = ({ step, occurrence }: Place): string =>
  `${step}${occurrence > 0 ? ` (${occurrence + 1})` : ''} > `;
