import { expect, open, rows, save, signIn, test } from './fixtures.mjs';

test.beforeEach(({ page }) => signIn(page, 'auth/group/'));

test('lists the groups', async ({ page }) => {
  await expect(rows(page)).toHaveText(['Editors', 'Reviewers']);
});

test('needs a name for a group', async ({ page }) => {
  await page.locator('.object-tools').getByRole('link', { name: 'Add group' }).click();
  await save(page);
  await expect(page.getByText('This field is required')).toBeVisible();
});

test('refuses a second group of one name', async ({ page }) => {
  await open(page, 'Reviewers');
  await page.getByLabel('Name').fill('Editors');
  await save(page);
  await expect(page.getByText('already exists')).toBeVisible();
});

test('adds a group', async ({ page, qa }) => {
  await qa.do('Add the group ${name}', { vars: { name: 'Auditors' } });
  await page.goto('/admin/auth/group/');
  await qa.expect('The group ${name} is listed');
});

test('renames a group', async ({ page, qa }) => {
  await open(page, 'Editors');
  await page.getByLabel('Name').fill('Writers');
  await save(page);
  await qa.expect('The table of groups has Writers, and no longer has Editors');
});

test('gives a group a permission', async ({ page, qa }) => {
  await open(page, 'Editors');
  await qa.do('Move "Can view user" to the chosen permissions', {
    via: [{ tap: 'auth | user | Can view user' }, { tap: 'Choose' }],
  });
  await save(page);
  await expect(page.getByText('was changed successfully')).toBeVisible();
});

test('deletes a group', async ({ page, qa }) => {
  await qa.do('Delete the group Reviewers', {
    via: [{ tap: 'Reviewers' }, { tap: 'Delete' }, { tap: "Yes, I'm sure" }],
  });
  await expect(rows(page)).toHaveText(['Editors']);
});
