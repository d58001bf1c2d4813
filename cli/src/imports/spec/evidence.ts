// What a spec's steps did, in the words of Playwright's report.
import { type JsonStep, printable } from '@qa-agent/report';

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const labelled = (label: string, text: string | undefined): string[] =>
  text ? [`${`${label}:`.padEnd(10)}${printable(text)}`] : [];

function modeOf({ verdict, healed, learned, modelCalls }: JsonStep): string {
  const calls = `${modelCalls || 'no'} model call${modelCalls > 1 ? 's' : ''}`;
  return [healed ? 'healed' : learned && verdict === 'passed' && 'learned', calls].filter(Boolean).join(', ');
}

export function changeIn({ healing }: JsonStep): string[] {
  if (!healing) return [];
  const { miss, before, after } = healing;
  return [...labelled('Because', miss), ...labelled('Before', before.join('; ')), ...labelled('Now', after.join('; '))];
}

export function evidenceOf(step: JsonStep): string {
  const writes = step.actions.flatMap((action) => action.writes);
  return [
    `${printable(step.text)} (${modeOf(step)})`,
    ...changeIn(step),
    ...writes.flatMap(({ operation, outcome, status }) => labelled('Sent', `${operation}: ${status ?? ''} ${outcome}`)),
    ...step.grounds.flatMap(({ kind, text }) => labelled(capitalized(kind), text)),
    ...step.warnings.flatMap((warning) => labelled('Warning', warning)),
  ].join('\n');
}

/** `subject` is what did not pass. */
export function problemWith(
  subject: string,
  {
    verdict,
    reason,
    expected,
    observed,
  }: Pick<JsonStep, 'reason'> & Partial<Pick<JsonStep, 'verdict' | 'expected' | 'observed'>>,
): string {
  const head = verdict === 'failed' ? 'failed' : 'was inconclusive, which is no pass';
  return [
    `${printable(subject)} ${head}`,
    '',
    ...labelled('Reason', reason),
    ...labelled('Expected', expected),
    ...labelled('Observed', observed),
    ...labelled('Hint', reason.includes('--accept') ? 'with Playwright, --accept is QA_AGENT_ACCEPT=1' : ''),
  ].join('\n');
}
