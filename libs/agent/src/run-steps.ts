// Runs a list of steps in order, skills included, and stops at the first that does not pass.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  MemoryKeySchema,
  Phase,
  type SkillCall,
  Source,
  type Step,
  type StepResult,
  StepResultSchema,
  type Variable,
  Verdict,
} from '@qa-agent/proto';
import { bind, display, literal, references, type Variables } from '@qa-agent/template';
import { runBusinessCheck, runCode, runDownload, runMock, runRequest } from './data-steps.ts';
import { runEvents } from './events-step.ts';
import { runAction, runCheck, runRead, runSequence, type Task } from './exact-steps.ts';
import { runExpectation } from './expect-step.ts';
import { runGoal } from './goal-step.ts';
import { Notebook, Occurrences } from './notebook.ts';
import { giveUp, pass } from './outcome.ts';
import { bindStep } from './templates.ts';
import type { Scope, TestRun } from './test-run.ts';

export async function openScope(
  run: TestRun,
  skills: string[],
  steps: Step[],
  given: Variables,
  own: Variable[],
): Promise<Scope> {
  const { test, unique } = run.input;
  const variables = new Map([['unique', literal(unique)], ...given]);
  for (const { name, value } of own) if (!given.has(name)) variables.set(name, bind(value, variables));

  const skill = skills.at(-1) ?? '';
  const key = create(MemoryKeySchema, {
    test: skill ? '' : test.name,
    skill,
    target: test.target?.name,
    variant: test.variant,
  });
  const notebook = run.notebooks.get(skill) ?? new Notebook(key, steps, run.activities);
  run.notebooks.set(skill, notebook);
  if (steps.some(({ body }) => body.case === 'goal' || body.case === 'expectation')) {
    run.learnInterruptions(
      (await notebook.entries()).flatMap(({ path }) => path.map((step) => bindStep(step, variables))),
    );
  }
  return { variables, skills, notebook, occurrences: new Occurrences() };
}

/** The first page is opened when a step first needs it, so that requests in `setup` can prepare what it shows. */
async function openFirstPage({ run, scope, step, result }: Task, startUrl: () => string): Promise<void> {
  if (run.hasOpened || ['request', 'code', 'mock', 'use'].includes(step.body.case ?? '')) return;
  run.hasOpened = true;
  if (step.body.case === 'action' && step.body.value.kind === ActionKind.OPEN) return;
  const actions = [{ action: { kind: ActionKind.OPEN, value: startUrl() } }];
  const { records, miss } = await run.activities.perform({
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    actions,
  });
  run.baseline = records[0]?.before;
  const { target } = run.input.test;
  if (miss) giveUp(result, target?.mobile ? miss.message : `${miss.message}. Is the app running at ${target?.url}?`);
}

function dispatch(task: Task): Promise<void> {
  const { body } = task.step;
  switch (body.case) {
    case 'action':
      return runAction(task, body.value);
    case 'check':
      return runCheck(task, body.value);
    case 'goal':
      return runGoal(task, body.value);
    case 'expectation':
      return runExpectation(task, body.value);
    case 'read':
      return runRead(task, body.value);
    case 'request':
      return runRequest(task, body.value);
    case 'code':
      return runCode(task, body.value);
    case 'mock':
      return runMock(task, body.value);
    case 'download':
      return runDownload(task, body.value);
    case 'sequence':
      return runSequence(task, body.value);
    case 'businessCheck':
      return runBusinessCheck(task, body.value);
    case 'events':
      return runEvents(task, body.value);
    default:
      throw new Error('this step is of a kind that this version cannot run');
  }
}

export function messageOf(error: unknown): string {
  // Temporal wraps an activity's error in one that only says that an activity failed.
  const cause = error instanceof Error && error.name === 'ActivityFailure' ? error.cause : error;
  return cause instanceof Error ? cause.message : String(cause);
}

export class StepRunner {
  readonly #run: TestRun;
  readonly #root: Scope;

