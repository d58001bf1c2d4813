// Walks a test's steps as a run would, and writes each as a step of a spec.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  ActionKind,
  FactKind,
  MemoryKeySchema,
  type Proof,
  ProofSchema,
  type Skill,
  type SkillCall,
  type Step,
  type StepMemory,
  StepSchema,
  type Test,
  type Variable,
} from '@qa-agent/proto';
import type { MemoryStore } from '@qa-agent/storage/memory';
import { Occurrences } from '@qa-agent/storage/step-keys';
import { bind, display, type Variables } from '@qa-agent/text/templates';
import { actionCall, dialogHandler } from './actions.ts';
import { assertion, assertionBeforeDialog } from './assertions.ts';
import { comment, expression, indented, quoted, Untranslatable } from './code.ts';
import { refuseUnknownFields } from './known-fields.ts';
import { locate } from './locators.ts';
import { mockLines, requestLines } from './requests.ts';

// A spec cannot tell when a page has settled, as a run can.
const conditionWaitMs = 1000;

interface Scope {
  variables: Map<string, string>;
  learned: StepMemory[];
  occurrences: Occurrences;
}

/** An object, so that a dialog's handler can be put before a call that has been written already. */
interface Line {
  code: string;
  before?: string;
}

export interface Block {
  title: string;
  parts: (Line | Block)[];
  /** Of a condition: the steps that run if it holds. */
  branch?: Block[];
}

export function linesOf({ title, parts, branch = [] }: Block): string[] {
  const lines = [...parts, ...branch].flatMap((part) =>
    'parts' in part ? linesOf(part) : [part.before ?? [], part.code].flat(),
  );
  return [`await test.step(${quoted(title)}, async () => {`, ...indented(lines), '});'];
}

export class Script {
  /** Each step that is left out, as `file:line: step: why`. */
  readonly omissions: string[] = [];
  readonly #test: Test;
  readonly #skills: Record<string, Skill>;
  readonly #memory: MemoryStore;
  #root: Scope | undefined;
  #lastCall: Line | undefined;
  /** Each rewrites a check since the last call, should a dialog turn out to have been open. */
  #beforeDialog: ((messageSlot: string) => void)[] = [];
  #hasOpened = false;
  #hasMocks = false;
  #person: string | undefined;
  /** Whether each of the other people has opened a page. */
  readonly #opened = new Map<string, boolean>();
  #slots = 0;

  constructor(test: Test, skills: Record<string, Skill>, memory: MemoryStore) {
    this.#test = test;
    this.#skills = skills;
    this.#memory = memory;
  }

