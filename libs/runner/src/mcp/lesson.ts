// A run that stops whenever it needs a planner, and goes on when the coding agent has made its move.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { Fact, PlanResponseSchema, ScreenRef } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { BadInput } from '../bad-input.ts';
import type { LocalRun } from '../local-run.ts';
import { type Content, runContent, screenContent, text } from './replies.ts';

export type Move =
  | { kind: 'act'; plan: MessageInitShape<typeof PlanResponseSchema> }
  | { kind: 'prove'; facts: Fact[] }
  | { kind: 'fail'; why: string; facts: Fact[] };

export interface Turn {
  /** A check is about the screen as it is, so no action may answer it. */
  isCheck: boolean;
  lines: string[];
  screen: ScreenRef | undefined;
  artifacts: ArtifactStore;
}

export type AskAgent = (turn: Turn) => Promise<Move>;

// A lesson that has been walked away from must not hold its browser for good.
const longestSilenceMs = 15 * 60_000;

export class Lesson {
  readonly #stop = new AbortController();
  readonly #ended: Promise<Content>;
  #open: { turn: Turn; answer(move: Move): void } | undefined;
  #announce: (turn: Turn) => void = () => undefined;
  #next: Promise<Turn> = this.#nextTurn();
  isOver = false;

  constructor(run: (ask: AskAgent, interruption: AbortSignal) => Promise<LocalRun>) {
    this.#ended = run((turn) => this.#ask(turn), this.#stop.signal)
      .then(runContent)
      .finally(() => {
        this.isOver = true;
      });
    // Whoever waits for it gets the error.
    this.#ended.catch(() => undefined);
  }

  /** What the agent is asked now, or how the run ended. */
  async state(): Promise<Content> {
    const reached = await Promise.race([this.#ended, this.#next]);
    return Array.isArray(reached)
      ? reached
      : [...text(...reached.lines), ...(await screenContent(reached.artifacts, reached.screen))];
  }

  play(move: Move): Promise<Content> {
    if (!this.#open) throw new BadInput('the last move is still being carried out; call look to wait for it');
    const { turn, answer } = this.#open;
    if (turn.isCheck && move.kind === 'act')
      throw new BadInput('this step is a check of the screen as it is; call prove or fail_step');
    this.#open = undefined;
    this.#next = this.#nextTurn();
    answer(move);
    return this.state();
  }

  stop(): Promise<Content> {
    this.#stop.abort();
    return this.#ended;
  }

  #nextTurn(): Promise<Turn> {
    return new Promise((resolve) => {
      this.#announce = resolve;
    });
  }

  #ask(turn: Turn): Promise<Move> {
    const { signal } = this.#stop;
    signal.throwIfAborted();
    const silence = setTimeout(() => this.#stop.abort(), longestSilenceMs).unref();
    const answered = new AbortController();
    return new Promise<Move>((answer, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: answered.signal });
      this.#open = { turn, answer };
      this.#announce(turn);
    }).finally(() => {
      clearTimeout(silence);
      answered.abort();
    });
  }
}
