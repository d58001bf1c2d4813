// The flow todomvc/vanillajs-complete as a Midscene script. It is run from the folder that Midscene is installed in.
import { createRequire } from 'node:module';
import type { BrowserType } from '@playwright/test';

const load = createRequire(`${process.env.MIDSCENE_FOLDER}/`);
const chromium: BrowserType = load('playwright').chromium;
const { PlaywrightAgent } = load('@midscene/web/playwright');

const browser = await chromium.launch({ executablePath: process.env.QA_AGENT_BROWSER });
const page = await browser.newPage();
await page.goto(`${process.env.APP_URL}/vanillajs/`);
const agent = new PlaywrightAgent(page, { cache: { id: 'todos', strategy: 'read-only' } });
for (const value of ['Buy milk', 'Walk the dog']) {
  await agent.aiInput('the field for a new todo', { value });
  await agent.aiKeyboardPress(undefined, { keyName: 'Enter' });
}
await agent.aiTap('the checkbox of "Walk the dog"');
await agent.aiAssert('1 item is left');
// The scripted model agrees to anything, so this is what shows that the flow was done.
await page.getByText('1 item left').waitFor({ timeout: 1000 });
await agent.destroy();
await browser.close();
