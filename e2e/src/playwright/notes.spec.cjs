// Run by fixture.test.ts, twice: to learn, and with BROKEN set against an app that has broken since.
const { test: base, mergeTests } = require('@playwright/test');
const { test: withQa, expect } = require('qa-agent/playwright');

const own = base.extend({
  audit: [
    async ({ context: _ }, use, { title }) => {
      await use();
      if (title.includes('another fixture')) throw new Error('the audit failed');
    },
    { auto: true },
  ],
});
const test = mergeTests(own, withQa);

test.beforeEach(({ page }) => page.goto('/'));

test('steps between calls', async ({ page, qa }) => {
  await page.getByLabel('Note').fill('by hand');
  await page.getByRole('button', { name: 'Add' }).click();
  await qa.expect('The note by hand is listed');
  await qa.do('Add the note ${note}', { vars: { note: `milk ${qa.unique}` } });
  await qa.expect('${note} is listed');
  await page.getByRole('button', { name: 'Fail' }).click();
  await qa.do('Enter the code ${secret.code}', {
    secrets: { code: process.env.CODE },
    via: [{ type: '${secret.code}', into: 'Note' }],
  });
  await expect(page.getByLabel('Note')).toHaveValue(process.env.CODE);
});

test('dialogs, routes and tabs', async ({ page, qa, context }) => {
  const answer = page.locator('output');
  await qa.do('Clear and agree', { via: [{ tap: 'Clear' }, { dialog: 'accept' }] });
  await expect(answer).toHaveText('true');
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(answer).toHaveText('false');
  page.once('dialog', (dialog) => dialog.accept());
  await qa.do('Clear', { via: [{ tap: 'Clear' }] });
  await expect(answer).toHaveText('true');
  await qa.do('Clear and leave', { via: [{ tap: 'Clear' }] });
  await expect(answer).toHaveText('false');

  await page.route('/fail', (route) => route.fulfill({ status: 503 }));
  await qa.do('Send to the mock', { via: [{ tap: 'Fail' }, { see: 'Answered 503' }] });
  await qa.do('Read the help', { via: [{ tap: 'Help' }, { see: 'How to add' }] });
  await qa.do('Ask for more', { page: context.pages()[1], via: [{ tap: 'More' }, { see: 'Much more' }] });
  await qa.do('Come back', { via: [{ type: 'back', into: 'Note' }] });
  expect(await page.evaluate(() => [innerWidth, navigator.language])).toEqual([900, 'en-GB']);
});

test('a dropped write', async ({ qa }) => {
  await qa.do('Archive', { via: [{ tap: 'Archive' }, { see: 'Archived' }] });
});

test.describe(() => {
  test.skip(Boolean(process.env.BROKEN));

  test('a failed write, caught', async ({ page, qa }) => {
    await page.route('/fail', async (route) => route.fulfill({ response: await route.fetch() }));
    await qa.do('Send', { via: [{ tap: 'Fail' }] }).catch(() => undefined);
  });

  test('an unsure model', async ({ qa }) => {
    test.fail();
    await qa.do('Enter the code', { via: [{ type: '${secret.PIN}', into: 'Note' }] });
    await qa.do('Fly');
  });

  test('failed by another fixture', async ({ qa }) => {
    await qa.do('Archive', { via: [{ tap: 'Archive' }] });
  });
});
