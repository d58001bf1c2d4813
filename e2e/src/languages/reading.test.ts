// The rules of reading back and of variants' memory, on a fake device.
import { button, FakeDevice, field, heading, notice, row, text } from '@qa-agent/devices/fake';
import { Grouping } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { Project, stepsYaml } from '../harness/project.ts';
import { serveModel } from '../harness/scripted-model.ts';

const marked = (node, name) => ({ ...node, marks: [`name:${name}`, 'place:form'] });

/** `draw` gets a function that translates a key, and the page. */
function projectOf(words, draw, steps, { matrix = 'locale: [en-US, de]', catalogues = true, variants = {} } = {}) {
  const own = (at) => Object.fromEntries(Object.entries(words).map(([key, both]) => [key, both[at]]));
  const target = { url: 'http://app.test', ...(catalogues && { translations: ['{locale}.json'] }) };
  const project = new Project({
    'en-US.json': JSON.stringify(own(0)),
    'de.json': JSON.stringify(own(1)),
    'qa-agent.yaml': JSON.stringify({ targets: { default: target }, timeout: '1s', variants }),
    'test.qa.yaml': `url: /\nmatrix: { ${matrix} }\n${stepsYaml(steps)}`,
  });
  const open = async ({ locale }) => {
    const t = (key) => words[key][Number(locale === 'de')] || words[key][0];
    return new FakeDevice(
      (page) => draw(t, page, locale),
      () => undefined,
    );
  };
  const run = async () =>
    (await project.runAll({ devices: { open, close: async () => undefined } })).map(({ verdict, reason }) =>
      verdict === 'passed' ? verdict : `${verdict}: ${reason}`,
    );
  return Object.assign(project, { verdicts: run });
}

const twoWords = { remove: ['Remove', 'Löschen'], erase: ['Delete', 'Löschen'], gone: ['Gone', ''] };

test('one translation of two labels is settled by the element, or is ambiguous; a missing one stops nothing', async () => {
  const tapped = [];
  const app = (mark) => (t) => {
    let said = '';
    const tap = (job) =>
      mark(
        button(t(job), () => {
          tapped.push(job);
          said = t('gone');
        }),
        job,
      );
    return () => [row(tap('erase')), row(text(' '), tap('remove')), said && text(said)];
  };
  const steps = ['tap: Remove', 'see: Gone'];
  expect(await projectOf(twoWords, app(marked), steps).verdicts()).toEqual(['passed', 'passed']);
  expect(
    await projectOf(
      twoWords,
      app((node) => node),
      steps,
    ).verdicts(),
  ).toEqual(['passed', expect.stringMatching(/^inconclusive: 2 elements fit/)]);
  expect(tapped).toEqual(['remove', 'remove', 'remove']);
});

test('an absence is unclear where the text that is shown has another meaning too', async () => {
  const [, german] = await projectOf(twoWords, (t) => () => [button(t('erase'))], ['not-see: Remove']).verdicts();
  expect(german).toMatch(/^inconclusive: .*also stands for "Delete"/);
});

test('what the test typed is not found in translation', async () => {
  const words = { name: ['Name', 'Titel'], home: ['Home', 'Start'] };
  const app = (t) => {
    let typed = '';
    return () => [
      field(t('name'), typed, (value) => {
        typed = value;
      }),
      typed && heading(t('home')),
    ];
  };
  const verdicts = await projectOf(words, app, ['{ type: Home, into: Name }', 'see: Home']).verdicts();
  expect(verdicts).toEqual(['passed', expect.stringMatching(/^failed: expected "Home" is shown/)]);
});

test('rows that another alphabet sorts are found by catalogue, and never by their order', async () => {
  const words = { at: ['Austria', 'Österreich'], de: ['Germany', 'Deutschland'], pick: ['Pick', 'Wählen'] };
  const picked = [];
  const app = (t) => () => () =>
    ['at', 'de']
      .sort((a, b) => t(a).localeCompare(t(b)))
      .map((key) =>
        row(
          text(t(key)),
          marked(
            button(t('pick'), () => picked.push(key)),
            'pick',
          ),
        ),
      );
  const run = (catalogues) =>
    projectOf(words, (t) => app(t)(), ['{ tap: Pick, in: Austria }'], { catalogues }).verdicts();
  expect(await run(true)).toEqual(['passed', 'passed']);
  expect(await run(false)).toEqual(['passed', expect.stringMatching(/^inconclusive: "Austria" may be/)]);
  expect(picked).toEqual(['at', 'at', 'at']);
});

