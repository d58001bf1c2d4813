// The recorder's pages, used with a mouse and a keyboard. The console and `qa-agent record` show the same ones.
import { fromJson } from '@bufbuild/protobuf';
import { expect as expectSoon, type Page } from '@playwright/test';
import { type Element, LiveFrameSchema, type Screen } from '@qa-agent/proto';

export interface RecordingOptions {
  /** The demo app. */
  appUrl: string;
  /** Called on each of the recorder's pages once it has something to show, for screenshots and audits. */
  onPage?(name: string): Promise<unknown>;
}

const expect = expectSoon.configure({ timeout: 90_000 });
export const recordedPassword = 'demo-lovelace-1815';

/** Answers with a function that clicks an element in the picture of the app. The frames say where it is drawn. */
export function watchFrames(page: Page): (label: string, after?: string) => Promise<void> {
  let screen: Screen | undefined;
  page.on('response', async (response) => {
    if (!/\/(watchDraft|sendInput)$/.test(response.url())) return;
    const frame = (await response.json().catch(() => undefined))?.frame;
    if (frame) screen = fromJson(LiveFrameSchema, frame).screen;
  });
  function find(label: string, after: string | undefined): Element | undefined {
    const elements = screen?.elements ?? [];
    const from = after ? elements.findIndex(({ text }) => text === after) : 0;
    const named = from < 0 ? [] : elements.slice(from).filter(({ text, name }) => text === label || name === label);
    return named.find(({ accepts }) => accepts.length > 0) ?? named.at(-1);
  }
  return async (label, after) => {
    await expect(page.getByRole('region', { name: 'The device' })).toHaveAttribute('aria-busy', 'false');
    await expect.poll(() => find(label, after), `the app shows ${label}`).toBeDefined();
    const { x = 0, y = 0, width = 0, height = 0 } = find(label, after)?.bounds ?? {};
    const surface = page.locator('.rec-surface');
    const scale = ((await surface.boundingBox())?.width ?? 0) / (screen?.width ?? 1);
    await surface.click({ position: { x: (x + width / 2) * scale, y: (y + height / 2) * scale }, force: true });
  };
}

async function record(page: Page, { appUrl, onPage }: RecordingOptions): Promise<void> {
  const click = watchFrames(page);
  const check = async (label: string): Promise<void> => {
    await page.getByRole('button', { name: 'Check', exact: true }).click();
    await click(label);
    await expect(page.getByRole('list', { name: 'Recorded so far' })).toContainText(`check that "${label}"`);
  };
  await page.getByLabel('Address to start from').fill(`${appUrl}/login`);
  await onPage?.('record-start');
  await page.getByRole('button', { name: 'Start recording' }).click();
  await click('Username');
  // Typed without waiting for the app, as a person does.
  await page.keyboard.type('ada');
  await page.keyboard.press('Tab');
  await page.keyboard.type(recordedPassword);
  await onPage?.('record-typing');
  await page.keyboard.press('Enter');
  await click('Save', 'Backend engineer');
  await click('Saved jobs');
  await check('Backend engineer');
  await onPage?.('record-live');
  await click('Remove', 'Backend engineer');
  await check('No saved jobs');
  await page.getByRole('button', { name: 'Finish and review' }).click();
}

/** `page` is signed in as an author, at a project of the console or in the recorder's window. No model is set. */
export async function recordEditApprove(page: Page, options: RecordingOptions): Promise<{ name: string }> {
  const name = 'Save and remove a job';
  const button = (label: string): ReturnType<Page['getByRole']> =>
    page.getByRole('button', { name: label, exact: true });
  const write = async (label: string, text: string): Promise<void> => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const project = /^.*\/console\/[^/]+/.exec(page.url())?.[0];
  if (project) await page.goto(`${project}/record`);
  await record(page, options);

  await expect(page.getByText('No model is set')).toBeVisible();
  const steps = page.getByRole('list', { name: 'Steps' }).locator('> li');
  await expect(steps).toHaveCount(8);
  await options.onPage?.('review-exact');
  await write('Name of the test', name);
  for (let merges = 0; merges < 4; merges++) await button('Merge step 1 with the next').click();
  await button('Split before 1.4').click();
  await write('Goal of step 1', 'Sign in as ada');
  await write('Goal of step 2', 'Save the Backend engineer job, and open the saved jobs');
  await write('Goal of step 4', 'Remove the job again');
  await write('Instruction 1.3', 'Submit the form');
  await button('Move step 3 down').click();
  await button('Move step 4 up').click();
  await button('Delete step 5').click();
  await expect(steps).toHaveCount(4);
  await button('Undo').click();
  await expect(steps).toHaveCount(5);

  await button('Try it').click();
  await expect(page.getByText(/^The trial (passed|did not pass)/).locator('..')).toContainText('The trial passed');
  await options.onPage?.('review-tried');
  await button('Approve').click();
  await expect(page.getByText(/^Approved by/)).toBeVisible();
  await expect(page.locator('body')).not.toContainText(recordedPassword);
  await options.onPage?.('review-approved');
  return { name };
}
