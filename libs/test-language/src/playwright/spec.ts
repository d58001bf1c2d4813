import type { Bundle, Step, Test } from '@qa-agent/proto';
import type { MemoryStore } from '@qa-agent/storage/memory';
import { optionsOf, unwrittenOf } from './browser-options.ts';
import { comment, indented, quoted } from './code.ts';
import { helpersFor } from './helpers.ts';
import { linesOf, Script } from './script.ts';

export interface Exported {
  spec: string;
  /** What the spec leaves out, so that it checks less than the test does. */
  omissions: string[];
  /** What has to be added to Playwright's settings. */
  notes: string[];
}

// Playwright's own limits, for an assertion and for a test.
const usualWaitMs = 5000;
const usualTestMs = 30_000;

const stepsIn = (steps: Step[]): Step[] =>
  steps.flatMap((step) => [step, ...(step.body.case === 'goal' ? step.body.value.via : [])]);

async function describe(
  test: Test,
  { skills }: Bundle,
  memory: MemoryStore,
): Promise<Omit<Exported, 'spec'> & { lines: string[]; longestWaitMs: number }> {
  const { name, variant, row, skip, tags, target, location } = test;
  if (!target || target.mobile)
    return {
      lines: [],
      longestWaitMs: 0,
      notes: [],
      omissions: [`${location?.file}: Playwright cannot run a test on a phone`],
    };
  const script = new Script(test, skills, memory);
  const main = (await script.blocksOf([...test.setup, ...test.steps])).flatMap(linesOf);
  const teardown = (await script.blocksOf(test.teardown)).flatMap(linesOf);
  const steps = teardown.length > 0 ? ['try {', ...indented(main), '} finally {', ...indented(teardown), '}'] : main;
  const uses = (text: string): boolean => steps.some((line) => line.includes(text));

  const written = stepsIn([
    ...test.setup,
    ...test.steps,
    ...test.teardown,
    ...Object.values(skills).flatMap((skill) => skill.steps),
  ]);
  const longestWaitMs = Math.max(0, ...written.map(({ timeoutMs }) => timeoutMs));
  const body = [
    ...(skip ? [`test.skip(true, ${quoted(skip)});`] : []),
    `test.setTimeout(${written.reduce((sum, { timeoutMs }) => sum + timeoutMs, usualTestMs)});`,
    ...(uses('settled(') ? ['follow(page);'] : []),
    ...(uses('people[') ? ['const people: Record<string, Page> = {};'] : []),
    ...(uses('values[')
      ? ["const values: Record<string, string> = { unique: 'u' + Math.random().toString(16).slice(2, 10) };"]
      : []),
    ...steps,
  ];
  const tagged = tags.length > 0 ? `{ tag: [${tags.map((tag) => quoted(`@${tag}`)).join(', ')}] }, ` : '';
  const title = [name, variant && `[${variant}]`, row && `(row ${row.number})`].filter(Boolean).join(' ');
  const fixtures = ['page', uses('request.fetch(') && 'request', uses('browser.newContext(') && 'browser'];
  const lines = [
    'test.describe(() => {',
    ...indented([
      `test.use(${optionsOf(target)});`,
      '',
      `test(${quoted(title)}, ${tagged}async ({ ${fixtures.filter(Boolean).join(', ')} }) => {`,
      ...indented(body),
      '});',
    ]),
    '});',
  ];
  const unsent = unwrittenOf(target);
  const notes = unsent.length > 0 ? [`Add to Playwright's settings what the target has: ${unsent.join(', ')}.`] : [];
  const unchecked = test.checkLastAction ? [`${location?.file}: check-last-action has no equal in Playwright`] : [];
  const unlent =
    target.account || target.locks.length > 0 ? [`${location?.file}: Playwright has no pool of accounts or locks`] : [];
  return { lines, longestWaitMs, notes, omissions: skip ? [] : [...script.omissions, ...unchecked, ...unlent] };
}

/** One spec for all the bundle's tests. It imports nothing but Playwright. */
export async function toPlaywright(bundle: Bundle, memory: MemoryStore): Promise<Exported> {
  const described = await Promise.all(bundle.tests.map((test) => describe(test, bundle, memory)));
  const code = described.map(({ lines }) => lines.join('\n')).join('\n\n');
  const [notes = [], omissions = []] = (['notes', 'omissions'] as const).map((list) => [
    ...new Set(described.flatMap((one) => one[list])),
  ]);
  const files = [...new Set(bundle.tests.map(({ location }) => location?.file))];
  const waitMs = Math.max(...described.map(({ longestWaitMs }) => longestWaitMs));
  const isPatient = waitMs > usualWaitMs;
  const head = [
    comment(`Exported by QA Agent from ${files.join(', ')}.`),
    ...notes.map(comment),
    `import { expect${isPatient ? ' as usualExpect' : ''}, type Frame, type Locator, type Page, test } from '@playwright/test';`,
    ...(isPatient ? ['', `const expect = usualExpect.configure({ timeout: ${waitMs} });`] : []),
  ];
  return { spec: `${[head.join('\n'), code, ...helpersFor(code)].join('\n\n')}\n`, omissions, notes };
}