const saving = { save: ['Save', 'Speichern'], saved: ['Saved', 'Gespeichert'], error: ['Error', 'Fehler'] };
const form = (t, page) => {
  let isSaved = false;
  const save = async () => {
    isSaved = (await page.fetch('POST', '/save')).ok;
  };
  return () => [isSaved ? text(t('saved')) : button(t('save'), save)];
};

test('with no catalogue, an absence does not pass on the words being English', async () => {
  const verdicts = await projectOf(saving, form, ['not-see: Error'], { catalogues: false }).verdicts();
  expect(verdicts).toEqual([
    'passed',
    expect.stringMatching(/^inconclusive: .* no text on the screen means "Error" \(it shows "Speichern"\)/),
  ]);
});

test.each([
  ['a compound of its translation', 'Error', () => row(text('Interner Serverfehler')), 'inconclusive'],
  ['a toast of unknown words', 'Error', () => notice('Das ging schief'), 'inconclusive'],
  ['a toast with one known word', 'failed', () => notice('Speichern fehlgeschlagen'), 'inconclusive'],
  ['a new line of unknown words', 'Error', (isSaved) => isSaved && text('Das ging schief'), 'inconclusive'],
  ['wording that the catalogue lacks too', 'went wrong', () => text('Das ging schief'), 'inconclusive'],
  ['a standing text, where the catalogue has the word', 'Error', () => text('Schön, dass du da bist'), 'passed'],
  ['other data in rows', 'Globex', (isSaved) => isSaved && row(text('Initech')), 'passed'],
  ['a date', 'Globex', (isSaved) => isSaved && text('4. März 2027'), 'passed'],
])('with a catalogue, an absence beside %s', async (_, unwanted, extra, verdict) => {
  const app = (t, page, locale) => {
    const draw = form(t, page);
    return () => [heading('Acme'), ...draw(), locale === 'de' && extra(draw()[0].role === 'text')];
  };
  const verdicts = await projectOf(saving, app, ['tap: Save', `not-see: ${unwanted}`]).verdicts();
  expect(verdicts.map((one) => one.split(':')[0])).toEqual(['passed', verdict]);
});

test('a test that is written in the locale of its matrix needs no catalogue', async () => {
  const app = (t, page) => {
    const draw = form(t, page);
    return () => [heading('Einstellungen'), ...draw()];
  };
  const steps = ['tap: Speichern', 'see: Gespeichert', 'not-see: Fehler'];
  const project = projectOf(saving, app, steps, { catalogues: false, matrix: 'locale: [de]' });
  expect(await project.verdicts()).toEqual(['passed']);
});

test("a locale's own variables for labels need no catalogue and no model", async () => {
  const varsOf = (at) => ({ vars: Object.fromEntries(Object.entries(saving).map(([key, both]) => [key, both[at]])) });
  const steps = ['{ do: Save it, via: [{ tap: "${save}" }] }', 'see: ${saved}', 'not-see: ${error}', 'not-see: Globex'];
  const app = (t, page, locale) => {
    const draw = form(t, page);
    return () => [heading(locale === 'de' ? 'Einstellungen' : 'Settings'), ...draw()];
  };
  const project = projectOf(saving, app, steps, {
    catalogues: false,
    variants: { locales: { 'en-US': varsOf(0), de: varsOf(1) } },
  });
  for (const _ of [1, 2]) expect(await project.verdicts()).toEqual(['passed', 'passed']);
});

test('a variant that does the same stores no path and no contract', async () => {
  const options = {
    matrix: 'locale: [en-US, de], persona: [guest, member]',
    variants: { personas: { guest: {}, member: {} } },
  };
  const project = projectOf(saving, form, ['{ do: Save it, via: [{ tap: Save }] }', 'see: Saved'], options);
  expect(await project.verdicts()).toEqual(['passed', 'passed', 'passed', 'passed']);
  const { memory } = project;
  const files = Object.entries(memory).flatMap(([name, file]) => (name.includes('/tests/') ? JSON.parse(file) : []));
  expect(files.filter(({ steps, contracts }) => steps || contracts[0].steps).map(({ key }) => key.variant)).toEqual([
    'en-US guest',
  ]);
  expect(await project.verdicts()).toEqual(['passed', 'passed', 'passed', 'passed']);
  expect(project.memory).toEqual(memory);
});

