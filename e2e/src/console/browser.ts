// A real browser on the console, and the checks that every page must pass.
import { join } from 'node:path';
import { type Browser, chromium, expect as expectSoon, type Locator, type Page } from '@playwright/test';
import { findChromium } from '@qa-agent/devices/web';
import axe from 'axe-core';
import { afterEach, expect } from 'vitest';

const folder = process.env.CONSOLE_SCREENSHOTS;
const patienceMs = 90_000;
export const soon = expectSoon.configure({ timeout: patienceMs });

const [laptop, phone] = [
  { width: 1366, height: 860 },
  { width: 390, height: 844 },
];
// Each size and each theme is audited once. The other two pairs are only photographed.
const looks = [
  { name: 'phone-light', size: phone, colorScheme: 'light', isAudited: false },
  { name: 'phone-dark', size: phone, colorScheme: 'dark', isAudited: true },
  { name: 'laptop-dark', size: laptop, colorScheme: 'dark', isAudited: false },
  { name: 'laptop-light', size: laptop, colorScheme: 'light', isAudited: true },
] as const;

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.QA_AGENT_BROWSER ?? findChromium({}).binary });
}

/** An uncaught exception, or anything that the content security policy had to stop, is added to `faults`. */
export async function openPage(browser: Browser, baseURL: string, faults: string[]): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: laptop, reducedMotion: 'reduce' });
  page.setDefaultTimeout(patienceMs);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
  return page;
}

export async function signIn(page: Page, token: string): Promise<void> {
  await page.goto('/');
  await page.getByLabel('Token').fill(token);
  await page.keyboard.press('Enter');
  await soon(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

/** Opens a dialog by its button, fills in its fields by their labels, and submits it. */
export async function submitDialog(page: Page, opener: string, fields: Record<string, string> = {}): Promise<void> {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption({ label: value });
    else await field.fill(value);
  }
  await dialog.locator('[type=submit]').click();
  await soon(dialog).toBeHidden();
}

/** Goes to an address of the console as a link does, without loading the page again. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.evaluate((address) => history.pushState(null, '', address), `/console/${path}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function seriousFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 160)} ${nodes[0]?.failureSummary}`);
}

/** Only if CONSOLE_SCREENSHOTS names a folder. */
export async function photograph(page: Page, name: string): Promise<void> {
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}

/** A list for `openPage`, which must be empty after each test. The page of a test that failed is photographed. */
export function failOnFaults(currentPage: () => Page, faults: string[] = []): string[] {
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await photograph(currentPage(), `failed-${task.name.slice(0, 20)}`);
    expect(faults.splice(0)).toEqual([]);
  });
  return faults;
}

export async function checkLooks(page: Page, name: string): Promise<void> {
  for (const { name: look, size, colorScheme, isAudited } of looks.filter(({ isAudited }) => isAudited || folder)) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    const fits = (): boolean => document.documentElement.scrollWidth <= innerWidth;
    // A chart takes a moment to follow the width.
    const doesFit = await page.waitForFunction(fits, undefined, { timeout: 15_000 }).then(Boolean, () => false);
    expect.soft(doesFit, `${name} fits ${look}`).toBe(true);
    if (isAudited) expect.soft(await seriousFindings(page), `${name} in ${look}`).toEqual([]);
    await photograph(page, `${name}.${look}`);
  }
}
