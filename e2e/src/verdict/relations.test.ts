// Facts about values and lists, from a test file or a model to a verdict in a real browser.
import { expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { done, scriptedModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';

function shop({ tax = 3, added = 1, year = 2024, reversed = false, heading = 'Products', red = 'red' } = {}) {
  const card = ([name, price]) =>
    `<div><h3>${name}</h3><p><s>$99.00</s> <b>$${price}</b></p><button>Buy</button></div>`;
  const cards = [
    ['Mug', '5.00'],
    ['Pot', '20.00'],
    ['Urn', '1,100.00'],
  ]
    .map(card)
    .join('');
  return `<nav><a href="#">Home</a> <a href="#" id=n>Cart</a></nav>
    <h1>${heading}</h1><div style="display:flex;gap:9px;flex-direction:row${reversed ? '-reverse' : ''}">${cards}</div>
    <h2>Order</h2><table><thead><tr><th>Item<th>Price<th>Qty<tbody><tr><td>Mug<td>$5.00<td><input value=2>
    <tr><td>Pot<td>$20.00<td><input value=1><tfoot><tr><td>Subtotal<td>$30.00<td></table>
    <div><span>Tax (10%)</span> <span>$3.00</span></div><p>Total: $${30 + tax}.00</p>
    <h2>Saved</h2><p>Nothing saved yet</p><h2>Chart</h2><canvas width=80 height=40 style="background:${red}"></canvas>
    <button onclick="n.textContent='Cart (${added})'">Add</button><footer>© ${year}</footer>`;
}

async function start(steps, sentences = undefined) {
  const site = await serve(shop());
  const project = projectWith(site.url, steps);
  project.write({ 'qa-agent.yaml': 'timeout: 500ms' });
  const model = sentences && (await scriptedModel({ sentences }));
  project.env = model?.env ?? {};
  const first = await project.run();
  expect(first.reason).toBe('');
  project.env = {};
  const runOn = (change) => {
    site.pages['/'] = shop(change);
    return project.run();
  };
  return { project, model, first, runOn };
}

test('each kind of relation has an exact step', async () => {
  const { runOn } = await start([
    '{ sorted: last price, list: Products }',
    '{ each: title, list: Products, is: present }',
    '{ none: row, list: Products, has: Sold out }',
    '{ some: Qty, list: Order, above: 1 }',
    '{ distinct: Item, list: Order }',
    '{ only: [Pot, Mug], list: Order }',
    '{ in-order: [Mug, Urn], list: Products }',
    '{ compare: { count: Saved, empty: Nothing saved yet }, equals: 0 }',
    '{ compare: Tax, equals: [{ value: Subtotal }, times, 10%] }',
    'tap: Add',
    '{ compare: Cart, equals: [{ value: Cart, before: "tap: Add" }, plus, 1] }',
    '{ compare: Total, equals: [{ sum: Price, times: Qty, list: Order }, plus, { value: Tax }] }',
  ]);
  expect(await runOn({ reversed: true })).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining('"$1,100.00" comes before "$20.00"'),
  });
});

const total = {
  kind: 'compare',
  left: { of: 'caption', text: 'Total' },
  right: [
    { of: 'sum', list: 'Order', text: 'Price', times: 'Qty' },
    { op: '+', of: 'caption', text: 'Tax' },
  ],
};
const oneMore = {
  kind: 'compare',
  left: { of: 'caption', text: 'Cart' },
  right: [
    { of: 'caption', text: 'Cart', before: 1 },
    { op: '+', of: 'literal', text: 1 },
  ],
};
const ascend = (list) => ({ relations: [{ kind: 'ascending', left: { of: 'cell', list, text: 'last price' } }] });

test('learned relations pass, fail and doubt with no model, and heal only into as strong a check', async () => {
  const { runOn, project, model } = await start(
    [
      'expect: The prices ascend',
      'tap: Add',
      'expect: The cart has one more',
      'expect: The total is the items plus tax',
    ],
    { ascend: ascend('Products'), 'one more': { lookBack: [1], relations: [oneMore] }, total: { relations: [total] } },
  );
  const memory = Object.values(project.memory).join();
  expect(memory).toContain('last price is ascending over the rows of Products');
  expect(memory).not.toContain('recalled');
  expect(await runOn({ year: 2025 })).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  const doubled = await runOn({ tax: 6 });
  expect(doubled.verdict).toBe('failed');
  expect(doubled.reason).toContain('Total is "$36.00", and 30.00 + $3.00 is 33.00');
  expect((await runOn({ heading: 'Goods' })).verdict).toBe('inconclusive');

  project.env = model.env;
  model.script.sentences.ascend = [shows('Mug')];
  expect((await runOn({ heading: 'Goods' })).reason).toContain('check less than the earlier ones');
  model.script.sentences.ascend = ascend('Goods');
  const [healed] = (await runOn({ heading: 'Goods' })).steps.filter(({ healing }) => healing);
  expect(healed.healing.after).toEqual(['last price is ascending over the rows of Goods']);
});

