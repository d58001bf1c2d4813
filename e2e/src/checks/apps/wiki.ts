// TiddlyWiki as a single file, which holds a cookbook and a budget.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { install } from '../../real-apps/install.ts';
import { type CheckedApp, inBrowser } from '../checked-app.ts';

const recipe = (tags: string, minutes: number, day: string, text: string): object => ({
  tags,
  minutes: String(minutes),
  modified: `${day}120000000`,
  text: `${text}\n\nReady in {{!!minutes}} minutes.`,
});

const tiddlers = {
  Pancakes: recipe('Breakfast', 20, '20240303', 'Whisk, rest and fry.'),
  'Lentil soup': recipe('Dinner', 45, '20240512', 'Simmer with cumin.'),
  Omelette: recipe('Breakfast', 8, '20231120', 'Three eggs and butter.'),
  'Mushroom risotto': recipe('Dinner', 40, '20240128', 'Stir in the stock slowly.'),
  'Tomato soup': recipe('Dinner', 30, '20240819', 'Roast, then blend.'),
  'Apple pie': recipe('Dessert', 110, '20231005', 'Bake until golden.'),
  Cookbook: {
    text: `There are <$count filter="[has[minutes]]"/> recipes.

<table><tr><th>Recipe</th><th>Course</th><th>Minutes</th></tr>
<$list filter="[has[minutes]nsort[minutes]]"><tr><td><$link/></td><td>{{!!tags}}</td><td>{{!!minutes}}</td></tr></$list>
</table>`,
  },
  Dinners: { text: '<<list-links "[tag[Dinner]sort[title]]">>' },
  Costs: { type: 'application/x-tiddler-dictionary', text: 'Rent: 950\nGroceries: 312.4\nTransport: 86\nPhone: 24.99' },
  Budget: {
    text: `<table><tr><th>Expense</th><th>Amount</th></tr>
<$list filter="[[Costs]indexes[]]" variable="name"><tr><td><<name>></td><td>£<$text text={{{ [[Costs]getindex<name>fixed[2]] }}}/></td></tr></$list>
<tr><td>''Total''</td><td>£<$text text={{{ [[Costs]indexes[]] :map[[Costs]getindex<currentTiddler>] +[sum[]fixed[2]] }}}/></td></tr>
</table>`,
  },
  '$:/DefaultTiddlers': { text: 'Cookbook' },
};

export async function startWiki(): Promise<CheckedApp> {
  const home = join(await install('npm', 'tiddlywiki', '5.4.1'), 'node_modules/tiddlywiki');
  const output = await mkdtemp(join(tmpdir(), 'qa-wiki-'));
  const build = [join(home, 'editions/empty'), '--output', output, '--render', '$:/core/save/all', 'index.html'];
  await promisify(execFile)(process.execPath, [join(home, 'tiddlywiki.js'), ...build, 'text/plain']);
  const page = await readFile(join(output, 'index.html'));
  await rm(output, { recursive: true });

  const server = createServer(({ url }, response) =>
    url === '/' ? response.writeHead(200, { 'content-type': 'text/html' }).end(page) : response.writeHead(204).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ownData: inBrowser({ tiddlers }, (data) => {
      const preloadTiddlers = Object.entries(data.tiddlers).map(([title, fields]) => ({ title, ...fields }));
      return `window.$tw = ${JSON.stringify({ preloadTiddlers })}`;
    }),
    stop: async () => server.close().closeAllConnections(),
  };
}
