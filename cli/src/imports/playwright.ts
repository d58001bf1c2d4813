// `import … from 'qa-agent/playwright'`
import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import type { QaFixtures } from './qa.ts';

export { expect } from '@playwright/test';
export type { QaOptions } from './options.ts';
export type { GoalOptions, Qa, QaFixtures, StepOptions } from './qa.ts';

type Saves = (() => Promise<void>)[];

// A model may be asked about what the steps left in doubt.
const closingMs = 15 * 60_000;

async function saveAll(saves: Saves): Promise<void> {
  for (const save of saves.splice(0)) await save();
}

/** Playwright's `test`, with the fixture `qa`. Extend it, or give it to `mergeTests`. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & QaFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<QaFixtures, { _qaSaves: Saves }>({
  qaOptions: [{}, { option: true }],
  // Another fixture may fail a spec after ours has ended, so its memory waits for the next spec or the worker's end.
  _qaSaves: [
    async ({ browserName: _ }, use) => {
      const saves: Saves = [];
      await use(saves);
      await saveAll(saves);
    },
    { scope: 'worker', box: true },
  ],
  qa: [
    async ({ page, baseURL, locale, qaOptions, _qaSaves }, use, testInfo) => {
      const [{ SpecRun }] = await Promise.all([import('./engine.ts'), saveAll(_qaSaves)]);
      const spec = await SpecRun.open({ page, baseURL, locale, options: qaOptions, testInfo, step: base.step });
      await use(spec.qa);
      _qaSaves.push(() => spec.remember());
      await spec.end();
    },
    { timeout: closingMs },
  ],
});
