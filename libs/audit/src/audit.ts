import { type ArtifactStore, getMessage } from '@qa-agent/artifacts';
import { BundleSchema, type RunResult, type ScreenRef, ScreenSchema, type StepResult } from '@qa-agent/proto';
import { faintTexts, namelessControls, smallTargets } from './accessibility.ts';
import { type Finding, findingOf, type Sight } from './finding.ts';
import { rawTexts, untranslated } from './i18n.ts';
import { slowSteps } from './performance.ts';

function screensOf({ actions, check, screen }: StepResult): ScreenRef[] {
  return [...actions.map(({ before }) => before), check?.screen, screen, actions.at(-1)?.after].filter(
    (ref) => ref !== undefined,
  );
}

/** Reads only what the run stored. `earlier` are the runs to compare its times with. */
export async function audit(run: RunResult, artifacts: ArtifactStore, earlier: RunResult[]): Promise<Finding[]> {
  const { tests: written } = await getMessage(artifacts, BundleSchema, run.bundleKey);
  const languages = new Map(run.tests.map((test, at) => [test, written[at]?.target?.locale.split('-')[0] ?? '']));
  const findings = new Map<string, Finding>();
  const note = (finding: Finding): unknown => findings.has(finding.message) || findings.set(finding.message, finding);
  const withVariants: Sight[] = [];

  for (const test of run.tests) {
    const seen = new Set<string>();
    for (const [step, ref] of test.steps.flatMap((one) => screensOf(one).map((screen) => [one, screen] as const))) {
      if (seen.has(ref.treeKey + ref.screenshotKey)) continue;
      seen.add(ref.treeKey + ref.screenshotKey);
      const screen = await getMessage(artifacts, ScreenSchema, ref.treeKey);
      const sight = { test, step, ref, screen };
      const faint =
        ref.screenshotKey && !screen.nativeDialog
          ? await faintTexts(screen, await artifacts.get(ref.screenshotKey))
          : [];
      for (const flaw of [...namelessControls(screen), ...smallTargets(screen), ...faint])
        note(findingOf('accessibility', sight, flaw));
      for (const flaw of rawTexts(screen)) note(findingOf('i18n', sight, flaw));
      if (test.variant) withVariants.push(sight);
    }
  }
  for (const [sight, flaw] of untranslated(withVariants, ({ test }) => languages.get(test) ?? ''))
    note(findingOf('i18n', sight, flaw));
  return [...findings.values(), ...slowSteps(run, earlier)];
}
