import { mkdir, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import getPort from 'get-port';
import { install } from '../install.ts';
import type { Server, Stored } from '../real-app.ts';
import { callApi, startServer } from '../server-process.ts';

const samples: Stored = {
  Shopping: 'Milk and bread',
  Recipes: 'Soup of the day',
  '$:/DefaultTiddlers': 'Shopping Recipes',
};
// Only a tiddler with a date is listed under Recent.
const modified = '20200601120000000';
const wiki = {
  plugins: ['tiddlywiki/tiddlyweb', 'tiddlywiki/filesystem'],
  themes: ['tiddlywiki/vanilla', 'tiddlywiki/snowwhite'],
};

/** Each tiddler's text by its title, followed by its tags. */
async function readTiddlers(folder: string): Promise<Stored> {
  const tiddlers: Stored = {};
  for (const name of await readdir(folder)) {
    // The server may remove a file at any moment.
    const file = await readFile(join(folder, name), 'utf8').catch(() => '');
    const [header = '', ...body] = file.split('\n\n');
    const [title, tags] = [/^title: (.+)/m, /^tags: (.+)/m].map((field) => field.exec(header)?.[1]);
    if (title) tiddlers[title] = body.join('\n\n').trim() + (tags ? ` #${tags}` : '');
  }
  return tiddlers;
}

export async function startTiddlyWiki(version: string): Promise<Server> {
  const program = join(await install('npm', 'tiddlywiki', version), 'node_modules/tiddlywiki/tiddlywiki.js');
  const cwd = await mkdtemp(join(tmpdir(), 'qa-tiddlywiki-'));
  const folder = join(cwd, 'tiddlers');
  await mkdir(folder);
  await writeFile(join(cwd, 'tiddlywiki.info'), JSON.stringify(wiki));
  const port = await getPort({ host: '127.0.0.1' });
  const url = `http://127.0.0.1:${port}`;
  const listen =
    version === '5.1.15'
      ? ['--server', `${port}`, '$:/core/save/all', 'text/plain', 'text/html', '', '', '127.0.0.1']
      : ['--listen', 'host=127.0.0.1', `port=${port}`];
  const stop = await startServer([process.execPath, program, cwd, ...listen], `${url}/status`, { cwd });
  const headers = { 'x-requested-with': 'TiddlyWiki' };

  // Which tiddlers are open is the view's state, and is replaced on every load.
  async function stored(): Promise<Stored> {
    const { '$:/StoryList': _open, ...tiddlers } = await readTiddlers(folder);
    return tiddlers;
  }

  async function reset(): Promise<void> {
    // The server writes its files some time after it answers.
    for (let tries = 0; tries < 60; tries++) {
      const listed = JSON.parse(await callApi('GET', `${url}/recipes/default/tiddlers.json`)) as { title: string }[];
      const unwritten = listed.filter(({ title }) => !title.startsWith('$:/')).map(({ title }) => [title, '']);
      const found: Stored = { ...Object.fromEntries(unwritten), ...(await stored()) };
      if (isDeepStrictEqual(found, samples)) return;
      for (const title of Object.keys({ ...found, ...samples })) {
        const [text, path] = [samples[title], `default/tiddlers/${encodeURIComponent(title)}`];
        if (text === undefined) await callApi('DELETE', `${url}/bags/${path}`, undefined, headers);
        else if (text !== found[title])
          await callApi('PUT', `${url}/recipes/${path}`, { title, text, modified }, headers);
      }
      await sleep(Math.min(200 * (tries + 1), 1500));
    }
    throw new Error('TiddlyWiki did not go back to its sample tiddlers');
  }

  await reset();
  return { port, stop, reset, stored };
}
