// Apps to explore. Each has five ordinary tests in tests/, under its name.
import type { Page } from '@playwright/test';
import { startJobBoard } from '../../../../examples/job-board/server.ts';
import { type Age, type AppName, launch } from '../../real-apps/launch.ts';
import { onLoad, type Tampering } from '../bench/proxy.ts';

export interface Subject {
  name: string;
  path: string;
  start(): Promise<{ url: string; stop(): Promise<void> }>;
  /** Does what a user does first, for the drawing of faults. */
  enter(page: Page): Promise<void>;
  /** It is run only when asked for by name, and reported apart. */
  isHeldOut?: boolean;
  /** It covers its page with any uncaught error, so with one it would not be healthy. */
  stopsAtErrors?: boolean;
  /** The titles of bugs that the healthy app has, as a model judged them. */
  ownBugs?: RegExp[];
}

/** What a healthy app may well have. It is added to every run. */
export const noiseFor = ({ stopsAtErrors }: Subject): Tampering[] => [
  onLoad(`fetch('/missing.json'); console.error('Failed to load widget')`),
  ...(stopsAtErrors ? [] : [onLoad('setTimeout(() => window.adSlot.render())')]),
];

const real = (name: AppName, age?: Age) => (): ReturnType<Subject['start']> => launch(name, age);

function signIn(path: string, fields: Record<string, string>): Subject['enter'] {
  return async (page) => {
    await page.goto(path);
    for (const [name, value] of Object.entries(fields)) await page.fill(`input[name=${name}]`, value);
    await page.keyboard.press('Enter');
    await page.waitForURL(({ pathname }) => pathname !== path);
  };
}

export const subjects: Subject[] = [
  {
    name: 'board',
    path: '/jobs',
    start: () => startJobBoard({}).then(({ url, close }) => ({ url, stop: close })),
    enter: signIn('/login', { username: 'ada', password: 'demo-lovelace-1815' }),
  },
  {
    name: 'todomvc',
    path: '/vanillajs/',
    start: real('todomvc'),
    async enter(page): Promise<void> {
      await page.goto('/vanillajs/');
      for (const todo of ['Buy milk', 'Walk the dog']) {
        await page.fill('#new-todo', todo);
        await page.keyboard.press('Enter');
      }
    },
  },
  {
    name: 'django',
    path: '/admin/',
    start: real('django'),
    enter: signIn('/admin/login/', { username: 'admin', password: 'correct-horse' }),
  },
  {
    name: 'gitea',
    path: '/',
    start: real('gitea'),
    enter: signIn('/user/login', { user_name: 'ada', password: 'correct-horse' }),
    // It has no singular for several counts, and a typo in its API reference.
    ownBugs: [/"1 (labels|members|changed files|commits)"/i, /users's/],
  },
  {
    name: 'tiddlywiki',
    path: '/',
    start: real('tiddlywiki', 'old'),
    // In this version no link in a modal leads anywhere.
    ownBugs: [/link "Official TiddlyWiki Plugin Library" .*does nothing/],
    enter: async () => undefined,
    isHeldOut: true,
    stopsAtErrors: true,
  },
];
