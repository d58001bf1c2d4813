import { relative, resolve } from 'node:path';
import { Dataset, freeze } from '@qa-agent/analysis/golden';
import { failureLines } from '@qa-agent/analysis/triage';
import { printable } from '@qa-agent/report';
import { type Triaged, type TriageOptions, triageRun } from '@qa-agent/runner/triage';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

type CommandOptions = Omit<TriageOptions, 'env' | 'interruption'> & { json?: boolean; golden?: string };

/** Each becomes a case on which the agent must not raise an alarm. */
async function offerAgentErrors(
  { triage, stored, runFolder }: Triaged,
  { folder, golden }: CommandOptions,
): Promise<string[]> {
  const errors = triage.failures.filter(({ cause }) => cause === 'agent-error');
  if (errors.length === 0) return [];
  if (!golden)
    return [`To add the agent's errors to a golden set: qa-agent triage ${relative(folder, runFolder)} --golden DIR`];
  const lines: string[] = [];
  for (const { test, name, by } of errors) {
    const choice = { test: test - 1, falseAlarm: true, by: `triage (${by})` };
    const [added] = await freeze(
      stored.run,
      stored.artifacts,
      new Dataset(resolve(folder, golden)),
      ['agent-error'],
      choice,
    );
    lines.push(
      added
        ? `Added ${added.id} to ${golden}`
        : `"${name}" was not added to ${golden}: it is there already, or has no screen`,
    );
  }
  return lines;
}

export async function triageCommand(options: CommandOptions): Promise<number> {
  const { json, question } = options;
  const say = (lines: string[], stream: NodeJS.WriteStream): unknown =>
    stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
  const onRerun = (name: string): unknown => say([`Running "${name}" again…`], process.stderr);
  const triaged = await triageRun({ ...options, env: process.env, interruption: watchForInterruption(), onRerun });
  const { triage, unanswered } = triaged;
  const offers = await offerAgentErrors(triaged, options);

  const answered = question && !unanswered ? triage.questions.at(-1) : undefined;
  const sorted = triage.failures.length > 0 ? triage.failures.flatMap(failureLines) : ['No test of this run failed.'];
  if (json) process.stdout.write(`${JSON.stringify(triage, null, 2)}\n`);
  else say(answered ? [answered.answer, '', ...answered.cited.map((text) => `   - ${text}`)] : sorted, process.stdout);
  say(offers, json ? process.stderr : process.stdout);
  if (unanswered) say([`The question has no answer: ${unanswered}`], process.stderr);
  return unanswered ? exitCodes.inconclusive : exitCodes.ok;
}
