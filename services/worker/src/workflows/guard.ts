// A test's side of its run's breaker. It tells the run how the way in went, and pursues no bug until it has an answer.
import { type Activities, type Host, type Progress, type Review, withheld } from '@qa-agent/agent';
import { type Location, Phase, type StepResult, type Test, type TestResult, Verdict } from '@qa-agent/proto';
import { CancellationScope, condition, getExternalWorkflowHandle, setHandler } from '@temporalio/workflow';
import type { Answer, Guarding, News, Probes, TestTicket } from '../contract.ts';
import { answerSignal, newsSignal } from './signals.ts';

type AnyActivity = (...args: unknown[]) => Promise<unknown>;

/** One go at the test, up to the release of its device. What follows that is the pursuit of a bug. */
interface Attempt {
  steps: StepResult[];
  entrySteps: Set<StepResult>;
  suspects: Review['suspects'];
  isInside: boolean;
  isOver: boolean;
  hasReplayed: boolean;
  /** Something of ours went wrong, so an inconclusive step says nothing of the app. */
  isExcused: boolean;
  appProblem: string;
  consulted?: Promise<void>;
}

const lineOf = (location: Location | undefined): string => `${location?.file}:${location?.line}:${location?.column}`;
const isTrouble = ({ verdict, phase }: StepResult): boolean =>
  phase !== Phase.TEARDOWN && (verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);

export class Guard {
  readonly #scope = new CancellationScope();
  readonly #ticket: TestTicket;
  readonly #guarding: Guarding;
  readonly #entryLines: string[];
  readonly #entrySkills: string[];
  #answer: Answer | undefined;
  #said: News['what'] | undefined;
  #attempt: Attempt | undefined;

  constructor(ticket: TestTicket, guarding: Guarding, { setup, steps }: Test) {
    this.#ticket = ticket;
    this.#guarding = guarding;
    const entry = guarding.entrySteps.flatMap((index) => [...setup, ...steps][index] ?? []);
    this.#entryLines = entry.map(({ location }) => lineOf(location));
    this.#entrySkills = entry.flatMap(({ body }) => (body.case === 'use' ? body.value.skill : []));
    setHandler(answerSignal, (answer) => {
      this.#answer = answer;
      if (answer.blockedBy) this.#scope.cancel();
    });
  }

  /** Answers whether the run could be told. */
  #tell(what: News['what'], reason?: string): Promise<boolean> {
    this.#said = what;
    const news = { position: this.#ticket.position, what, reason: reason?.slice(0, 500) };
    return CancellationScope.nonCancellable(() =>
      getExternalWorkflowHandle(this.#ticket.runId).signal(newsSignal, news),
    ).then(
      () => true,
      () => false,
    );
  }

  #follow(attempt: Attempt, { kind, step }: Progress): void {
    if (kind !== 'step-started' || step.phase === Phase.TEARDOWN) return;
    attempt.steps.push(step);
    if (attempt.isInside || this.#entryLines.length === 0) return;
    const [skill] = step.skills;
    if (skill ? this.#entrySkills.includes(skill) : this.#entryLines.includes(lineOf(step.location))) {
      attempt.entrySteps.add(step);
      return;
    }
    const lastLine = this.#entryLines.at(-1);
    const entered = [...attempt.entrySteps];
    attempt.isInside = entered.some(({ skills, location }) => skills.length > 0 || lineOf(location) === lastLine);
    // A way in with no check of its own passes even when it is broken, so after an error the review must decide.
    const hadError = entered.some(({ actions }) => actions.some(({ effect }) => effect?.errors.length));
    if (attempt.isInside && !hadError) void this.#tell('entered');
  }

  #whyNotIn({ steps, entrySteps, suspects, isExcused }: Attempt): string | undefined {
    const [suspect, trouble] = [suspects[0], steps.find(isTrouble)];
    if (trouble && entrySteps.has(trouble) && (trouble.verdict === Verdict.FAILED || !isExcused))
      return `${trouble.reason} (at "${trouble.text}")`;
    const suspected = suspect && steps[suspect.stepIndex];
    return suspected && entrySteps.has(suspected) ? suspect.title : undefined;
  }

