import { stripVTControlCharacters } from 'node:util';
import type { Browser } from '@playwright/test';
import { type Flow, idOf } from './flows.ts';
import { awaitSaving, type Judgement, judge } from './judge.ts';
import { playwrightScripts, playwrightTimeoutMs } from './playwright-scripts.ts';
import type { RealApp } from './real-app.ts';

export interface ScriptRun extends Judgement {
  /** Why the script stopped, if it did. */
  error: string | undefined;
}

/** Runs a flow's Playwright script on an app in its fresh state. */
export async function runPlaywright(browser: Browser, app: RealApp, flow: Flow): Promise<ScriptRun> {
  const script = playwrightScripts[idOf(flow)];
  if (!script) throw new Error(`${idOf(flow)} has no Playwright script`);
  await app.reset();
  const before = await app.stored();
  const page = await browser.newPage({ baseURL: app.url, viewport: { width: 1280, height: 800 }, locale: 'en-US' });
  try {
    page.setDefaultTimeout(playwrightTimeoutMs);
    // Loading is not what is compared, and an editor loads slowly on a busy machine.
    page.setDefaultNavigationTimeout(4 * playwrightTimeoutMs);
    const error = await script(page).then(
      () => undefined,
      ({ message }: Error) => stripVTControlCharacters(message).replace(/\s+/g, ' ').slice(0, 240),
    );
    if (!error) await awaitSaving(app, flow, before);
    return { error, ...(await judge(app, flow, before)) };
  } finally {
    await page.close();
  }
}