test('a learned check knows a list by its earlier rows, and by where it stood', async () => {
  const page = (cleared) => `<h1>Tasks</h1><p>For today</p><ul><li>Paint<li>Sand<li>Sweep</ul><p>Stay safe</p>
    <button onclick="$('ul').append($('li'))">Turn</button>
    <button onclick="[...document.querySelectorAll('li')].slice(0, ${cleared}).forEach((li) => li.remove())">Clear</button>`;
  const site = await serve(page(3));
  const left = { of: 'cell', list: 'Tasks', text: 'title' };
  const same = { kind: 'only', left, right: [{ of: 'column', text: 'title', before: 1 }] };
  const empty = { kind: 'compare', left: { of: 'count', list: 'Tasks', stood: 1 }, right: [0] };
  const model = await scriptedModel({ sentences: { same: { relations: [same] }, empty: { relations: [empty] } } });
  const project = projectWith(site.url, [
    'tap: Turn',
    'expect: The same tasks are there',
    'tap: Clear',
    'expect: The list is empty',
  ]);
  project.write({ 'qa-agent.yaml': 'timeout: 500ms' });
  project.env = model.env;
  expect((await project.run()).reason).toBe('');
  expect(Object.values(project.memory).join()).not.toContain('recalled');
  project.env = {};
  site.pages['/'] = page(2);
  const { steps } = await project.run();
  expect(steps.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'passed', 'failed']);
});

test('looks are compared within their region', async () => {
  const sentence = { facts: [shows('Chart')], beyondFacts: 'looks' };
  const site = await serve(shop());
  const model = await scriptedModel({
    sentences: { red: sentence },
    thinking: async () => {
      sentence.region ??= Number(/\[(\d+)\] canvas/.exec(model.requests.at(-1)?.text ?? '')?.[1]) || undefined;
    },
  });
  const project = projectWith(site.url, ['expect: The chart is red']);
  project.env = model.env;
  expect((await project.run()).verdict).toBe('passed');
  project.env = {};
  site.pages['/'] = shop({ tax: 6, red: '#fc0202' });
  expect(await project.run()).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  site.pages['/'] = shop({ red: 'green' });
  expect((await project.run()).verdict).toBe('inconclusive');
});

test('a list that holds only the rows in view is read to its end', async () => {
  const site =
    await serve(`<h1>Scores</h1><div id=p style="height:200px;overflow:auto"><ul id=l style="margin:0;position:relative;height:1200px"></ul></div>
    <script>(p.onscroll=()=>{const first=Math.floor(p.scrollTop/40);l.innerHTML=[0,1,2,3,4,5].map(i=>i+first).filter(n=>n<30)
    .map(n=>'<li style="position:absolute;top:'+n*40+'px">'+(n==25?1:n)+' points, game '+'abcdefghij'[n%10]+'xyz'[Math.floor(n/10)]).join('')})()</script>`);
  const project = projectWith(site.url, [
    '{ compare: { count: Scores }, equals: 30 }',
    '{ each: number, list: Scores, where: { column: row, has: jz }, equals: 29 }',
    '{ sorted: number, list: Scores }',
  ]);
  const { steps } = await project.run();
  expect(steps.map(({ verdict, reason }) => `${verdict} ${reason}`)).toEqual([
    'passed ',
    'passed ',
    expect.stringMatching(/^failed .*"24" comes before "1"/),
  ]);
});

test("a goal's healed proof is a changed check", async () => {
  const page = (words) => `<h1>Shop</h1><button onclick="$('p').textContent = '${words}'">Add</button><p></p>`;
  const site = await serve(page('In your cart'));
  const model = await scriptedModel({ goals: { Add: [tap('Add'), done(shows('In your cart'))] } });
  const project = projectWith(site.url, ['do: Add the mug']);
  project.write({ 'qa-agent.yaml': 'timeout: 500ms' });
  project.env = model.env;
  expect((await project.run()).verdict).toBe('passed');
  site.pages['/'] = page('Good choice');
  model.script.goals.Add = () => done(shows('Good choice'));
  expect((await project.run()).steps.at(-1).healing).toMatchObject({
    changedCheck: true,
    before: ['"In your cart" is shown'],
    after: ['"Good choice" is shown'],
  });
});