  async #consult(attempt: Attempt): Promise<void> {
    if (this.#answer?.blockedBy || this.#scope.consideredCancelled) return;
    const [problem, whyNotIn] = [attempt.appProblem, this.#whyNotIn(attempt)];
    if (problem || whyNotIn) {
      this.#answer = undefined;
      if (await this.#tell(problem ? 'app-down' : 'shut-out', problem || whyNotIn))
        await condition(() => this.#answer !== undefined);
    } else if (!this.#said && attempt.entrySteps.size > 0 && (attempt.isInside || !attempt.steps.some(isTrouble))) {
      await this.#tell('entered');
    }
  }

  #consultOnce(attempt: Attempt): Promise<void> {
    attempt.consulted ??= this.#consult(attempt);
    return attempt.consulted;
  }

  async #call(host: Host, attempt: Attempt, name: keyof Activities, args: unknown[]): Promise<unknown> {
    const asksModel = name === 'decide' || name === 'judge';
    const pursues = attempt.isOver && (name === 'investigate' || name === 'acquire' || name === 'reportBug');
    if (pursues) await this.#consultOnce(attempt);
    const blockedBy = this.#answer?.blockedBy;
    if (blockedBy && (asksModel || pursues)) throw new Error(`blocked: ${blockedBy}`);
    if (asksModel && !this.#guarding.mayHeal && !attempt.isInside && attempt.entrySteps.size > 0)
      throw new Error('the usual way in did not work, and no model looks for another while its incident is open');

    if (name === 'release' && !attempt.isOver) {
      attempt.isOver = true;
      const isTroubled = attempt.suspects.length > 0 || attempt.steps.some(isTrouble);
      if (isTroubled && this.#guarding.pages.length > 0 && !this.#scope.consideredCancelled) {
        const probes = host.activities as unknown as Probes;
        attempt.appProblem = await probes.probeApp(args[0] as string, this.#guarding.pages, 0).catch(() => '');
      }
    }
    if (attempt.isOver) return (host.activities[name] as AnyActivity)(...args);

    attempt.hasReplayed ||= name === 'replay';
    const result = await (host.activities[name] as AnyActivity)(...args).catch((error: unknown) => {
      attempt.isExcused = true;
      throw error;
    });
    if (name === 'review') attempt.suspects = (result as Review).suspects;
    const { choice, response } = (asksModel ? result : {}) as {
      choice?: { kind: string };
      response?: { fault?: object };
    };
    // A step that has never been learned, with no model to learn it, is our failure.
    if (choice?.kind === 'fault' || response?.fault) attempt.isExcused ||= !attempt.hasReplayed;
    return result;
  }

  /** For each go at the test. */
  watch(host: Host): Host {
    const flags = { isInside: false, isOver: false, hasReplayed: false, isExcused: false };
    const attempt: Attempt = { ...flags, steps: [], entrySteps: new Set(), suspects: [], appProblem: '' };
    this.#attempt = attempt;
    return {
      ...host,
      activities: new Proxy({} as Activities, {
        get:
          (_, name: keyof Activities): AnyActivity =>
          (...args) =>
            this.#call(host, attempt, name, args),
      }),
      report: (progress): void => {
        host.report(progress);
        // A failure that the host may have caused has become an inconclusive step.
        if (progress.kind === 'step-ended' && isTrouble(progress.step) && host.excuse?.()) attempt.isExcused = true;
        this.#follow(attempt, progress);
      },
    };
  }

  /** A test that really failed on the way in stays failed. Any other that the outage cut short is blocked. */
  async run(work: () => Promise<TestResult>): Promise<TestResult> {
    const result = await this.#scope.run(async () => {
      const ended = await work();
      const attempt = this.#attempt;
      if (attempt) await this.#consultOnce(attempt).catch(() => undefined);
      return ended;
    });
    const { blockedBy, isApp } = this.#answer ?? {};
    if (!blockedBy || result.verdict === Verdict.PASSED || result.bugs.length > 0) return result;
    result.warnings = result.warnings.filter((warning) => !warning.includes(`blocked: ${blockedBy}`));
    if (result.verdict !== Verdict.FAILED || this.#said !== 'shut-out' || isApp)
      return withheld(result, `blocked: ${blockedBy}`);
    result.warnings.push(`no bug was filed, because this is part of an incident: ${blockedBy}`);
    return result;
  }
}
