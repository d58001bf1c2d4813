import { relative, resolve } from 'node:path';
import { triageLines } from '@qa-agent/analysis/triage';
import { printable } from '@qa-agent/report';
import { addFalseAlarm, type Triaged, type TriageOptions, triageRun } from '@qa-agent/runner/triage';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

type CommandOptions = Omit<TriageOptions, 'env' | 'interruption'> & { json?: boolean; golden?: string };

async function offerAgentErrors(
  { triage, stored, runFolder }: Triaged,
  { folder, golden }: CommandOptions,
): Promise<string[]> {
  const errors = triage.failures.filter(({ cause }) => cause === 'agent-error');
  if (errors.length === 0) return [];
  if (!golden)
    return [`To add the agent's errors to a golden set: qa-agent triage ${relative(folder, runFolder)} --golden DIR`];
  const lines: string[] = [];
  for (const error of errors) {
    const added = await addFalseAlarm(stored, error, resolve(folder, golden));
    lines.push(
      added
        ? `Added ${added.id} to ${golden}`
        : `"${error.name}" was not added to ${golden}: it is there already, or has no screen`,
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
  const sorted = triageLines(triage);
  if (json) process.stdout.write(`${JSON.stringify(triage, null, 2)}\n`);
  else say(answered ? [answered.answer, '', ...answered.cited.map((text) => `   - ${text}`)] : sorted, process.stdout);
  say(offers, json ? process.stderr : process.stdout);
  if (unanswered) say([`The question has no answer: ${unanswered}`], process.stderr);
  return unanswered ? exitCodes.inconclusive : exitCodes.ok;
}
