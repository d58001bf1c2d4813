// The apps of bench:languages, with their flows and what each must leave in the app's store.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startDjango } from '../real-apps/apps/django.ts';
import { startGitea } from '../real-apps/apps/gitea.ts';
import type { Flow } from '../real-apps/flows.ts';
import { install } from '../real-apps/install.ts';
import type { Server } from '../real-apps/real-app.ts';
import { convertGiteaCatalogues } from './gitea-catalogues.ts';

export interface Subject {
  name: 'django' | 'gitea';
  /** Besides English. */
  locales: string[];
  flows: Flow[];
  signIn: { path: string; fields: Record<string, string>; token: string; cookie: string };
  start(): Promise<Server>;
  /** The target's `translations`. Files that have to be made go into `folder`. */
  translations(folder: string): Promise<string[]>;
}

const [djangoVersion, giteaVersion] = ['5.2.9', '1.25'];
const on =
  (app: Subject['name']) =>
  (name: string, changes: Flow['changes'], request?: RegExp): Flow => ({ app, name, changes, request });
const [django, gitea] = [on('django'), on('gitea')];

export const subjects: Subject[] = [
  {
    name: 'django',
    locales:
      `ar he ja zh-CN de tr zh-TW fr es it pt-BR pt nl sv da nb fi pl cs sk hu ro bg ru uk el fa hi th vi id ko ca hr
      sr-Latn lt`.split(/\s+/),
    flows: [
      django('sign-in', {}, /^GET \/admin\/ 200$/),
      django('add-group', { 'group/Auditors': '' }),
      django('deactivate-user', { 'user/carol': 'carol@example.com inactive' }),
      django('delete-user', { 'user/carol': null }),
      django('filter-users', {}, /^GET \/admin\/auth\/user\/\?is_staff__exact=0 200$/),
      django('search-users', {}, /^GET \/admin\/auth\/user\/\?q=bob 200$/),
      django('rename-site', { 'site/example.com': 'Staff portal' }),
    ],
    signIn: {
      path: '/admin/login/',
      fields: { username: 'admin', password: 'correct-horse' },
      token: 'csrfmiddlewaretoken',
      cookie: 'sessionid',
    },
    start: () => startDjango(djangoVersion, fileURLToPath(new URL('django_site.py', import.meta.url))),
    async translations(): Promise<string[]> {
      const root = join(await install('pip', 'django', djangoVersion), 'django');
      return ['conf', 'contrib/{admin,auth,sites,flatpages}'].map((part) =>
        join(root, part, 'locale/{locale}/LC_MESSAGES/*.po'),
      );
    },
  },
  {
    name: 'gitea',
    // All that its menu offers.
    locales:
      `ja-JP zh-CN de-DE tr-TR zh-HK zh-TW fr-FR ga-IE nl-NL lv-LV ru-RU uk-UA es-ES pt-BR pt-PT pl-PL bg-BG it-IT fi-FI
      cs-CZ sv-SE ko-KR el-GR fa-IR hu-HU id-ID ml-IN`.split(/\s+/),
    flows: [
      gitea('sign-in', {}, /^POST \/user\/login 303$/),
      gitea('open-issue', { 'issue/Door is stuck': 'open' }),
      gitea('comment', { 'comment/Ordered new toner': 'Printer is jammed' }),
      gitea('close-issue', { 'issue/Coffee is cold': 'closed' }),
      gitea('add-label', { 'label/facilities': '' }),
      gitea('delete-label', { 'label/urgent': null }),
    ],
    signIn: {
      path: '/user/login',
      fields: { user_name: 'ada', password: 'correct-horse' },
      token: '_csrf',
      cookie: 'i_like_gitea',
    },
    start: () => startGitea(giteaVersion),
    async translations(folder: string): Promise<string[]> {
      await convertGiteaCatalogues(giteaVersion, join(folder, 'locales'));
      return ['locales/{locale}.json'];
    },
  },
];
