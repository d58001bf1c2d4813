import { expect, signIn, test } from './fixtures.mjs';

test('signs in', async ({ page }) => {
  await signIn(page, '');
  await expect(page.getByRole('heading', { name: 'Site administration' })).toBeVisible();
});

test('refuses a wrong password', async ({ page }) => {
  await signIn(page, '', 'admin', 'wrong');
  await expect(page.getByText('Please enter the correct username and password')).toBeVisible();
});

test('refuses someone who is not staff', async ({ page }) => {
  await signIn(page, '', 'bob');
  await expect(page.getByText('for a staff account')).toBeVisible();
});

test('shows nothing to staff with no permissions', async ({ page }) => {
  await signIn(page, '', 'alice');
  await expect(page.getByText('have permission to view or edit anything')).toBeVisible();
});

test('asks for the old password before changing it', async ({ page }) => {
  await signIn(page, 'password_change/');
  await page.getByLabel('Old password').fill('wrong');
  await page.getByLabel('New password:').fill('battery-staple');
  await page.getByLabel('New password confirmation').fill('battery-staple');
  await page.getByRole('button', { name: 'Change my password' }).click();
  await expect(page.getByText('Your old password was entered incorrectly')).toBeVisible();
});

test('logs out', async ({ page, qa }) => {
  await signIn(page, '');
  await qa.do('Log out');
  await page.goto('/admin/');
  await qa.expect('The page asks for a username and a password');
});