  async blocksOf(steps: Step[], own?: Scope): Promise<Block[]> {
    this.#root ??= await this.#open('', new Map(), this.#test.variables);
    const [scope, blocks] = [own ?? this.#root, [] as Block[]];
    // The steps under a condition follow it in the list, one level further in.
    const lists: Block[][] = [blocks];
    for (const step of steps) {
      const block = await this.#blockOf(step, scope);
      lists[step.depth]?.push(block);
      lists[step.depth + 1] = block.branch ?? [];
    }
    return blocks;
  }

  async #blockOf(step: Step, scope: Scope): Promise<Block> {
    const title = display(bind(step.text, scope.variables));
    const opening = this.#opening(step);
    try {
      const parts = [...opening, ...(await this.#partsOf(step, scope))];
      return { title, parts, branch: step.body.case === 'condition' ? [] : undefined };
    } catch (error) {
      if (!(error instanceof Untranslatable)) throw error;
      this.omissions.push(`${step.location?.file}:${step.location?.line}: ${title}: ${error.message}`);
      return { title: `LEFT OUT: ${title}`, parts: [...opening, { code: comment(error.message) }] };
    }
  }

  async #open(skill: string, given: Variables, own: Variable[]): Promise<Scope> {
    const variables = new Map(given);
    for (const { name, value } of own) if (!given.has(name)) variables.set(name, bind(value, variables));
    const { name, target, variant, startsFrom } = this.#test;
    const learned: StepMemory[] = [];
    // A script cannot translate what another language has learned.
    for (const one of [variant, ...(target?.sourceLocale ? [] : startsFrom)]) {
      const key = create(MemoryKeySchema, { test: skill ? '' : name, skill, target: target?.name, variant: one });
      learned.unshift(...((await this.#memory.load(key)).memory?.steps ?? []));
    }
    return { variables, learned, occurrences: new Occurrences() };
  }

  /** The first page opens when a step first needs it. Its own origin is left to `baseURL`. */
  #opening({ body }: Step): Line[] {
    if (this.#hasOpened || ['request', 'mock', 'use'].includes(body.case ?? '')) return [];
    if (body.case === 'action' && body.value.kind === ActionKind.SWITCH_PERSON) return [];
    this.#hasOpened = true;
    if (body.case === 'action' && body.value.kind === ActionKind.OPEN) return [];
    const url = bind(this.#test.url, this.#root?.variables ?? new Map());
    const origin = /^https?:\/\/[^/?#]+/i.exec(this.#test.target?.url ?? '')?.[0];
    const page = url === origin ? '/' : url.startsWith(`${origin}/`) ? url.slice(origin?.length) : url;
    return [{ code: `await page.goto(${expression(page, new Map())});` }];
  }

  #slotFor(name: string, { variables }: Scope): string {
    const slot = `${name}-${++this.#slots}`;
    variables.set(name, `\${${slot}}`);
    return `values[${quoted(slot)}]`;
  }

  #act(action: Action, { variables }: Scope): Line[] {
    const write = (template: string): string => expression(template, variables);
    if (this.#test.target?.hotspots.some(({ name }) => name === action.element?.label))
      throw new Untranslatable('it acts on a hotspot');
    if (action.kind === ActionKind.SWITCH_PERSON) return this.#switchTo(action.value.toLowerCase());
    const checks = this.#beforeDialog.splice(0);
    const messageSlot = checks.length > 0 ? `values['dialog ${++this.#slots}']` : undefined;
    const handler = dialogHandler(action, write, messageSlot);
    if (handler && messageSlot) for (const rewrite of checks) rewrite(messageSlot);
    if (handler && this.#lastCall) this.#lastCall.before = [this.#lastCall.before ?? [], handler].flat().join(' ');
    if (handler) return [{ code: comment('Answered by the handler that is set before the previous action.') }];
    const pause = action.delayMs ? `await page.waitForTimeout(${action.delayMs}); ` : '';
    this.#lastCall = { code: pause + actionCall(action, write) };
    return [this.#lastCall];
  }

  /** Each person has a context, which begins on the test's first page. */
  #switchTo(person: string): Line[] {
    const slot = `people[${quoted(person)}]`;
    const isNew = !this.#opened.has(person);
    if (this.#person !== undefined) this.#opened.set(this.#person, this.#hasOpened);
    const isFirst = this.#person === undefined;
    if (!isFirst && this.#hasMocks) throw new Untranslatable("the test's mocks would not reach this person");
    const again = !isNew || person === this.#person;
    [this.#person, this.#hasOpened] = [person, this.#opened.get(person) ?? false];
    if (isFirst) return [{ code: `${slot} = page;` }];
    return [
      {
        code: again
          ? `page = ${slot} as Page;`
          : `page = ${slot} = follow(await (await browser.newContext()).newPage());`,
      },
    ];
  }

  #prove(proof: Proof | undefined, { variables }: Scope): Line[] {
    if (proof?.sameContent) throw new Untranslatable('its outcome cannot be put as facts, and needs a model');
    if (proof) refuseUnknownFields(ProofSchema, proof, ['facts']);
    return (proof?.facts ?? []).map((fact) => ({
      code: assertion(fact, (template) => expression(template, variables)),
    }));
  }

  #recall(step: Step, { learned, occurrences, variables }: Scope): StepMemory | undefined {
    const key = occurrences.keyOf(step);
    return learned.findLast(
      ({ step: text, via, occurrence, onlyFor }) =>
        JSON.stringify([text, via, occurrence]) === JSON.stringify([key.step, key.via, key.occurrence]) &&
        Object.entries(onlyFor).every(([name, value]) => variables.get(name) === value),
    );
  }

  async #use({ skill: name, inputs }: SkillCall, caller: Scope): Promise<Block[]> {
    const { steps = [], variables = [], outputs = [] } = this.#skills[name] ?? {};
    const scope = await this.#open(
      name,
      new Map(inputs.map((input) => [input.name, bind(input.value, caller.variables)])),
      variables,
    );
    const blocks = await this.blocksOf(steps, scope);
    for (const output of outputs) caller.variables.set(output, scope.variables.get(output) ?? '');
    return blocks;
  }

  /** The wait for an expected error has to begin before the action that causes it. */
  #expecting({ expectedError, body }: Step, parts: (Line | Block)[]): (Line | Block)[] {
    if (!expectedError) return parts;
    const first = body.case === 'action' ? body.value : undefined;
    if (first?.optional) throw new Untranslatable('it is optional, so its expect-error cannot be waited for');
    if (first && dialogHandler(first, quoted))
      throw new Untranslatable('its dialog is answered, but its expect-error cannot be waited for');
    const name = `failure${++this.#slots}`;
    return [{ code: `const ${name} = failsWith(page, ${expectedError});` }, ...parts, { code: `await ${name};` }];
  }

  async #partsOf(step: Step, scope: Scope): Promise<(Line | Block)[]> {
    refuseUnknownFields(StepSchema, step, [
      'text',
      'location',
      'timeoutMs',
      'source',
      'expectedError',
      'depth',
      'body',
    ]);
    return this.#expecting(step, await this.#bodyOf(step, scope));
  }

  async #bodyOf(step: Step, scope: Scope): Promise<(Line | Block)[]> {
    const { body } = step;
    const write = (template: string): string => expression(template, scope.variables);
    const asLines = (lines: string[]): Line[] => lines.map((code) => ({ code }));
    const unlearned = new Untranslatable('it has not been learned; run the test first');
    switch (body.case) {
      case 'action':
        return this.#act(body.value, scope);
      case 'sequence':
        return body.value.actions.flatMap((action) => this.#act(action, scope));
      case 'check': {
        const { kind, within, picking } = body.value;
        const line = { code: assertion(body.value, write) };
        if (kind === FactKind.SHOWS && !within && !picking?.labelSelects)
          this.#beforeDialog.push((slot) =>
            Object.assign(line, { code: assertionBeforeDialog(body.value, slot, write) }),
          );
        return [line];
      }
      case 'condition': {
        const { fact, waits } = body.value;
        if (!fact) throw new Untranslatable('it has no check');
        const check = `async (expect) => { ${assertion(fact, write)} }`;
        return asLines([`if (!(await holds(page, ${waits ? step.timeoutMs : conditionWaitMs}, ${check}))) return;`]);
      }
      case 'use':
        return this.#use(body.value, scope);
      case 'request':
        return asLines(requestLines(body.value, new Map(scope.variables), (name) => this.#slotFor(name, scope)));
      case 'mock':
        this.#hasMocks = true;
        return asLines(mockLines(body.value, scope.variables));
      case 'expectation': {
        const { proof } = this.#recall(step, scope) ?? {};
        if (!proof) throw unlearned;
        return this.#prove(proof, scope);
      }
      case 'goal': {
        const [memory, { via }] = [this.#recall(step, scope), body.value];
        if (!memory && via.length === 0) throw unlearned;
        const path = (memory?.path ?? []).flatMap(({ awaits, action }) => [
          ...asLines(awaits.map((fact) => assertion(fact, write))),
          ...(action ? this.#act(action, scope) : []),
        ]);
        const parts: (Line | Block)[] = [...path, ...this.#prove(memory?.proof, scope)];
        const closing = via.slice(via.findLastIndex((one) => one.body.case !== 'check') + 1);
        for (const one of memory ? closing : via) parts.push(...(await this.#partsOf(one, scope)));
        // A learned path stands in for the `via`, whose errors are still expected.
        const expected = memory ? via.map(({ expectedError }) => ({ ...step, expectedError })) : [];
        return expected.reduce((inner, one) => this.#expecting(one, inner), parts);
      }
      case 'read': {
        if (!body.value.element) throw new Untranslatable('it names nothing to read');
        const read = `await ${locate('read', body.value.element, write)}`;
        return asLines(['await settled(page);', `${this.#slotFor(body.value.variable, scope)} = ${read};`]);
      }
      default:
        throw new Untranslatable('this kind of step has no equal in Playwright');
    }
  }
}
