// A model that heals a check changes what a test proves, so no gate passes on it until a person has accepted it.
import type { Heals, Run } from '@qa-agent/platform/database';
import { type Heal, type TestResult, Verdict } from '@qa-agent/proto';
import { healsOf } from '../console/digest.ts';
import type { Finding } from './apply-policy.ts';

/** Whether the test passed on the facts that the heal brought in. Later runs replay those with no healing. */
function restsOn({ name, target, variant, steps }: TestResult, heal: Heal): boolean {
  if (heal.target !== target || heal.variant !== variant || (!heal.skill && heal.test !== name)) return false;
  // Numbers may be `${unique}`, or another run's data.
  const keyOf = (texts: string[] = []): string => texts.join('\n').replace(/\w*\d\w*/g, '#');
  return steps.some(
    ({ text, skills, check }) =>
      (skills.at(-1) ?? '') === heal.skill &&
      keyOf([text]) === keyOf([heal.step]) &&
      keyOf(check?.facts.map(({ expected }) => expected)) === keyOf(heal.healing?.after),
  );
}

export async function changedChecksIn(
  heals: Pick<Heals, 'get' | 'openChecks'>,
  run: Run,
  tests: [number, TestResult][],
): Promise<Finding[]> {
  const open = await heals.openChecks();
  const findings: Finding[] = [];
  for (const [position, result] of tests.filter(([, { verdict }]) => verdict === Verdict.PASSED)) {
    const waiting = open.filter((heal) => restsOn(result, heal));
    // This run's own heals may not have been listed yet.
    for (const { heal } of healsOf(run, position, result))
      if (heal.healing?.changedCheck && (await heals.get(heal.id))?.decision !== 'accepted') waiting.push(heal);
    for (const step of new Set(waiting.map((heal) => heal.step))) {
      const text = `${result.name} has a changed check that nobody has accepted: ${step}`;
      findings.push({ text: text.slice(0, 500), blocks: true });
    }
  }
  return findings;
}
