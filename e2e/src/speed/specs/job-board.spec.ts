// The tests in examples/tests.
import { expect, type Page, test } from '@playwright/test';

async function signIn(page: Page, password = process.env.ADA_PASSWORD ?? ''): Promise<void> {
  await page.goto('/login');
  await page.getByLabel('Username').fill('ada');
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('apply for a job', async ({ page }) => {
  await signIn(page);
  await page.getByRole('link', { name: 'Product designer', exact: true }).click();
  await page.getByRole('link', { name: 'Apply', exact: true }).click();
  await page.getByLabel('Full name').fill('Ada Fernwick');
  await page.getByLabel('Email').fill('ada@example.com');
  await page.getByLabel('Notice period').selectOption({ label: 'One month' });
  await page.getByLabel('I have the right to work in the EU').check();
  await page.getByLabel('Cover note').fill('I design tools for people who write.');
  await page.getByRole('button', { name: 'Review application' }).click();
  for (const text of ['Ada Fernwick', 'ada@example.com', 'One month'])
    await expect(page.getByRole('definition').filter({ hasText: text })).toBeVisible();
  await page.getByRole('button', { name: 'Submit application' }).click();
  await page.getByRole('link', { name: 'View your applications' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Product designer' })).toContainText('Submitted');
});

test('save a job', async ({ page }) => {
  const job = page.getByRole('listitem').filter({ has: page.getByText('Backend engineer', { exact: true }) });
  await signIn(page);
  await job.getByRole('button', { name: 'Save' }).click();
  await expect(job.getByRole('button', { name: 'Saved' })).toBeVisible();
  await page.getByRole('link', { name: 'Saved jobs' }).click();
  await expect(page.getByRole('region', { name: 'Saved jobs' })).toContainText('Backend engineer');
  await job.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No saved jobs')).toBeVisible();
  await page.goto('/saved');
  await expect(page.getByText('No saved jobs')).toBeVisible();
});

test('search for jobs', async ({ page }) => {
  const results = page.getByRole('region', { name: 'Results' });
  await signIn(page);
  await page.getByLabel('Keywords').fill('engineer');
  await page.getByRole('button', { name: 'Search' }).click();
  for (const text of ['3 jobs', 'Senior backend engineer', 'Frontend engineer'])
    await expect(results).toContainText(text);
  await page.getByLabel('Workplace').selectOption({ label: 'Remote' });
  await page.getByRole('button', { name: 'Search' }).click();
  for (const text of ['2 jobs', 'Frontend engineer']) await expect(results).toContainText(text);
});

test('refuse a wrong password', async ({ page }) => {
  await signIn(page, 'not-the-password');
  await expect(page.getByText('Wrong username or password')).toBeVisible();
  await expect(page.getByText('Find your next role')).toBeHidden();
});
