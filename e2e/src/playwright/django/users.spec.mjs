import { expect, open, rows, save, signIn, test } from './fixtures.mjs';

test.beforeEach(({ page }) => signIn(page, 'auth/user/'));

test('lists the users', async ({ page }) => {
  await expect(rows(page)).toHaveCount(5);
});

test('sorts users by name, backwards', async ({ page }) => {
  await page.locator('thead').getByRole('link', { name: 'Username' }).click();
  await expect(rows(page).first()).toContainText('carol');
});

test('refuses an email address that is none', async ({ page }) => {
  await open(page, 'bob');
  await page.getByLabel('Email address').fill('bob@');
  await save(page);
  await expect(page.getByText('Enter a valid email address')).toBeVisible();
});

test('makes a user staff', async ({ page }) => {
  await open(page, 'carol');
  await page.getByLabel('Staff status').check();
  await save(page);
  await expect(page.getByText('was changed successfully')).toBeVisible();
});

test('searches for users', async ({ qa }) => {
  await qa.do('Search the users for ${term}', { vars: { term: 'bob' } });
  await qa.expect('The users bob and bobby are listed, and alice is not');
});

test('filters out staff', async ({ page, qa }) => {
  await page.getByRole('link', { name: 'No', exact: true }).first().click();
  await qa.expect('The user carol is listed, and alice is not');
});

test('names a user', async ({ page, qa }) => {
  await open(page, 'carol');
  await page.getByLabel('First name').fill('Caroline');
  await page.getByLabel('Last name').fill('Stone');
  await save(page);
  await qa.expect("carol's row has the name Caroline Stone");
});

test('adds a user', async ({ page, qa }) => {
  await page.goto('/admin/auth/user/add/');
  await qa.do('Add the user dave with the password ${secret.password}', {
    secrets: { password: 'battery-staple' },
    via: [
      { type: 'dave', into: 'Username' },
      { type: '${secret.password}', into: 'Password' },
      { type: '${secret.password}', into: 'Password confirmation' },
      { tap: 'Save' },
    ],
  });
  await expect(page.getByText('was added successfully')).toBeVisible();
});

test("sets a user's password", async ({ page, qa }) => {
  await open(page, 'bob');
  await qa.do("Open the form that sets this user's password", { via: [{ tap: 'this form' }] });
  await page.locator('#id_password1').fill('battery-staple');
  await page.locator('#id_password2').fill('battery-staple');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed successfully')).toBeVisible();
});

test('deactivates a user', async ({ page, qa }) => {
  await open(page, 'carol');
  await qa.do('Make this user inactive, and save', { via: [{ tap: 'Active' }, { tap: 'Save' }] });
  await expect(page.getByText('was changed successfully')).toBeVisible();
});

test('deletes the selected users', async ({ page, qa }) => {
  await page.getByRole('row', { name: 'bobby@example.com' }).getByRole('checkbox').check();
  await page.locator('select[name=action]').selectOption({ label: 'Delete selected users' });
  await page.getByRole('button', { name: 'Go' }).click();
  await qa.do('Confirm the deletion', { via: [{ tap: "Yes, I'm sure" }] });
  await expect(rows(page)).toHaveCount(4);
});
