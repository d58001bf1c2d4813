import { create } from '@bufbuild/protobuf';
import { BugKind, ReportRequestSchema, Reproduction } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { createBugReporter } from './bug-reporter.ts';

function reporting() {
  const [records, told] = [new Map(), [] as string[]];
  const bugs = {
    get: async (id) => records.get(id),
    update: async (id, change) => records.set(id, change(records.get(id))).get(id),
    undelivered: async () => [],
  };
  const tracker = {
    name: 'tracker',
    owners: [],
    create: async ({ bug }) => told.push(`filed: ${bug.title}`) && { reference: '1', url: '' },
    update: async (_, { bug }) => told.push(`again: ${bug.title}`) && { regression: false },
  };
  const artifacts = { put: async () => 'key.txt', get: async () => Buffer.alloc(0) };
  const reporter = createBugReporter({ bugs, artifacts, trackers: [tracker] });
  async function see(locale, signature, { kind = BugKind.DEAD_CONTROL, shown = '', runId = 'run' } = {}) {
    const request = create(ReportRequestSchema, {
      ...{ runId, attemptId: `${runId}/${locale}`, reproduction: Reproduction.REPRODUCED },
      suspect: { kind, signature, title: 'Save does nothing' },
      test: { name: 'save', variant: locale, target: { locale, sourceLocale: locale === 'en' ? '' : 'en' } },
      steps: [{ text: 'tap: Save', translations: [{ text: 'Save', shown }] }],
    });
    return (await reporter.report(request, { signal: new AbortController().signal })).bug;
  }
  return { see, told, records };
}

test('a bug in every locale is filed once, whatever its labels and the start of its routes', async () => {
  const { see, told, records } = reporting();
  await see('en', '/jobs button "Save"');
  await see('de', '/de/jobs button "Sichern"', { shown: 'Sichern' });
  await see('pt-BR', '/pt-br/jobs button "Salvar"', { shown: 'Salvar' });
  expect([records.size, told]).toEqual([1, ['filed: Save does nothing']]);
  await see('de', '/de/jobs button "Save"', { runId: 'next' });
  expect(told.at(-1)).toBe('again: Save does nothing');
});

test('a bug that only some locales have names them', async () => {
  const { see, told } = reporting();
  for (const locale of ['de', 'fr', 'ja', 'ko', 'tr']) await see(locale, '/jobs');
  expect(await see('en', '/jobs')).toMatchObject({ locales: [], sightings: 6 });
  expect(told.map((news) => news.replace(' Save does nothing', ''))).toEqual([
    'filed: (in de)',
    'again: (in de, fr)',
    'again: (in de, fr, ja)',
    'again: (in de, fr, ja and more)',
    'again:',
  ]);
});

test('other pages, and the wrong words of two languages, stay apart', async () => {
  const { see, records } = reporting();
  await see('de', '/design');
  await see('en', '/sign');
  await see('de', '/ Sichren', { kind: BugKind.WRONG_COPY, shown: 'Sichren' });
  await see('fr', '/ Enregitrer', { kind: BugKind.WRONG_COPY, shown: 'Enregitrer' });
  expect(records.size).toBe(4);
});
