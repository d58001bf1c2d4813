// The prompt of `run --debug`.
import { createInterface } from 'node:readline';
import type { Debugger, Resumption, Stop } from '@qa-agent/agent';
import type { Backends } from '@qa-agent/agent/activities';
import { type Screen, ScreenSchema, type Step, Verdict } from '@qa-agent/proto';
import { printable, type TerminalOptions } from '@qa-agent/report';
import { elementTable, findByLabel, nearestLabels, quote, whereIs } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { FileProblems, readGivenStep } from '@qa-agent/test-language';
import { parse, YAMLParseError } from 'yaml';

export interface DebugOptions {
  folder: string;
  /** A line of a test's file, or words of a step. */
  stopAt?: string;
  input: NodeJS.ReadableStream & { isTTY?: boolean };
  stream: TerminalOptions['stream'];
  interruption: AbortSignal;
}

const help = `  tap: Save, in: Bob   try any step, as a test would have it
  find: Save, in: Bob  show what a label matches
  elements             list the page's elements
  retry                run the step that did not pass again
  next                 run one step, and stop
  go                   go on with the test
  quit                 end the test`;

const prompt = 'debug> ';
const triedTimeoutMs = 2000;

/** Takes a step as the terminal prints it, or in YAML's braces. */
function parseLine(line: string): unknown {
  const written = line.replace(/^-\s+/, '');
  const yaml = written.startsWith('{')
    ? written
    : written.replace(/"(?:[^"\\]|\\.)*"|, (?=[a-z-]+: )/g, (part) => (part === ', ' ? '\n' : part));
  return parse(yaml, { schema: 'failsafe' });
}

function isStopAt({ text, location }: Step, stopAt: string): boolean {
  const [, file = '', line] = /^(?:(.+):)?(\d+)$/.exec(stopAt) ?? [];
  const isPlace = line !== undefined && (!file || /\.ya?ml$/i.test(file));
  if (!isPlace) return text.toLowerCase().includes(stopAt.toLowerCase());
  const isInFile = file
    ? location?.file.endsWith(file.replaceAll('\\', '/'))
    : !/\.skill\./i.test(location?.file ?? '');
  return isInFile === true && location?.line === Number(line);
}

function matchesOf(screen: Screen, label: string, within: string): string {
  const lines = (['point', 'type'] as const).map((purpose) => {
    const found = findByLabel(screen, label, within, purpose);
    return `  ${purpose === 'point' ? 'tap' : 'type'}: ${found.index === undefined ? found.message : whereIs(screen, found.index)}`;
  });
  const near = nearestLabels(screen, label).map((one) => quote(one));
  return [...lines, ...(near.length > 0 ? [`  near: ${near.join(', ')}`] : [])].join('\n');
}

export class Prompt implements Debugger {
  readonly #options: DebugOptions;
  readonly #backends: Pick<Backends, 'broker' | 'artifacts'>;
  readonly #reader: ReturnType<typeof createInterface>;
  readonly #lines: AsyncIterator<string>;
  #isOpen = true;
  #isStepping = false;
  #hasStopped = false;

  constructor(options: DebugOptions, backends: Pick<Backends, 'broker' | 'artifacts'>) {
    this.#options = options;
    this.#backends = backends;
    const { input, stream, interruption: signal } = options;
    // A terminal gets line editing and history, and its Ctrl-C then comes as a key.
    const output = input.isTTY && stream.isTTY ? (stream as NodeJS.WriteStream) : undefined;
    this.#reader = createInterface({ input, output, signal, prompt });
    this.#reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
    this.#reader.once('close', () => {
      this.#isOpen = false;
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  close(): void {
    this.#reader.close();
    const { stopAt } = this.#options;
    if (stopAt && !this.#hasStopped) this.#say(`! --stop-at ${stopAt} is no step that ran`);
  }

  #say(text: string): void {
    this.#options.stream.write(`${text.split('\n').map(printable).join('\n')}\n`);
  }

  stopsBefore(step: Step): boolean {
    const { stopAt } = this.#options;
    return this.#isStepping || (stopAt !== undefined && isStopAt(step, stopAt));
  }

  async #look({ leaseId }: Stop): Promise<Screen> {
    const { screen } = await this.#backends.broker.observe({ leaseId }, { signal: this.#options.interruption });
    return getMessage(this.#backends.artifacts, ScreenSchema, screen?.treeKey ?? '');
  }

  async #obey(line: string, stop: Stop): Promise<void> {
    if (/^elements$/i.test(line)) return this.#say(elementTable(await this.#look(stop), Number.POSITIVE_INFINITY));
    const data = parseLine(/^(back|reload|scroll)$/i.test(line) ? `${line}:` : line);
    if (typeof data !== 'object' || data === null) return this.#say(help);
    const { find, in: within = '' } = data as Record<string, unknown>;
    if (find !== undefined) return this.#say(matchesOf(await this.#look(stop), String(find), String(within)));
    const given = { data, place: { file: 'debug', line: 1, column: 1 }, variables: [], known: stop.variables() };
    const { step } = readGivenStep(given, { folder: this.#options.folder, timeoutMs: triedTimeoutMs });
    const { verdict, reason } = await stop.attempt(step);
    if (verdict !== Verdict.PASSED) this.#say(`    ${reason}`);
  }

  async stop(stop: Stop): Promise<Resumption> {
    const { at, step } = stop;
    const place = `${step.location?.file}:${step.location?.line}`;
    this.#say(at === 'before' ? `Stopped before ${place}, ${step.text}` : `Stopped after ${place}: ${step.reason}`);
    if (!this.#hasStopped) this.#say(help);
    this.#hasStopped = true;
    for (;;) {
      if (this.#isOpen && this.#reader.terminal) this.#reader.prompt();
      else this.#options.stream.write(prompt);
      const { value = 'quit' } = await this.#lines.next();
      const line = String(value).trim();
      const word = line.toLowerCase();
      this.#isStepping = word === 'next';
      if (word === 'next' || word === 'go') return 'go';
      if (word === 'quit' || (word === 'retry' && at === 'after')) return word;
      if (word === 'retry') this.#say('No step has just gone wrong. Type one to try it.');
      else if (line)
        await this.#obey(line, stop).catch((error: Error) => {
          const causes = error instanceof FileProblems ? error.problems.map(({ cause }) => cause) : [error.message];
          this.#say(
            error instanceof YAMLParseError ? 'That is no step. Quote text that has ": " in it.' : causes.join('\n'),
          );
        });
    }
  }
}
