// Serves one seeded episode of a MiniWoB++ task, and hears its goal and its reward from the page.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';

export interface Episode {
  url: string;
  /** Known once the page has been opened. */
  goal: Promise<string>;
  /** MiniWoB++'s raw reward, from -1 to 1, with no penalty for time. */
  reward: Promise<number>;
  close(): void;
}

const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

// The agent must not see the reward, and a model needs more than a person's ten seconds.
const additionsFor = (seed: string): string => `
<style>#reward-display, #click-canvas, #sync-task-cover { display: none !important }</style>
<script>
addEventListener('load', () => {
  const tell = (news) => navigator.sendBeacon('/episode', JSON.stringify(news));
  const { endEpisode } = core;
  core.endEpisode = (...args) => {
    endEpisode(...args);
    if (WOB_DONE_GLOBAL) tell({ reward: WOB_RAW_REWARD_GLOBAL });
  };
  Math.seedrandom(${JSON.stringify(seed)});
  core.EPISODE_MAX_TIME = 1e8;
  core.startEpisodeReal();
  const goal = core.getUtterance();
  tell({ goal: goal.utterance ?? goal });
});
</script>`;

export async function serveEpisode(pages: string, task: string, seed: string): Promise<Episode> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    if (pathname === '/episode') {
      for (const [name, value] of Object.entries((await json(request)) as object)) server.emit(name, value);
      return void response.end();
    }
    const isTask = pathname === `/miniwob/${task}.html`;
    const file = await readFile(join(pages, pathname)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { 'content-type': types[extname(pathname)] ?? 'application/octet-stream' });
    response.end(isTask ? `${file}${additionsFor(seed)}` : file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/miniwob/${task}.html`,
    goal: once(server, 'goal').then(([goal]) => goal),
    reward: once(server, 'reward').then(([reward]) => reward),
    close: () => server.close().closeAllConnections(),
  };
}
