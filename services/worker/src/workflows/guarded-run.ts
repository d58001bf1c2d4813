// Runs a suite's tests as its breaker orders.
import { CancellationScope, type ChildWorkflowHandle, condition, setHandler, startChild } from '@temporalio/workflow';
import type { Answer, RunStart, TestTicket, Watch, WatchedPlace } from '../contract.ts';
import { Breaker, type Order } from '../outages/breaker.ts';
import { abandon, childOptions, type Notify, noticesOf } from './child-test.ts';
import { bookkeeping } from './policies.ts';
import { Preflight } from './preflight.ts';
import { answerSignal, newsSignal } from './signals.ts';
import type { testWorkflow } from './test-workflow.ts';

const longestStopMs = 10_000;

export class GuardedRun {
  readonly #ticket: TestTicket;
  readonly #run: RunStart;
  readonly #watch: Watch;
  readonly #notify: Notify;
  readonly #breaker: Breaker;
  readonly #children = new Map<number, Promise<ChildWorkflowHandle<typeof testWorkflow>>>();
  readonly #announced = new Set<string>();
  readonly #scope = CancellationScope.current();
  #underWay = 0;
  #hasNews = false;
  #hasTripped = false;
  #fault: unknown;

  /** `ticket` has all that the run's tests have in common. */
  constructor(ticket: TestTicket, run: RunStart, watch: Watch, notify: Notify) {
    this.#ticket = ticket;
    this.#run = run;
    this.#watch = watch;
    this.#notify = notify;
    this.#breaker = new Breaker(watch, run.concurrency, run.bases);
  }

  #track(work: Promise<unknown>): void {
    this.#underWay++;
    void work
      .catch((error: unknown) => {
        this.#fault ??= error;
      })
      .finally(() => {
        this.#underWay--;
        this.#hasNews = true;
      });
  }

  async #start(position: number, mayHeal: boolean): Promise<void> {
    const { app = 0, entrySteps = [] } = this.#watch.tests[position] ?? {};
    const { probe } = this.#watch.places[app] ?? {};
    // Launching a phone's app again says little of its servers.
    const pages = probe && !probe.target.mobile ? probe.pages : [];
    const ticket = { ...this.#ticket, position, guarding: { entrySteps, pages, mayHeal } };
    const name = this.#run.names[position] ?? '';
    const child = startChild<typeof testWorkflow>('testWorkflow', childOptions(ticket, name, this.#run.evidenceUrl));
    this.#children.set(position, child);
    let hasPassed = false;
    try {
      const outcome = await child.then((handle) => handle.result()).catch((error) => abandon(ticket, error));
      hasPassed = outcome.verdict === 'passed';
      this.#notify(noticesOf(ticket, name, outcome));
    } finally {
      this.#children.delete(position);
      this.#breaker.ended(position, hasPassed);
    }
  }

  async #answer(position: number, answer: Answer): Promise<void> {
    // A test that has ended meanwhile needs none.
    await this.#children
      .get(position)
      ?.then((child) => child.signal(answerSignal, answer))
      .catch(() => undefined);
  }

  #announce(incidentId: string, change: string, { title, owners }: WatchedPlace, reason = ''): void {
    const id = `${incidentId}/${change}`;
    if (this.#announced.has(id)) return;
    this.#announced.add(id);
    this.#notify([{ id, type: `incident.${change}`, incidentId, title, owners, reason, url: this.#run.evidenceUrl }]);
  }

  async #carryOut(order: Order): Promise<void> {
    if (order.kind === 'start') return this.#start(order.position, order.mayHeal);
    if (order.kind === 'proceed') return this.#answer(order.position, {});
    const { project, runId } = this.#ticket;
    const place = this.#watch.places[order.place] as WatchedPlace;
    if (order.kind === 'resolve') {
      await bookkeeping.resolveIncident(project, place.incident?.id ?? '');
      return this.#announce(place.incident?.id ?? '', 'resolved', place);
    }
    const { reason, stopped, unstarted } = order;
    this.#hasTripped = true;
    const blockedBy = `${place.title}: ${reason}`;
    await Promise.all(stopped.map((position) => this.#answer(position, { blockedBy, isApp: place.kind === 'app' })));
    // The incident opens when the tests have let go, so that from then on none is still talking to a model.
    await condition(() => stopped.every((position) => !this.#children.has(position)), longestStopMs);
    const { probe: _, incident: __, ...outage } = place;
    const { id, foundBy } = await bookkeeping.recordOutage(this.#ticket, { ...outage, reason }, stopped, unstarted);
    if (foundBy === runId) this.#announce(id, 'opened', place, reason);
  }

  async run(): Promise<void> {
    setHandler(newsSignal, (news) => {
      this.#breaker.heard(news);
      this.#hasNews = true;
    });
    const preflights = this.#watch.places.flatMap(({ probe }, place) => {
      if (!probe) return [];
      const preflight = new Preflight({ ...this.#ticket, position: -1 - place }, this.#run, probe);
      this.#track(preflight.before().then((problem) => this.#breaker.preflown(place, problem)));
      return preflight;
    });

    while (this.#underWay > 0) {
      // A cancelled run still waits for its tests' teardown.
      await CancellationScope.nonCancellable(() => condition(() => this.#hasNews));
      this.#hasNews = false;
      if (this.#fault || this.#scope.consideredCancelled) this.#breaker.dropQueue();
      for (const order of this.#breaker.advance()) this.#track(this.#carryOut(order));
    }
    if (this.#fault) throw this.#fault;
    if (this.#scope.consideredCancelled || !this.#watch.places.some(({ probe }) => probe?.build)) return;
    if (this.#hasTripped) return;
    for (const preflight of preflights) await preflight.after();
    await bookkeeping.noteBuildChecked(this.#ticket.runId);
  }
}
