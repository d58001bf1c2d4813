// Each worker has a Django of its own, which is reset before each spec.
import { test as base } from 'qa-agent/playwright';

export { expect } from 'qa-agent/playwright';

export const test = base.extend({
  baseURL: async ({ browserName: _ }, use, { parallelIndex, title }) => {
    const tell = (event) =>
      fetch(`${process.env.BENCH_URL}/${event}?${new URLSearchParams({ parallelIndex, title })}`, { method: 'POST' });
    await use(await (await tell('begin')).text());
    await tell('end');
  },
});

export async function signIn(page, path, username = 'admin', password = 'correct-horse') {
  await page.goto(`/admin/${path}`);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log in' }).click();
}

export const save = (page) => page.getByRole('button', { name: 'Save', exact: true }).click();
export const open = (page, name) => page.locator('#result_list').getByRole('link', { name, exact: true }).click();
export const rows = (page) => page.locator('#result_list tbody tr');
