// Decides which tests of a run start, wait or are blocked. It does nothing itself, so a workflow can hold it.
import type { News, Watch } from '../contract.ts';

export type Order =
  | { kind: 'start'; position: number; mayHeal: boolean }
  /** The test's trouble is its own, so it may go on to look for a bug. */
  | { kind: 'proceed'; position: number }
  | { kind: 'trip'; place: number; reason: string; stopped: number[]; unstarted: number[] }
  | { kind: 'resolve'; place: number };

/** `entering` has not yet shown whether the way in works. `held` has failed there, and takes up no lane. */
type Stage = 'queued' | 'entering' | 'inside' | 'held' | 'stopping' | 'ended';

interface Spot {
  /** Nothing starts on an app until its preflight has ended. */
  isKnown: boolean;
  /** An incident was open here when the run began. If it is a way in, one test at a time tries it. */
  isOnTrial: boolean;
  /** Why it is down. Once set, it stays for the rest of the run. */
  reason: string;
  /** The tests that have failed here since one last got through. */
  failures: number[];
  /** Those for whom it is down. */
  personas: Set<string>;
  worksForSome: boolean;
}

const failuresToTrip = 3;

export class Breaker {
  readonly #watch: Watch;
  readonly #concurrency: number;
  readonly #bases: number[][];
  readonly #stages: Stage[];
  readonly #spots: Spot[];
  #orders: Order[] = [];

  constructor(watch: Watch, concurrency: number, bases: number[][] = []) {
    this.#bases = bases;
    this.#watch = watch;
    this.#concurrency = concurrency;
    this.#stages = watch.tests.map(() => 'queued');
    this.#spots = watch.places.map(({ kind, incident }) => ({
      isKnown: kind === 'entry',
      isOnTrial: incident !== undefined,
      reason: '',
      failures: [],
      personas: new Set(),
      worksForSome: false,
    }));
  }

  #spot(place: number): Spot {
    return this.#spots[place] as Spot;
  }

  #test(position: number): Watch['tests'][number] {
    return this.#watch.tests[position] as Watch['tests'][number];
  }

  #at(...stages: Stage[]): number[] {
    return this.#stages.flatMap((stage, position) => (stages.includes(stage) ? position : []));
  }

  #recover(place: number): void {
    const spot = this.#spot(place);
    if (spot.isOnTrial && !spot.reason) this.#orders.push({ kind: 'resolve', place });
    Object.assign(spot, { isOnTrial: false, failures: [], worksForSome: spot.reason !== '' });
  }

  /** `problem` is empty if the app is up, and undefined if the preflight could not tell. */
  preflown(place: number, problem: string | undefined): void {
    Object.assign(this.#spot(place), { isKnown: true, reason: problem ?? '' });
  }

  heard({ position, what, reason = '' }: News): void {
    const { app, entry } = this.#test(position);
    const stage = this.#stages[position];
    if (stage !== 'entering' && stage !== 'inside') return;
    this.#stages[position] = what === 'entered' ? 'inside' : 'held';
    if (what === 'app-down') this.#spot(app).reason ||= reason;
    if (what === 'app-down' || entry === undefined) return;
    if (what === 'entered') this.#recover(entry);
    else this.#shutOut(position, entry, reason);
  }

  #shutOut(position: number, entry: number, reason: string): void {
    const spot = this.#spot(entry);
    spot.failures.push(position);
    if (!spot.reason && !spot.isOnTrial && spot.failures.length < failuresToTrip) return;
    spot.reason ||= reason;
    for (const failed of spot.failures) spot.personas.add(this.#test(failed).persona);
  }

  /** An app that answers may still be of no use, so only a pass shows that it is back. */
  ended(position: number, hasPassed = false): void {
    this.#stages[position] = 'ended';
    if (hasPassed) this.#recover(this.#test(position).app);
  }

  /** For a run that is cancelled: nothing more starts. */
  dropQueue(): void {
    for (const position of this.#at('queued')) this.#stages[position] = 'ended';
  }

  /** One locked account is no outage for the others. */
  #isCutOff(position: number, place: number): boolean {
    const { app, entry, persona } = this.#test(position);
    const { personas, worksForSome } = this.#spot(place);
    const isForAll = personas.size >= failuresToTrip && !worksForSome;
    return (
      app === place || (entry === place && this.#stages[position] !== 'inside' && (isForAll || personas.has(persona)))
    );
  }

  #trip(): void {
    for (const [place, { reason }] of this.#spots.entries()) {
      if (!reason) continue;
      const [stopped = [], unstarted = []] = [this.#at('entering', 'inside', 'held'), this.#at('queued')].map((all) =>
        all.filter((position) => this.#isCutOff(position, place)),
      );
      for (const position of stopped) this.#stages[position] = 'stopping';
      for (const position of unstarted) this.#stages[position] = 'ended';
      if (stopped.length + unstarted.length > 0) this.#orders.push({ kind: 'trip', place, reason, stopped, unstarted });
    }
  }

  /** A failure is the test's own once another test has got in, or none is left to try. */
  #release(): void {
    for (const position of this.#at('held')) {
      const { entry } = this.#test(position);
      const isInDoubt =
        entry !== undefined &&
        this.#spot(entry).failures.includes(position) &&
        this.#at('queued', 'entering').some((other) => this.#test(other).entry === entry);
      if (isInDoubt) continue;
      this.#stages[position] = 'inside';
      this.#orders.push({ kind: 'proceed', position });
    }
  }

  #start(): void {
    let room = this.#concurrency - this.#at('entering', 'inside', 'stopping').length;
    const tried = new Set(this.#at('entering').map((position) => this.#test(position).entry));
    for (const position of room > 0 ? this.#at('queued') : []) {
      const { app, entry } = this.#test(position);
      const spot = entry === undefined ? undefined : this.#spot(entry);
      const isWary = spot !== undefined && (spot.isOnTrial || (spot.reason !== '' && !spot.worksForSome));
      if (!this.#spot(app).isKnown || (isWary && tried.has(entry))) continue;
      // One that is held waits for the others, so they cannot wait for it.
      if (this.#bases[position]?.some((base) => !['ended', 'held'].includes(this.#stages[base] ?? 'ended'))) continue;
      tried.add(entry);
      this.#stages[position] = entry === undefined ? 'inside' : 'entering';
      const hasTurn = !spot?.reason && this.#watch.places[entry ?? -1]?.incident?.mayHeal === true;
      this.#orders.push({ kind: 'start', position, mayHeal: !isWary || hasTurn });
      if (--room === 0) return;
    }
  }

  /** What is to be done now, given all that it has been told. */
  advance(): Order[] {
    this.#trip();
    this.#release();
    this.#start();
    const orders = this.#orders;
    this.#orders = [];
    return orders;
  }
}
