import type { JsonTest } from '@qa-agent/report';
import { expect } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { type Site, serve } from '../harness/site.ts';
import { patiently } from './devices.ts';

/** Runs steps on pages. `settings` is YAML for the inside of the target, such as "locale: de-DE". */
export async function runOn(site: Site, steps: string[], settings = ''): Promise<JsonTest> {
  const project = projectWith('/', steps, 'target: app');
  project.write({
    'qa-agent.yaml': `targets:\n  app: { url: "${site.url}", ${settings} }`,
    'cv.txt': 'my life',
  });
  return project.run();
}

/** The test must pass, and the app's own record must show exactly `hits`. */
export async function expectHits(
  pages: Site['pages'] | string,
  steps: string[],
  hits: string[],
  settings = '',
): Promise<void> {
  const site = await serve(pages);
  expect(await runOn(site, steps, settings)).toMatchObject({ verdict: 'passed', reason: '' });
  await expect.poll(() => site.hits, patiently).toEqual(hits);
}

export const button = (label: string, style = ''): string =>
  `<button style="${style}" onclick="hit('${label}');this.after(' done')">${label}</button>`;

/** A button that reports an expression's value. */
export const send = (expression: string): string =>
  `<button onclick="hit(${expression});this.after(' sent')">Send</button>`;
