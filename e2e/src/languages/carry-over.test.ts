import { describe, expect, test } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';
import { done, scriptedModel, serveModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

const words = {
  'en-US': {
    title: 'Orders',
    note: 'Note',
    size: 'Size',
    small: 'Small',
    large: 'Large',
    save: 'Save',
    remove: 'Delete',
    saved: 'Order {{id}} was saved.',
    unsaved: 'Order {{id}} was not saved.',
    total: 'Total: {{sum}}',
    error: 'Something went wrong',
  },
  de: {
    title: 'Bestellungen',
    note: 'Notiz',
    size: 'Größe',
    small: 'Klein',
    large: 'Groß',
    save: 'Speichern',
    remove: 'Löschen',
    saved: 'Bestellung {{id}} wurde gespeichert.',
    unsaved: 'Bestellung {{id}} wurde nicht gespeichert.',
    total: 'Summe: {{sum}}',
    error: 'Etwas ging schief',
  },
  ar: {
    title: 'الطلبات',
    note: 'ملاحظة',
    size: 'الحجم',
    small: 'صغير',
    large: 'كبير',
    save: 'حفظ',
    remove: 'حذف',
    saved: 'تم حفظ الطلب {{id}}.',
    unsaved: 'لم يتم حفظ الطلب {{id}}.',
    total: 'المجموع: {{sum}}',
    error: 'حدث خطأ',
  },
};

/** `shop.fault` is in German alone. Its pages are under /de/ there. */
async function startShop() {
  const shop = { fault: '', isMarked: true, writes: [] };
  const localeOf = ({ headers }) => Object.keys(words).find((one) => headers['accept-language'].startsWith(one));
  function page(request, message = '') {
    const locale = localeOf(request);
    const [t, fault, root] = [words[locale], locale === 'de' ? shop.fault : '', locale === 'de' ? '/de' : ''];
    const labels = fault === 'exchanged' ? [t.remove, t.save] : [t.save, t.remove];
    const buttons = ['save', 'remove'].map(
      (job, at) =>
        `<button ${shop.isMarked ? `name="${job}"` : ''} onclick="form.action='${root}/${job}'">${labels[at]}</button>`,
    );
    if (fault === 'reordered') buttons.reverse();
    const sum = new Intl.NumberFormat(locale === 'de' ? 'de' : 'en', { style: 'currency', currency: 'EUR' }).format(
      1234.5,
    );
    const said = message && t[fault === 'opposite' ? 'unsaved' : message].replace('{{id}}', '<a href="/o">A-17</a>');
    return `<html lang="${locale}" dir="${locale === 'ar' ? 'rtl' : 'ltr'}"><h1>${t.title}</h1><p id="said">${said}</p>
      ${fault === 'error' ? `<p role="alert">${t.error}</p>` : ''}<p id="total">${t.total.replace('{{sum}}', sum)}</p>
      <form method="post"><label>${t.note}: <input name="note"></label>
      <label>${t.size} <select name="size"><option value="s">${t.small}<option value="l">${t.large}</select></label>${buttons.join(' ')}</form>`;
  }
  const write = (job) => (request, response) => {
    shop.writes.push(`${localeOf(request)} ${job}`);
    if (shop.fault === 'failing' && localeOf(request) === 'de') response.statusCode = 500;
    return page(request, 'saved');
  };
  const pages = { '/': (request) => page(request), '/save': write('save'), '/remove': write('remove') };
  const { url } = await serve({ ...pages, '/de/save': pages['/save'], '/de/remove': pages['/remove'] });
  return Object.assign(shop, { url });
}

const steps = [
  '{ type: "Gift ${unique}", into: Note }',
  '{ select: Large, from: Size }',
  '{ do: Save the order, via: [{ tap: Save }] }',
  'see: was saved',
  'see: "Total: €1,234.50"',
  'not-see: Something went wrong',
  'see-url: /save',
];

function projectFor({ url }, hasCatalogues, own = steps, matrix = 'locale: [de, en-US, ar]') {
  const target = { url, ...(hasCatalogues && { translations: ['{locale}.json'] }) };
  return new Project({
    ...Object.fromEntries(Object.entries(words).map(([locale, all]) => [`${locale}.json`, JSON.stringify(all)])),
    'qa-agent.yaml': JSON.stringify({
      targets: { default: target },
      timeout: '2s',
      variants: { personas: { guest: {}, member: {} } },
    }),
    'order.qa.yaml': `url: /\nmatrix: { ${matrix} }\n${stepsYaml(own)}`,
  });
}

/** Knows the shop's words, and nothing else. */
function translator() {
  const keyOf = (text) =>
    Object.values(words)
      .flatMap(Object.entries)
      .find(([, one]) =>
        new RegExp(`^${one.replace(/ ?\{\{\w+\}\}/, '.*').replace(/\.$/, '')}[ .:]*$`).test(text),
      )?.[0];
  return serveModel(({ system, text }) => {
    if (!system.includes('PAIR')) return { json: { reasoning: 'scripted', defect: null } };
    const answers = [...text.matchAll(/^(\d+)\. (PAIR|ABSENCE).*?: (".*?") (?:and|among) (.*)$/gm)].map(
      ([, number, kind, own, shown]) => {
        const means = [JSON.parse(shown)].flat().some((one) => keyOf(one) && keyOf(one) === keyOf(JSON.parse(own)));
        return { number: Number(number), why: 'scripted', answer: means === (kind === 'PAIR') ? 'yes' : 'no' };
      },
    );
    return { json: { answers } };
  });
}

const outcomes = (tests) =>
  tests.map(({ verdict, reason }) => (verdict === 'passed' ? verdict : `${verdict}: ${reason}`));
const inGerman = async (project) => outcomes(await project.runAll({ variant: ['de'], frozen: true }))[0];

async function expectFaultsCaught(shop, project) {
  const caught = {};
  for (const fault of ['reordered', 'exchanged', 'opposite', 'failing', 'error']) {
    shop.fault = fault;
    caught[fault] = await inGerman(project);
  }
  expect(caught).toEqual({
    reordered: 'passed',
    exchanged: expect.stringMatching(/^failed: .*"Save".* says "Löschen"/),
    opposite: expect.stringMatching(/^failed: .*nicht gespeichert/),
    failing: expect.stringMatching(/^failed: .*POST \/de\/save answers 500/),
    error: expect.stringMatching(/^failed: .*Something went wrong/),
  });
  expect(shop.writes.filter((write) => write.endsWith('remove'))).toEqual([]);
}

test('with catalogues, a test is learned in its own locale and runs in the others with no model', async () => {
  const shop = await startShop();
  const project = projectFor(shop, true);
  expect(outcomes(await project.runAll())).toEqual(['passed', 'passed', 'passed']);
  expect(shop.writes[0]).toBe('en-US save');
  const { memory } = project;
  const paths = Object.values(memory)
    .map((file) => JSON.parse(file))
    .filter(({ steps }) => steps);
  expect(paths.map(({ key }) => key.variant)).toEqual(['en-US']);
  expect(outcomes(await project.runAll())).toEqual(['passed', 'passed', 'passed']);
  expect(project.memory).toEqual(memory);
  await expectFaultsCaught(shop, project);
}, 90_000);

describe('without catalogues', () => {
  test('one call for each locale confirms the aligned texts, and the next run needs none', async () => {
    const [shop, model] = [await startShop(), await translator()];
    const project = projectFor(shop, false);
    const unconfirmed = expect.stringMatching(/^inconclusive: no catalogue or model has confirmed/);
    expect(outcomes(await project.runAll())).toEqual([unconfirmed, 'passed', unconfirmed]);
    project.env = model.env;
    await expectFaultsCaught(shop, project);

    [shop.fault, model.requests.length] = ['', 0];
    expect(outcomes(await project.runAll())).toEqual(['passed', 'passed', 'passed']);
    expect(model.requests).toHaveLength(2);
    const { memory } = project;
    expect(outcomes(await project.runAll())).toEqual(['passed', 'passed', 'passed']);
    expect([model.requests.length, project.memory]).toEqual([2, memory]);
    shop.fault = 'opposite';
    expect(await inGerman(project)).toMatch(/^failed: .*nicht gespeichert.*means something else/);
  }, 120_000);

  test('buttons that nothing tells apart are not tapped until a model has chosen', async () => {
    const [shop, model] = [await startShop(), await translator()];
    const project = projectFor(
      Object.assign(shop, { isMarked: false, fault: 'reordered' }),
      false,
      ['tap: Save', 'see-url: /save'],
      'locale: [en-US, de]',
    );
    expect(outcomes(await project.runAll())).toEqual([
      'passed',
      expect.stringMatching(/^inconclusive: "Save" may be "Löschen" or "Speichern"/),
    ]);
    project.env = model.env;
    expect(await inGerman(project)).toBe('passed');
    expect([shop.writes, model.requests.length]).toEqual([['en-US save', 'de save'], 1]);
  });

  test('a write that the contract lacks does not leave the browser', async () => {
    const site = await serve({
      '/': ({ headers }) =>
        headers['accept-language'].startsWith('de')
          ? '<form method="post" action="/wipe"><button id="go">Alles löschen</button></form>'
          : '<form method="post" action="/save"><button id="go">Save</button></form>',
      '/save': 'Done',
      '/wipe': () => String(site.hits.push('wipe')),
    });
    const [, german] = outcomes(await projectFor(site, false, ['tap: Save'], 'locale: [en-US, de]').runAll());
    expect([german, site.hits]).toEqual([expect.stringMatching(/^inconclusive: POST \/wipe was held back/), []]);
  });
});

test('a model is paid once for a matrix of locales and personas', async () => {
  const shop = await startShop();
  const project = projectFor(shop, true, ['do: Save the order'], 'locale: [de, en-US], persona: [guest, member]');
  project.env = (await scriptedModel({ goals: { Save: [tap('"Save"'), done(shows('was saved'))] } })).env;
  const tests = await project.runAll({ workers: 4 });
  expect(outcomes(tests)).toEqual(['passed', 'passed', 'passed', 'passed']);
  expect(tests.filter(({ modelCalls }) => modelCalls > 0).map(({ variant }) => variant)).toEqual(['en-US guest']);
});
