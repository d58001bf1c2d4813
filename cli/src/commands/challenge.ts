import { printable } from '@qa-agent/report';
import { BadInput } from '@qa-agent/runner/bad-input';
import { type Challenge, type ChallengeOptions, challengeTests } from '@qa-agent/runner/challenge';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { print, printJson } from '../print.ts';

type Options = Omit<ChallengeOptions, 'env' | 'interruption' | 'say'> & { json?: boolean; server?: string };

function linesOf({ faults, undecided }: Challenge): string[] {
  const unnoticed = faults.filter(({ caught }) => !caught);
  return [
    ...unnoticed.flatMap(({ test, fault, step, at, check }) => [
      '',
      `"${test}" passes when ${fault}`,
      `  Step:   ${step} (${at})`,
      `  To fix: ${check}`,
    ]),
    ...undecided.flatMap(({ test, fault, reason }) => [
      '',
      `Undecided: "${test}"${fault ? `, when ${fault}` : ''}`,
      `  ${reason}`,
    ]),
    '',
    `${faults.length - unnoticed.length} of ${faults.length} faults caught${undecided.length > 0 ? `; ${undecided.length} undecided` : ''}`,
  ];
}

export async function challenge({ json, server, ...options }: Options): Promise<number> {
  if (server !== undefined)
    throw new BadInput(
      'challenge puts faults into a browser on this machine, and cannot run on a cluster. Leave out --server.',
    );
  const say = (line: string): unknown => (json ? process.stderr : process.stdout).write(`${printable(line)}\n`);
  const result = await challengeTests({ ...options, env: process.env, interruption: watchForInterruption(), say });
  if (json) printJson(result);
  else print(linesOf(result).map(printable));
  if (result.faults.some(({ caught }) => !caught)) return exitCodes.failed;
  return result.undecided.length > 0 ? exitCodes.inconclusive : exitCodes.ok;
}
