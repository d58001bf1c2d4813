// One phone test in three languages, through the real Appium server and Android's driver.
import { expect, test } from 'vitest';
import { stepsYaml } from '../harness/project.ts';
import { type Scene, screenshotOf, sourceOf, unitsInPoint } from './rig/draw.ts';
import { PhoneProject, plugIn } from './rig/phone-project.ts';
import { appId } from './rig/stand-in-phone.ts';

const strings = {
  en: { book: 'Book', cancel: 'Cancel', booked: '%1$d seats booked' },
  de: { book: 'Buchen', cancel: 'Abbrechen', booked: '%1$d Plätze gebucht' },
  ar: { book: 'احجز', cancel: 'إلغاء', booked: 'تم حجز %1$d مقاعد' },
};

const xmlOf = (own) =>
  `<resources>${Object.entries(own)
    .map(([name, text]) => `<string name="${name}">${text}</string>`)
    .join('')}</resources>`;

test("a test carries over through strings.xml, and without it nothing is tapped on alignment's word", async () => {
  const done = [];
  let isBooked = false;
  const language = () => phone.capabilities.at(-1).sent['appium:language'];
  function scene(): Scene {
    const own = strings[language()];
    const jobs = language() === 'ar' ? ['cancel', 'book'] : ['book', 'cancel'];
    const buttons = jobs.map((job, at) => ({
      kind: 'button',
      job,
      label: own[job],
      box: { x: 20 + at * 180, y: 200, width: 170, height: 40 },
    }));
    const label = own.booked.replace('%1$d', language() === 'ar' ? '٣' : '3');
    return { widgets: isBooked ? [{ kind: 'text', label, box: { x: 20, y: 100, width: 350, height: 40 } }] : buttons };
  }
  const phone = await plugIn('android', {
    source: (everyWindow) => sourceOf('android', appId, scene(), everyWindow),
    screenshot: () => screenshotOf(scene()),
    launch() {
      isBooked = false;
    },
    touch({ from }) {
      const { job } = scene().widgets.findLast(({ box }) => from.x / unitsInPoint('android') >= box.x);
      done.push(`${language()} ${job}`);
      isBooked = job === 'book';
    },
    field: () => undefined,
    enter: () => undefined,
  });
  async function run(target, locales) {
    const project = new PhoneProject('android', [phone], [], {}, { locale: 'en', ...target });
    project.write({
      'test.qa.yaml': `matrix: { locale: [${locales}] }\n${stepsYaml(['tap: Book', 'see: 3 seats booked', 'not-see: Cancel'])}`,
      'res/values/strings.xml': xmlOf(strings.en),
      'res/values-de/strings.xml': xmlOf(strings.de),
      'res/values-ar/strings.xml': xmlOf(strings.ar),
    });
    return (await project.runOnPhones()).map(({ verdict, reason }) => reason || verdict);
  }

  expect(await run({ translations: ['res/values-{locale}/strings.xml'] }, 'en, de, ar')).toEqual([
    'passed',
    'passed',
    'passed',
  ]);
  expect(done.splice(0)).toEqual(['en book', 'de book', 'ar book']);
  expect(await run({}, 'en, ar')).toEqual(['passed', expect.stringContaining('has to confirm before it is acted on')]);
  expect(done).toEqual(['en book']);
});
