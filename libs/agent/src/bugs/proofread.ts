// After a test in a matrix of locales: what is wrong with the app's words. It leaves the verdict alone.
import { ActionKind, Phase, type TestResult, TranslationWay, Verdict } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { messageOf } from '../steps/run-steps.ts';
import type { TestRun } from '../test-run.ts';
import type { ProofreadRequest } from './proofread-types.ts';

const mostScreens = 200;

export async function proofreadScreens(run: TestRun, result: TestResult): Promise<void> {
  const { test, bundleKey } = run.input;
  // In its own language, only a pass shows all that the test meets.
  if (!test.target || !result.locale || (!result.sourceLocale && result.verdict !== Verdict.PASSED)) return;
  const steps = run.results.filter(({ phase }) => phase !== Phase.TEARDOWN);
  const places = new Map<string, ProofreadRequest['places'][number]>();
  for (const { text: step, actions, check, screen: last } of steps)
    for (const screen of [...actions.map(({ before }) => before), check?.screen, last]) {
      const key = `${screen?.treeKey} ${screen?.surveyKey}`;
      if (screen?.treeKey && !places.has(key)) places.set(key, { step, screen });
    }
  const { name, locale, sourceLocale, translations } = test.target;
  try {
    result.findings = await run.activities.proofread({
      ...{ test: test.name, variant: test.variant, target: { name, locale, sourceLocale, translations }, bundleKey },
      places: [...places.values()].slice(0, mostScreens),
      typed: steps
        .flatMap(({ actions }) => actions)
        .flatMap(({ action }) => (action?.kind === ActionKind.TYPE ? display(action.value) : [])),
      leftUntranslated: steps.flatMap(({ text: step, translations: used }) =>
        used.flatMap(({ way, shown }) => (way === TranslationWay.LEFT_UNTRANSLATED ? { step, shown } : [])),
      ),
    });
  } catch (error) {
    if (!run.host.isCancellation(error)) result.warnings.push(`the translations were not checked: ${messageOf(error)}`);
  }
}
