// Plays a recorded episode: it shows each real screen until the action that was recorded on it arrives.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Field, StandInApp, Touch } from './stand-in-app.ts';

export const mobileData: string = fileURLToPath(new URL('../../../../../shared/data/mobile', import.meta.url));
export const hasMobileData: boolean = existsSync(mobileData);

export interface RecordedStep {
  screenshot: string;
  hierarchy: string;
  action: { raw: string; type: string; target?: { bounds: [number, number, number, number]; label: string } } | null;
}

export class EpisodeApp implements StandInApp {
  readonly steps: RecordedStep[];
  position = 0;
  readonly #folder: string;

  constructor(name: string) {
    this.#folder = join(mobileData, 'episodes', name);
    this.steps = JSON.parse(readFileSync(join(this.#folder, 'episode.json'), 'utf8')).steps;
  }

  get #step(): RecordedStep {
    return this.steps[this.position] as RecordedStep;
  }

  source(): string {
    return readFileSync(join(this.#folder, this.#step.hierarchy), 'utf8');
  }

  async screenshot(): Promise<Buffer> {
    return readFileSync(join(this.#folder, this.#step.screenshot));
  }

  launch(): void {
    this.position = 0;
  }

  touch({ kind, from: { x, y } }: Touch): void {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.#step.action?.target?.bounds ?? [];
    if (kind === 'tap' && x >= left && x < right && y >= top && y < bottom) this.advance();
  }

  field(): Field | undefined {
    const [, ...corners] =
      /EditText"[^>]*focused="true"[^>]*bounds="\[(\d+),(\d+)\]\[(\d+),(\d+)\]"/.exec(this.source()) ?? [];
    const [x = 0, y = 0, right = 0, bottom = 0] = corners.map(Number);
    return right > 0 ? { value: '', box: { x, y, width: right - x, height: bottom - y } } : undefined;
  }

  enter(text: string): void {
    if (text && this.#step.action?.type === 'text') this.advance();
  }

  advance(): void {
    this.position = Math.min(this.position + 1, this.steps.length - 1);
  }
}
