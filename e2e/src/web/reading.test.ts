// What the view tree makes of real pages: which text can be read, what is loading, and what `in` covers.
import { create } from '@bufbuild/protobuf';
import { FactKind, FactSchema } from '@qa-agent/proto';
import { contradictionOf, findByLabel, verifyFact } from '@qa-agent/screen';
import { expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { openDevice } from './devices.ts';

const screenOf = async (html) => (await openDevice((await serve(html)).url)).observe();
function sees(screen, text, within = '', matched = []) {
  const { holds, unclear } = verifyFact(
    screen,
    create(FactSchema, { kind: FactKind.SHOWS, text, within, matched }),
  ).result;
  return unclear ? 'unclear' : holds;
}

test('text that cannot be read is not in the tree, and text that may be is', async () => {
  const picture = `<svg width=300 height=20 style="position:absolute;pointer-events:none"><rect width=300 height=20 /></svg>`;
  const screen =
    await screenOf(`<style>.shade::before { content: ''; position: absolute; inset: 0; background: #000; z-index: -1 }</style>
    <p style="color:#fff">lost on the page</p>
    <div style="background:#036"><p style="color:#003467">lost on its parent</p><p style="color:#fff">light on dark</p></div>
    <p style="color:oklch(1 0 0);background:#fff">lost in another space</p>
    <p style="color:rgb(0 0 0 / 1%)">lost by alpha</p>
    <p style="font-size:0">lost by size</p>
    <p style="clip-path:inset(0 100% 0 0)">lost by a clip</p>
    <p style="color:#ccc">pale</p>
    <p style="color:#fff;background:linear-gradient(#000,#333)">on a gradient</p>
    <p style="color:transparent;background:linear-gradient(red,blue);background-clip:text"><b>in a gradient</b></p>
    <div>${picture}<p style="color:#fff;position:relative">on a picture</p></div>
    <p class=shade style="color:#fff;position:relative">on a shade</p>
    <p style="color:#fff;text-shadow:0 0 2px #000">with a shadow</p>`);
  expect(screen.elements.map(({ text }) => text).filter(Boolean)).toEqual([
    'light on dark',
    'pale',
    'on a gradient',
    'in a gradient',
    'on a picture',
    'on a shade',
    'with a shadow',
  ]);
});

test('signs of loading reach the tree, and a bar is not read as text', async () => {
  const screen =
    await screenOf(`<ul aria-busy=true></ul><div aria-busy=true><p>Wait</p></div><div aria-busy=true hidden></div>
    <div aria-busy=false>Done</div><progress></progress><progress value=0.5></progress>
    <div role=progressbar>Loading…</div><div role=progressbar aria-valuenow=40 style="height:8px"></div>`);
  expect(screen.elements.filter(({ busy }) => busy)).toHaveLength(2);
  expect(screen.elements.filter(({ role }) => role === 'progressbar').map(({ value }) => value)).toEqual([
    '',
    '0.5',
    '',
    '40',
  ]);
  expect([sees(screen, 'Loading…'), sees(screen, '40')]).toEqual([true, false]);
});

const totals = [
  ['Subtotal', '$30.00'],
  ['Shipping', 'Free'],
  ['Total', '$35.00'],
];
const each = (draw) => totals.map(draw).join('');

test.each([
  ['a description list', `<dl>${each(([name, value]) => `<dt>${name}<dd>${value}`)}</dl>`],
  [
    'a grid',
    `<div style="display:grid;grid-template-columns:9em 9em">${each(([name, value]) => `<span>${name}</span><span>${value}</span>`)}</div>`,
  ],
  [
    'unlike lines',
    `<div>${each(([name, value]) => `<div class=${name} style="display:flex;gap:5em"><span>${name}</span><b>${value}</b></div>`)}</div>`,
  ],
  ['paragraphs', `<section>${each(([name, value]) => `<p>${name}: <b>${value}</b>`)}</section>`],
])('in %s, a caption covers its own value only', async (_, html) => {
  const screen = await screenOf(`<h1>Checkout</h1>${html}`);
  for (const [name, own] of totals)
    for (const [, value] of totals) expect(sees(screen, value, name), `${value} in ${name}`).toBe(value === own);
  expect(sees(screen, '$35.00', 'Checkout')).toBe(true);
});

test("a card's title covers all of the card, and a label its form", async () => {
  const line = (kind, a, b) =>
    `<div class=${kind} style="display:flex;gap:3em"><span>${a}</span><span>${b}</span></div>`;
  const card = (name, role) => `<div class=card>${line('top', name, 'online')}${line('more', 'Role', role)}</div>`;
  const screen =
    await screenOf(`<nav><a href=/bob>Bob</a><a href=/>Home</a></nav>${card('Alice', 'Viewer')}${card('Bob', 'Admin')}
    <form><div><label for=e>Email</label> <input id=e><p>Required</p></div><div><label for=n>Name</label> <input id=n></div></form>`);
  expect([sees(screen, 'Admin', 'Bob'), sees(screen, 'Admin', 'Alice'), sees(screen, 'Required', 'Email')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('a sign or a word in a tag of its own belongs to its neighbour', async () => {
  const screen = await screenOf(`<p><span>-</span><span>5</span></p><p><b>Not</b> <i>paid</i></p><p>1&#8239;700</p>`);
  expect([sees(screen, '5'), sees(screen, '-5'), sees(screen, '700'), sees(screen, 'Paid', '', ['paid'])]).toEqual([
    false,
    true,
    false,
    'unclear',
  ]);
});

test('a card that is marked as nothing contradicts a sentence about its neighbour', async () => {
  const card = (kind, title) => `<div class=${kind}><h3>${title}</h3><p>Oslo</p><button>Save</button></div>`;
  const screen = await screenOf(
    `<h1>Jobs</h1><div>${card('new', 'Backend engineer')}${card('old', 'Data analyst')}</div>`,
  );
  const { index } = findByLabel(screen, 'Save', 'Backend engineer', 'point');
  expect(contradictionOf(screen, index, 'Save the Data analyst job')).toContain('Data analyst');
  expect(contradictionOf(screen, index, 'Save the Backend engineer job')).toBeUndefined();
});
