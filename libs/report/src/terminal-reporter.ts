import type { Progress } from '@qa-agent/agent';
import { type RunResult, Source, type TestResult } from '@qa-agent/proto';
import picocolors from 'picocolors';
import { printable } from './printable.ts';
import { actionLine, planningLine, runLines, stepLines, testLines } from './terminal-lines.ts';

export interface TerminalOptions {
  stream: { write(text: string): unknown; isTTY?: boolean };
  /** How many tests the run holds. */
  tests: number;
  parallel: boolean;
  /** The run has `--accept`. */
  accept?: boolean;
}

export interface TerminalReporter {
  testStarted(id: number, name: string): void;
  progress(id: number, event: Progress): void;
  testEnded(id: number, result: TestResult): void;
  runEnded(run: RunResult, reportPath: string): void;
}

const labelWidth = 20;

function fitLabel(name: string): string {
  const letters = [...name];
  return letters.length > labelWidth ? `${letters.slice(0, labelWidth - 1).join('')}…` : name.padEnd(labelWidth);
}

/** Only ever appends whole lines, so a terminal and a CI log read the same. */
export function createTerminalReporter({ stream, tests, parallel, accept = false }: TerminalOptions): TerminalReporter {
  const colors = picocolors.createColors(Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
  const interleaved = parallel && tests > 1;
  const prefixes = new Map<number, string>();
  const planning = new Set<number>();
  let started = 0;

  function write(lines: string[], prefix = ''): void {
    stream.write(lines.map((line) => `${prefix}${line}\n`).join(''));
  }

  return {
    testStarted(id: number, name: string): void {
      started += 1;
      const place = `[${String(started).padStart(String(tests).length)}/${tests}]`;
      const title = printable(name);
      if (interleaved) prefixes.set(id, colors.dim(`${place} ${fitLabel(title)} │`));
      write([tests > 1 ? `${colors.dim(place)} ${colors.bold(title)}` : colors.bold(title)]);
    },

    progress(id: number, event: Progress): void {
      if (event.kind === 'step-ended') {
        planning.delete(id);
        write(stepLines(event.step, colors), prefixes.get(id));
      } else if (event.kind === 'retrying') {
        write([colors.yellow(`  Retry ${event.retry} of ${event.retries}`)], prefixes.get(id));
      } else if (event.kind === 'asking' && !planning.has(id)) {
        planning.add(id);
        write([planningLine(event.step, colors)], prefixes.get(id));
      } else if (event.kind === 'acted' && event.action.source === Source.PLANNER) {
        // Planning is slow, so its goal is shown before the step ends.
        const goal = planning.has(id) ? [] : [planningLine(event.step, colors)];
        planning.add(id);
        write([...goal, actionLine(event.action, event.step, colors)], prefixes.get(id));
      }
    },

    testEnded(id: number, result: TestResult): void {
      write(testLines(result, colors), prefixes.get(id));
      if (!interleaved) write(['']);
      prefixes.delete(id);
      planning.delete(id);
    },

    runEnded(run: RunResult, reportPath: string): void {
      write([...(interleaved ? [''] : []), ...runLines(run, reportPath, colors, accept)]);
    },
  };
}
