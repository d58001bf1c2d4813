import { examineSetup, type Finding } from '@qa-agent/runner/doctor';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { printJson } from '../print.ts';

export async function doctor({ folder, json }: { folder: string; json?: boolean }): Promise<number> {
  const findings: Finding[] = [];
  for await (const finding of examineSetup(folder, process.env, watchForInterruption())) {
    findings.push(finding);
    const { subject, status, detail, notes = [] } = finding;
    const lines = [`${subject.padEnd(10)} ${status.padEnd(12)} ${detail}`, ...notes];
    if (!json) process.stdout.write(`${lines.join(`\n${' '.repeat(24)}`)}\n`);
  }
  const ok = findings.every(({ status }) => status !== 'unfit' && status !== 'unavailable');
  if (json) printJson({ ok, findings });
  return ok ? exitCodes.ok : exitCodes.failed;
}
