import { expect, test } from '@playwright/test';
import { flowsFromEnvironment } from '../long-suite/flows.ts';

for (const { name, url, moves } of flowsFromEnvironment()) {
  test(name, async ({ page }) => {
    await page.goto(url);
    for (const { play } of moves) await play(page, expect);
  });
}
