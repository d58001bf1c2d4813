// One stack and one browser for a file of tests, each of which begins on a fresh page.
import type { Browser, Locator, Page } from '@playwright/test';
import type { TestView } from '@qa-agent/api';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { stringify } from 'yaml';
import { type Cluster, startCluster } from '../cluster/cluster.ts';
import { failOnFaults, launchBrowser, openPage, visit } from './browser.ts';

export interface SharedConsole {
  cluster: Cluster;
  page: Page;
  /** Goes to a page of the default project. The first call of a test loads the console. */
  show(path: string): Promise<void>;
  /** Stores an approved test, as the admin. */
  store(name: string, source: object): Promise<TestView>;
  /** Saves it with a part of its text replaced, as the admin. */
  edit(id: string, from: string, to: string): Promise<void>;
  sourceOf(id: string): Promise<string>;
  field(label: string): Locator;
  /** Holds back the page's next such request until `release`. */
  hold(method: string, url: string): Promise<{ arrived: Promise<void>; release(): void }>;
}

/** The page is signed in with `token`. */
export function shareConsole(token: string): SharedConsole {
  let browser: Browser;
  const shared = {
    async show(path: string): Promise<void> {
      if (shared.page.url() === 'about:blank') await shared.page.goto(`/console/default/${path}`);
      else await visit(shared.page, `default/${path}`);
    },
    async store(name: string, source: object): Promise<TestView> {
      const file = { path: `${name.replace(/\W+/g, '-')}.qa.yaml`, source: stringify({ name, ...source }) };
      return shared.cluster.api('PUT tests', { body: { ...file, revision: '', approve: true } });
    },
    async edit(id: string, from: string, to: string): Promise<void> {
      const { path, source, revision } = await shared.cluster.api('GET tests/{id}', { id });
      expect(source).toContain(from);
      await shared.cluster.api('PUT tests', { body: { path, revision, source: source.replace(from, to) } });
    },
    sourceOf: async (id: string) => (await shared.cluster.api('GET tests/{id}', { id })).source,
    field: (label: string) => shared.page.getByLabel(label, { exact: true }),
    async hold(method: string, url: string): ReturnType<SharedConsole['hold']> {
      let [arrive, release] = [(): void => undefined, (): void => undefined];
      const arrived = new Promise<void>((resolve) => (arrive = resolve));
      const released = new Promise<void>((resolve) => (release = resolve));
      await shared.page.route(url, async (route) => {
        if (route.request().method() === method) {
          arrive();
          await released;
        }
        await route.fallback();
      });
      return { arrived, release };
    },
  } as SharedConsole;
  const faults: string[] = [];

  beforeAll(async () => {
    [shared.cluster, browser] = await Promise.all([startCluster(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), shared.cluster?.stop()]));
  beforeEach(async () => {
    shared.page = await openPage(browser, shared.cluster.url, faults);
    await shared.page.request.post('/v1/session', { headers: { 'x-qa-console': '1' }, data: { token } });
  });
  afterEach(() => shared.page.close());
  failOnFaults(() => shared.page, faults);
  return shared;
}
