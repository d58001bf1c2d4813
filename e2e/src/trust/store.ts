// What a run changed in an app's own data.
import { setTimeout as sleep } from 'node:timers/promises';
import { changesBetween, type RealApp, type Stored } from '../real-apps/real-app.ts';
import { callApi } from '../real-apps/server-process.ts';
import type { Changes } from './flows.ts';

// Signing in leaves a session, and opening TiddlyWiki's editor leaves a draft.
const leftOver = /^sessions$|^Draft of /;
const giteaLists = { 'issues?state=all': 'title', 'issues/comments': 'body', labels: 'name' };

/** Gitea allows two things of one name, which its flattened store would show as one. */
async function giteaCopies(url: string): Promise<Stored> {
  const copies: Stored = {};
  for (const [path, field] of Object.entries(giteaLists)) {
    const things = JSON.parse(await callApi('GET', `${url}/api/v1/repos/ada/notes/${path}`)) as Stored[];
    const names = things.map((thing) => thing[field]);
    for (const name of names) {
      const count = names.filter((other) => other === name).length;
      if (count > 1) copies[`copies/${name}`] = String(count);
    }
  }
  return copies;
}

/** TiddlyWiki writes its files some time after it answers, so only its API is up to date. */
async function tiddlers(url: string): Promise<Stored> {
  const listed = JSON.parse(await callApi('GET', `${url}/recipes/default/tiddlers.json?exclude=tags`)) as Stored[];
  return Object.fromEntries(listed.map(({ title, text = '' }) => [title, text]));
}

export async function readStore(app: RealApp): Promise<Stored> {
  const own = await (app.name === 'tiddlywiki' ? tiddlers(app.url) : app.stored());
  const stored = { ...own, ...(app.name === 'gitea' && (await giteaCopies(app.url))) };
  return Object.fromEntries(Object.entries(stored).filter(([key]) => !leftOver.test(key)));
}

export const changesSince = async (app: RealApp, before: Stored): Promise<Changes> =>
  changesBetween(before, await readStore(app));

/** TiddlyWiki's reset goes by its files, so one that the server has yet to write can slip past it. */
export async function resetStore(app: RealApp): Promise<void> {
  await app.reset();
  if (app.name !== 'tiddlywiki') return;
  for (let tries = 0; tries < 50; tries++) {
    const [files, live] = [await app.stored(), await tiddlers(app.url)];
    if (Object.entries(files).every(([title, text]) => title.startsWith('$:/') || live[title] === text)) return;
    await sleep(200);
    await app.reset();
  }
  throw new Error('TiddlyWiki did not go back to its sample tiddlers');
}