/** Knows these pairs, and finds a text wherever its translation stands. */
const translator = (words) =>
  serveModel(({ text }) => {
    const questions = [...text.matchAll(/^(\d+)\. (PAIR|ABSENCE).*?: "(.*?)" (?:and|among) (.*)$/gm)];
    const answers = questions.map(([, number, kind, own, shown]) => {
      const means = Object.values(words).some(([a, b]) => own.includes(a) && shown.includes(b));
      return { number: Number(number), why: 'scripted', answer: means === (kind === 'PAIR') ? 'yes' : 'no' };
    });
    return { json: answers.length > 0 ? { answers } : { reasoning: 'scripted', defect: null } };
  });

test('with no pass at home, an absence does not vouch for a translated label', async () => {
  const run = (check) => projectOf(saving, form, ['tap: Save', check], { matrix: 'locale: [de]' }).verdicts();
  expect(await run('not-see: Error')).toEqual([expect.stringMatching(/^inconclusive: .*no pass in the test's own/)]);
  expect(await run('see: Saved')).toEqual(['passed']);
});

test("a goal's path carries over with the dialog, row and name that its `via` does not mention", async () => {
  const words = { ...saving, title: ['New note', 'Neue Notiz'], pick: ['Select', 'Auswählen:'] };
  const picked = [];
  const app = (t, page) => {
    const draw = form(t, page);
    let ticked = '';
    const tick = (name) => {
      ticked = name;
      picked.push(name);
    };
    const box = (name) => ({
      ...button('', () => tick(name)),
      role: 'checkbox',
      name: `${t('pick')} ${name}`,
      checked: ticked === name,
    });
    const rows = () => ['bob', 'eve'].map((name) => row(marked(box(name), 'pick'), text(name)));
    const title = { ...text(t('title')), marks: ['style:title', 'place:dialog'] };
    return () => [
      ...rows(),
      { role: 'group', grouping: Grouping.DIALOG, children: [title, marked(draw()[0], 'save')] },
    ];
  };
  const steps = ['{ do: Save it for eve, via: [{ tap: checkbox, in: eve }, { tap: Save }] }', 'see: Saved'];
  const [project, model] = [projectOf(words, app, steps, { catalogues: false }), await translator(words)];
  project.env = model.env;
  expect([await project.verdicts(), picked]).toEqual([
    ['passed', 'passed'],
    ['eve', 'eve'],
  ]);
  const asked = model.requests.map(({ text }) => text).join('\n');
  expect(asked).toContain('"New note" and "Neue Notiz"');
  expect(asked).not.toContain('bob');
});

test('a label is aligned though another kind of element has its words as the test does', async () => {
  const app = (t, page) => {
    const draw = form(t, page);
    return () => [heading('Save'), marked(draw()[0], 'save')];
  };
  const project = projectOf(saving, app, ['tap: Save', 'see: Saved'], { catalogues: false });
  project.env = (await translator(saving)).env;
  expect(await project.verdicts()).toEqual(['passed', 'passed']);
});

test('a count takes in every text of one wording, whatever its time, and asks about their likes', async () => {
  const words = { said: ['commented', 'kommentierte'], other: ['commented', 'schrieb'] };
  const lines = { 'en-US': ['ada commented now', 'ada commented now', 'ada left'], de: [] };
  const app = (_t, _page, locale) => () => lines[locale].map((line) => row(marked(text(line), 'line')));
  const steps = ['{ see: commented, count: 2 }'];
  const [project, model] = [projectOf(words, app, steps, { catalogues: false }), await translator(words)];
  project.env = model.env;
  const inGerman = async (...shown) => {
    lines.de = shown;
    return (await project.verdicts())[1].split(':')[0];
  };
  expect(await inGerman('ada kommentierte vor 3 Minuten', 'ada kommentierte jetzt', 'ada ging')).toBe('passed');
  expect(await inGerman('ada kommentierte gestern', 'ada kommentierte vor 1 Stunde', 'ada ging')).toBe('passed');
  expect(model.requests).toHaveLength(1);
  expect(await inGerman('ada kommentierte jetzt', 'ada kommentierte gestern', 'eve schrieb jetzt')).toBe('failed');
});

/** A test on a page that shows `lines`, and a function that runs it with other lines in German. */
async function onLines(words, steps, home) {
  const lines = { 'en-US': home, de: [] };
  const app = (_t, _page, locale) => () => lines[locale].map((line) => row(marked(text(line), 'line')));
  const project = projectOf(words, app, steps, { catalogues: false });
  project.env = (await translator(words)).env;
  return async (...shown) => {
    lines.de = shown;
    return (await project.verdicts())[1].split(':')[0];
  };
}

test.each([
  ['0 results', '7 results', '7 Treffer', '0 Treffer'],
  ['Due yesterday', 'Due tomorrow', 'Fällig morgen', 'Fällig gestern'],
  ['1,000 results', '7 results', '7 Treffer', '1000 Treffer'],
  ['3 left', 'Page 3, 5 left', 'Seite 3, 5 übrig', 'Seite 3, 3 übrig'],
  ['Closes at 3:00 PM', 'Closes at 5:00 PM', 'Schließt um 17:00', 'Schließt um 15:00'],
])('the absence of "%s" is asked about again when its number or time comes', async (denied, home, right, wrong) => {
  const inGerman = await onLines({ denied: [denied, wrong] }, [`not-see: ${denied}`], [home]);
  expect([await inGerman(right), await inGerman(wrong)]).toEqual(['passed', 'failed']);
});

test('a count asks about the last of many rows too', async () => {
  const fine = (words) => Array.from({ length: 14 }, (_, at) => `${at + 2} ${words}`);
  const words = { late: ['late', 'verspätet'] };
  const inGerman = await onLines(words, ['{ see: late, count: 1 }'], ['1 is late', ...fine('is fine')]);
  expect(await inGerman('1 ist verspätet', ...fine('ist gut'))).toBe('passed');
  expect(await inGerman('1 ist verspätet', ...fine('ist gut').slice(1), '16 ist wieder verspätet')).toBe('failed');
});

test('a part of a text that was seen is not absent because the number beside it has changed', async () => {
  const words = { left: ['items left', 'Artikel übrig'], clear: ['Clear', 'Leeren'], none: ['Empty', 'Nichts da'] };
  const app = (t, _page, locale) => {
    let count = 3;
    const clear = () => {
      count = locale === 'de' ? 2 : 0;
    };
    return () => [marked(text(count ? `${count} ${t('left')}` : t('none')), 'count'), button('X1', clear)];
  };
  const project = projectOf(words, app, ['see: items left', 'tap: X1', 'not-see: items left'], { catalogues: false });
  project.env = (await translator(words)).env;
  expect(await project.verdicts()).toEqual(['passed', expect.stringMatching(/^failed: .*"items left"/)]);
});

test('a text that was seen whole is not absent when it comes back inside another', async () => {
  const words = { late: ['Overdue', 'Überfällig'], fine: ['Paid', 'Bezahlt'] };
  const app = (t, _page, locale) => {
    let state = t('late');
    const pay = () => {
      state = locale === 'de' ? 'Überfällig seit gestern' : t('fine');
    };
    return () => [marked(text(state), state === t('late') ? 'badge' : 'note'), button('X1', pay)];
  };
  const project = projectOf(words, app, ['see: Overdue', 'tap: X1', 'not-see: Overdue'], { catalogues: false });
  project.env = (await translator(words)).env;
  expect(await project.verdicts()).toEqual(['passed', expect.stringMatching(/^failed: .*"Overdue"/)]);
});

test('a word that a row had untranslated is not absent when a toast says it in translation', async () => {
  const words = { error: ['Error', 'Fehler'], fine: ['Done', 'Fertig'] };
  const app = (t, _page, locale) => {
    let isGone = false;
    const remove = () => {
      isGone = true;
    };
    return () => [
      isGone ? notice(t(locale === 'de' ? 'error' : 'fine')) : row(text('Error log')),
      button('X1', remove),
    ];
  };
  const project = projectOf(words, app, ['tap: X1', 'not-see: Error'], { catalogues: false });
  project.env = (await translator(words)).env;
  expect(await project.verdicts()).toEqual(['passed', expect.stringMatching(/^failed: .*"Error"/)]);
});

test('a toast is asked about although a row below says the same', async () => {
  const app = (_t, _page, locale) => () =>
    locale === 'de' ? [notice('Das ging schief'), row(text('Das ging schief'))] : [text('Fine')];
  const project = projectOf(twoWords, app, ['not-see: Remove']);
  expect(await project.verdicts()).toEqual(['passed', expect.stringMatching(/^inconclusive/)]);
});

test('where no write can be held back, a model confirms before the tap, and is not asked again', async () => {
  const model = await translator(saving);
  const words = structuredClone(saving);
  const project = projectOf(words, form, ['tap: Save', 'see: Saved'], { catalogues: false });
  project.env = model.env;
  for (const _ of [1, 2]) expect(await project.verdicts()).toEqual(['passed', 'passed']);
  expect(model.requests.map(({ text }) => /"(Saved?)" and/.exec(text)[1])).toEqual(['Save', 'Saved']);
  words.saved[1] = 'Nicht gespeichert';
  expect((await project.verdicts())[1]).toMatch(/^failed: the text that should say "Saved" says "Nicht gespeichert"/);
});
