// Healthy apps that send less than they did, each beside the fault that it resembles.
import { button, type FakeDevice, field, heading, text } from '@qa-agent/devices/fake';
import { describe, expect, test } from 'vitest';
import { post, profile } from './apps.ts';
import { Rig, type World } from './rig.ts';

const excused = { verdict: 'inconclusive', result: { bugs: [], suspicions: [] } };

describe('a save that is not sent', () => {
  function store(page: FakeDevice) {
    const observe = page.observe.bind(page);
    page.observe = async () => ({ ...(await observe()), wroteStorage: true });
  }
  const saving = (...deeds: ((page: FakeDevice, name: string) => unknown)[]): World => ({
    app: profile((page, say, name) => [...deeds.map((deed) => deed(page, name)), say('Saved')]),
  });
  const rig = () => new Rig(['{ type: Ada, into: Name }', 'tap: Save', 'see: Saved']);

  test('is no bug if it has moved into the browser', async () => {
    expect(await (await rig().learn(saving(post))).run(saving(store))).toMatchObject(excused);
  });

  test('is one if the browser always had its copy', async () => {
    expect((await (await rig().learn(saving(post, store))).run(saving(store))).bugs).toEqual([
      'POST /api/save is not sent',
    ]);
  });
});

test.each([
  ['button', 'POST /api/mail/7/read', 0],
  ['link', 'PATCH /api/mail/7', 0],
  ['button', 'PATCH /api/mail/7', 1],
  ['link', 'POST /api/mail/7/archive', 1],
])('a %s that sends %s only the first time has %i bugs', async (role, write, count) => {
  const mail = (isFirst: boolean): World => ({
    app: (page) => {
      let body = '';
      const open = async () => {
        await Promise.all([
          page.fetch('GET', '/api/mail/7'),
          isFirst && page.fetch(...(write.split(' ') as [string, string])),
        ]);
        body = 'Hello there';
      };
      return () => [heading('Inbox'), { ...button('Welcome', open), role }, body && text(body)];
    },
  });
  const { verdict, bugs } = await (await new Rig(['tap: Welcome', 'see: Hello there']).learn(mail(true))).run(
    mail(false),
  );
  expect([verdict, bugs.length]).toEqual([count ? 'failed' : 'inconclusive', count]);
});

describe('a PATCH', () => {
  const account = (pick: (all: object, edited: object) => object): World => ({
    app: (page) => {
      const all: Record<string, string> = { Name: '', City: '' };
      let edited = {};
      const save = () => {
        void page.fetch('PATCH', '/api/me', { body: JSON.stringify(pick(all, edited)) });
        edited = {};
      };
      const fieldFor = ([name, value]: [string, string]) =>
        field(name, value, (typed) => [all, edited].map((one) => Object.assign(one, { [name]: typed })));
      return () => [heading('Account'), ...Object.entries(all).map(fieldFor), button('Save', save)];
    },
  });
  const learned = () =>
    new Rig(['{ type: Ada, into: Name }', 'tap: Save', '{ type: Oslo, into: City }', 'tap: Save']).learn(
      account((all) => all),
    );

  test('of the edited fields alone is no bug', async () => {
    expect(await (await learned()).run(account((_, edited) => edited))).toMatchObject(excused);
  });

  test('that leaves out an edited field is one', async () => {
    const { bugs } = await (await learned()).run(account((all) => ({ ...all, City: undefined })));
    expect(bugs).toEqual(['PATCH /api/me carries another value']);
  });
});