  constructor(run: TestRun, root: Scope) {
    this.#run = run;
    this.#root = root;
  }

  /** Answers whether all passed. Steps after one that did not are listed, but not run. */
  async runAll(steps: Step[], phase: Phase, isGoing: boolean, scope: Scope = this.#root): Promise<boolean> {
    let going = isGoing;
    for (const step of steps) {
      if (going && step.body.case === 'use') going = await this.#runSkill(step, step.body.value, phase, scope);
      else if (going) going = await this.#runOne(step, phase, scope, dispatch);
      else this.#list(step, phase, scope);
    }
    return going;
  }

  #list({ text, location }: Step, phase: Phase, { variables, skills }: Scope): StepResult {
    const result = create(StepResultSchema, { text: display(bind(text, variables)), location, phase, skills });
    this.#run.results.push(result);
    return result;
  }

  async #runOne(step: Step, phase: Phase, scope: Scope, work: (task: Task) => Promise<void>): Promise<boolean> {
    const run = this.#run;
    const result = this.#list(step, phase, scope);
    const task = { run, scope, step, result };
    result.startedAtMs = run.host.now();
    run.host.report({ kind: 'step-started', step: result });
    try {
      const unset = references(step.text).variables.find((name) => !scope.variables.has(name));
      if (unset) giveUp(result, `\${${unset}} was never set`);
      else await openFirstPage(task, () => bind(run.input.test.url, this.#root.variables));
      if (!result.verdict) await work(task);
    } catch (error) {
      giveUp(result, run.host.isCancellation(error) ? 'the run was interrupted' : messageOf(error));
    }
    const isCheck = ['check', 'expectation', 'businessCheck', 'download'].includes(step.body.case ?? '');
    if (isCheck && phase !== Phase.TEARDOWN && result.verdict === Verdict.PASSED) run.doubted = [];
    result.durationMs = run.host.now() - result.startedAtMs;
    run.host.report({ kind: 'step-ended', step: result });
    return result.verdict === Verdict.PASSED;
  }

  async #runSkill(step: Step, call: SkillCall, phase: Phase, caller: Scope): Promise<boolean> {
    const skill = this.#run.input.skills[call.skill];
    const given = new Map(call.inputs.map(({ name, value }) => [name, bind(value, caller.variables)]));
    let scope: Scope;
    try {
      if (!skill) throw new Error(`the bundle has no skill ${call.skill}`);
      scope = await openScope(this.#run, [...caller.skills, call.skill], skill.steps, given, skill.variables);
    } catch (error) {
      return this.#runOne(step, phase, caller, () => Promise.reject(error));
    }
    const { runId, test } = this.#run.input;
    const shared = {
      leaseId: this.#run.leaseId,
      key: JSON.stringify([runId, test.target?.name, test.target?.url, test.url, test.variant, call.skill, [...given]]),
    };
    // Adopting a state replaces the device's own, so only a device that has none yet may.
    const mayShare = skill.shared && !this.#run.hasOpened;
    // A state that cannot be shared only costs the time of running the skill.
    const adoption = mayShare ? await this.#run.activities.adoptState(shared).catch(() => undefined) : undefined;
    if (adoption?.adopted) {
      this.#run.hasOpened = true;
      for (const [name, value] of Object.entries(adoption.outputs)) caller.variables.set(name, value);
      return this.#runOne(
        { ...step, text: `${step.text} (state shared by an earlier test)` },
        phase,
        caller,
        async ({ result }) => pass(result),
      );
    }
    const passed = await this.runAll(skill.steps, phase, true, scope);
    const outputs = Object.fromEntries([...scope.variables].filter(([name]) => skill.outputs.includes(name)));
    for (const [name, value] of Object.entries(outputs)) caller.variables.set(name, value);
    const isProven = passed && this.#run.doubted.length === 0;
    if (mayShare && isProven) await this.#run.activities.shareState({ ...shared, outputs }).catch(() => undefined);
    return passed;
  }
}
