// The flows in real-apps/flows/todomvc.
import { expect, type Locator, type Page, test } from '@playwright/test';

const todo = (page: Page, title: string): Locator => page.getByRole('listitem').filter({ hasText: title });
const complete = (page: Page, title: string): Promise<void> => todo(page, title).getByRole('checkbox').click();

async function add(page: Page, framework: string, titles = ['Buy milk', 'Walk the dog']): Promise<void> {
  await page.goto(`/${framework}/`);
  for (const title of titles) {
    await page.getByPlaceholder('What needs to be done?').fill(title);
    await page.keyboard.press('Enter');
  }
}

test('angularjs-filter', async ({ page }) => {
  await add(page, 'angularjs');
  await complete(page, 'Buy milk');
  await page.getByRole('link', { name: 'Active' }).click();
  await expect(page.getByText('Buy milk')).toBeHidden();
  await expect(page.getByText('Walk the dog')).toBeVisible();
});

test('backbone-delete', async ({ page }) => {
  await add(page, 'backbone');
  await page.getByText('Buy milk').hover();
  await todo(page, 'Buy milk').getByRole('button').click();
  await expect(page.getByText('Buy milk')).toBeHidden();
  await expect(page.getByText('1 item left')).toBeVisible();
});

test('knockoutjs-clear-completed', async ({ page }) => {
  await add(page, 'knockoutjs');
  await complete(page, 'Buy milk');
  await page.getByRole('button', { name: 'Clear completed (1)' }).click();
  await expect(page.getByText('Buy milk')).toBeHidden();
});

test('mithril-complete-all', async ({ page }) => {
  await add(page, 'mithril');
  await complete(page, 'Buy milk');
  await complete(page, 'Walk the dog');
  await expect(page.getByText('0 items left')).toBeVisible();
});

test('react-edit', async ({ page }) => {
  await add(page, 'react');
  await page.getByText('Buy milk').dblclick();
  await page.locator('input:focus').fill('Buy bread');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Buy bread')).toBeVisible();
  await expect(page.getByText('Buy milk')).toBeHidden();
});

test('vanillajs-complete', async ({ page }) => {
  await add(page, 'vanillajs');
  await complete(page, 'Walk the dog');
  await expect(page.getByText('1 item left')).toBeVisible();
});

test('vue-scripts', async ({ page }) => {
  await add(page, 'vue', ['牛乳を買う', 'לקנות חלב']);
  for (const text of ['牛乳を買う', 'לקנות חלב', '2 items left']) await expect(page.getByText(text)).toBeVisible();
});
