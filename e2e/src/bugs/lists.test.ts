import { expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

const shop = (onchange: string, beside = '') => `<h1>Shop</h1>
<label>Sort <select onchange="${onchange}"><option>Name<option>Price</select></label>${beside}<ul></ul><script>
const draw = (items) => $('ul').innerHTML = items.slice(0, 2).map((item) => '<li><b>' + item.name + '</b> <i>' + item.price + '</i></li>').join('');
const load = (sort) => fetch('/api/items?sort=' + sort).then((reply) => reply.json());
load('Name').then(draw);
</script>`;
const items = [
  { name: 'Desk', price: 90 },
  { name: 'Sofa', price: 70 },
  { name: 'Vase', price: 20 },
];

test('a sort that does nothing, or shows nothing, is a bug, and one that waits for a button is not', async () => {
  const site = await serve({
    '/': shop('load(this.value).then(draw)'),
    '/api/items': (request, response) => {
      const sorted = request.url?.endsWith('Price') ? items.toReversed() : items;
      response.setHeader('content-type', 'application/json').end(JSON.stringify(sorted));
    },
  });
  const project = projectWith(site.url, ['see: Desk', '{ select: Price, from: Sort }', '{ see: Vase, timeout: 1s }']);
  expect((await project.run()).verdict).toBe('passed');
  const bugsWith = async (page: string) => {
    site.pages['/'] = page;
    const { bugs, suspicions } = await project.run();
    return [...bugs, ...suspicions].map(({ title }) => title);
  };
  expect(await bugsWith(shop(''))).toEqual(['The combobox "Sort" on / leaves the list as it was']);
  expect(await bugsWith(shop('load(this.value).then(() => draw([]))'))).toEqual([
    'The results of GET /api/items are not shown',
  ]);
  expect(await bugsWith(shop('', '<button>Apply</button>'))).toEqual([]);
});

test('a filter that every row already meets is no bug', async () => {
  const orders = (...states: string[]) => `<h1>Orders</h1>
<label>Show <select onchange="for (const row of document.querySelectorAll('li')) row.hidden = !row.innerText.includes(this.value)"><option>All<option>Paid</select></label>
<ul>${states.map((state, at) => `<li><b>${items[at]?.name}</b> <i>${state}</i></li>`).join('')}</ul>`;
  const site = await serve({ '/': orders('Paid', 'Open', 'Paid') });
  const steps = ['{ select: Paid, from: Show }', '{ compare: { count: Orders }, equals: 2, timeout: 1s }'];
  const project = projectWith(site.url, steps);
  expect((await project.run()).verdict).toBe('passed');
  site.pages['/'] = orders('Paid', 'Paid', 'Paid');
  expect(await project.run()).toMatchObject({ verdict: 'failed', bugs: [], suspicions: [] });
});
