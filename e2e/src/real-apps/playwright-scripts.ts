// The same flows and checks as a Playwright user would write them for the old versions: by role, label and text, with
// the library's default matching, which takes part of a name in any letter case.
import { expect as expectSoon, type Locator, type Page } from '@playwright/test';

export const playwrightTimeoutMs = 30_000;
const expect = expectSoon.configure({ timeout: playwrightTimeoutMs });

async function signIn(page: Page, path: string): Promise<void> {
  await page.goto(`/admin/${path}`);
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill('correct-horse');
  await page.getByRole('button', { name: 'Log in' }).click();
}

const save = (page: Page): Promise<void> => page.getByRole('button', { name: 'Save', exact: true }).click();
const tiddler = (page: Page, title: string): Locator => page.locator('.tc-tiddler-frame', { hasText: title });
const editor = (page: Page): Locator => page.frameLocator('iframe').getByPlaceholder('Type the text for this tiddler');
// A node's caption takes no presses, so it is found through its group.
const node = (page: Page, name: string): Locator => page.locator('.red-ui-flow-node-group', { hasText: name });

async function openEditor(page: Page): Promise<void> {
  await page.goto('/');
  await expect(node(page, 'Logger')).toBeVisible({ timeout: 120_000 });
}

async function deploy(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Deploy' }).click();
  await expect(page.getByText('Successfully deployed')).toBeVisible();
}

export const playwrightScripts: Record<string, (page: Page) => Promise<void>> = {
  'django/log-out': async (page) => {
    await signIn(page, '');
    await page.getByRole('link', { name: 'Log out' }).click();
    await expect(page.getByText('Log in again')).toBeVisible();
  },
  'django/add-user': async (page) => {
    await signIn(page, '');
    await page.getByRole('row', { name: 'Users' }).getByRole('link', { name: 'Add' }).click();
    await page.getByLabel('Username').fill('dave');
    await page.getByLabel('Password:').fill('battery-staple');
    await page.getByLabel('Password confirmation').fill('battery-staple');
    await save(page);
    await expect(page.getByText('was added successfully')).toBeVisible();
  },
  'django/edit-user': async (page) => {
    await signIn(page, 'auth/user/');
    await page.getByRole('link', { name: 'bob', exact: true }).click();
    await page.getByLabel('First name').fill('Robert');
    await page.getByLabel('Last name').fill('Stone');
    await save(page);
    await expect(page.getByRole('row', { name: 'bob@example.com' })).toContainText('Robert');
  },
  'django/deactivate-user': async (page) => {
    await signIn(page, 'auth/user/');
    await page.getByRole('link', { name: 'carol' }).click();
    await page.getByLabel('Active').uncheck();
    await save(page);
    await expect(page.getByText('was changed successfully')).toBeVisible();
  },
  'django/search-users': async (page) => {
    await signIn(page, 'auth/user/');
    await page.getByRole('textbox', { name: 'Search' }).fill('bob');
    await page.keyboard.press('Enter');
    await expect(page.getByText('2 results')).toBeVisible();
    await expect(page.getByText('alice@example.com')).toBeHidden();
  },
  'django/filter-users': async (page) => {
    await signIn(page, 'auth/user/');
    await page.getByRole('link', { name: 'No', exact: true }).first().click();
    await expect(page.getByText('3 results')).toBeVisible();
    await expect(page.getByText('alice@example.com')).toBeHidden();
  },
  'django/bulk-delete-user': async (page) => {
    await signIn(page, 'auth/user/');
    await page.getByRole('row', { name: 'bob@example.com' }).getByRole('checkbox').check();
    await page.getByLabel('Action').selectOption({ label: 'Delete selected users' });
    await page.getByRole('button', { name: 'Go' }).click();
    await page.getByRole('button', { name: "Yes, I'm sure" }).click();
    await expect(page.getByText('Successfully deleted 1 user')).toBeVisible();
  },
  'django/add-group': async (page) => {
    await signIn(page, 'auth/group/');
    await page.getByRole('link', { name: 'Add group' }).click();
    await page.getByLabel('Name').fill('Auditors');
    await page.getByRole('option', { name: 'auth | user | Can view user' }).click();
    await page.getByRole('link', { name: 'Choose', exact: true }).click();
    await save(page);
    await expect(page.getByText('was added successfully')).toBeVisible();
  },
  'django/delete-group': async (page) => {
    await signIn(page, 'auth/group/');
    await page.getByRole('link', { name: 'Reviewers' }).click();
    await page.getByRole('link', { name: 'Delete' }).click();
    await page.getByRole('button', { name: "Yes, I'm sure" }).click();
    await expect(page.getByText('was deleted successfully')).toBeVisible();
  },
  'django/rename-site': async (page) => {
    await signIn(page, 'sites/site/');
    await page.getByRole('link', { name: 'example.com' }).click();
    await page.getByLabel('Display name').fill('Intranet');
    await save(page);
    await expect(page.getByText('Intranet')).toBeVisible();
  },

  'tiddlywiki/create-tiddler': async (page) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'new tiddler' }).click();
    await page.locator('input:focus').fill('Holiday');
    await editor(page).fill('Pack the tent');
    await page.getByRole('button', { name: 'ok' }).click();
    await expect(tiddler(page, 'Holiday')).toContainText('Pack the tent');
  },
  'tiddlywiki/edit-tiddler': async (page) => {
    await page.goto('/');
    await tiddler(page, 'Recipes').getByRole('button', { name: 'edit' }).click();
    await editor(page).fill('Bread and butter');
    await page.getByRole('button', { name: 'ok' }).click();
    await expect(tiddler(page, 'Recipes').getByText('Bread and butter')).toBeVisible();
  },
  'tiddlywiki/delete-tiddler': async (page) => {
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto('/');
    await tiddler(page, 'Recipes').getByRole('button', { name: 'edit' }).click();
    await page.getByRole('button', { name: 'delete' }).first().click();
    await expect(page.getByRole('heading', { name: 'Recipes' })).toBeHidden();
    await expect(page.getByRole('paragraph').filter({ hasText: 'Milk and bread' })).toBeVisible();
  },
  'tiddlywiki/reopen-tiddler': async (page) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'close all' }).click();
    // A tiddler that is still sliding out would be a second match.
    await expect(page.getByRole('paragraph').filter({ hasText: 'Milk and bread' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Recent' }).click();
    await page.getByRole('link', { name: 'Shopping' }).click();
    await expect(page.getByRole('paragraph').filter({ hasText: 'Milk and bread' })).toBeVisible();
    await expect(page.getByRole('paragraph').filter({ hasText: 'Soup of the day' })).toBeHidden();
  },

  'node-red/rename-node': async (page) => {
    await openEditor(page);
    await node(page, 'Tick').click();
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Name' }).fill('Heartbeat');
    await page.getByRole('button', { name: 'Done' }).click();
    await deploy(page);
  },
  'node-red/delete-node': async (page) => {
    await openEditor(page);
    await node(page, 'Remember').click();
    await page.keyboard.press('Delete');
    await deploy(page);
  },
  'node-red/add-node': async (page) => {
    await openEditor(page);
    await page.locator('.red-ui-palette-node', { hasText: 'comment' }).dragTo(node(page, 'Logger'), { steps: 8 });
    await deploy(page);
  },
  'node-red/rename-flow': async (page) => {
    await openEditor(page);
    await page.getByRole('link', { name: 'Main' }).dblclick();
    await page.getByRole('textbox', { name: 'Name' }).fill('Kitchen');
    await page.getByRole('button', { name: 'Done' }).click();
    await deploy(page);
  },
};
