import { describe, expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { button, expectHits, runOn } from './steps.ts';

describe('waiting', () => {
  test('a row that is inserted between looking and tapping', () =>
    expectHits(
      `<script>const row = (name) => '<li>' + name + ' <button onclick="hit(\\'' + name + '\\');this.remove()">Delete</button>'</script>
      <ul></ul><script>$('ul').innerHTML = row('Alice') + row('Bob');
      addEventListener('mousemove', () => $('ul').insertAdjacentHTML('afterbegin', row('New')), { once: true })</script>`,
      ['{ tap: Delete, in: Bob }'],
      ['Bob'],
    ));

  test('a sheet is tapped once it has stopped sliding', () =>
    expectHits(
      `<button onclick="$('div').hidden = false; slide = $('div').animate({ translate: ['0 300px', '0 0'] }, 600)">Share</button>
      <div hidden><button onclick="hit(slide.playState);this.remove()">Copy</button></div>`,
      ['tap: Share', 'tap: Copy'],
      ['finished'],
    ));

  test('a spinner, a clock and a long poll do not make the page busy', async () => {
    const site = await serve({
      '/': `<style>@keyframes spin{to{transform:rotate(1turn)}}</style><p style="animation:spin 1s infinite;width:20px">C</p>
        <time></time>${button('Save')}<script>setInterval(() => $('time').textContent = Date.now(), 50); fetch('/poll')</script>`,
      '/poll': () => undefined,
    });
    // Waiting for any of them would use up the step's whole timeout, which is longer than the test's.
    expect((await runOn(site, ['{ tap: Save, timeout: 5m }'])).verdict).toBe('passed');
    expect(site.hits).toEqual(['Save']);
  });

  test('an order that is answered after 4 s is placed once', async () => {
    const site = await serve({
      '/': `<button onclick="fetch('/order', { method: 'POST' }).then(() => this.after(' Thanks'))">Order</button>`,
      '/order': () => {
        site.hits.push('order');
        return new Promise((resolve) => setTimeout(resolve, 4000, ''));
      },
    });
    const project = projectWith(site.url, ['{ do: Order, via: [tap: Order] }', 'see: Thanks']);
    expect([(await project.run()).verdict, site.hits]).toEqual(['passed', ['order']]);
  });
});

describe('scrolling', () => {
  const pane = (inside: string) =>
    `<div style="height:300px;width:300px;overflow:auto;float:left"><div style="height:4000px">Top</div>${inside}</div>`;

  test('deep in one of two panes', () => expectHits(pane(button('A')) + pane(button('B')), ['tap: B'], ['B']));

  test('under sticky bars, with smooth scrolling', () =>
    expectHits(
      `<style>html{scroll-behavior:smooth}p{height:2000px}header,footer{position:sticky;background:#eee}</style>
      <header style="top:0;height:420px">Shop</header><p></p>${button('One')}<p></p>${button('Two')}<p></p>
      <footer style="bottom:0;height:100px">Cookies</footer>`,
      ['tap: Two', 'tap: One'],
      ['Two', 'One'],
    ));

  test.each(['ltr', 'rtl'])('sideways, %s, in a pane and in the page', (direction) =>
    expectHits(
      `<html dir=${direction}><div style="overflow:auto;width:400px">${button('حفظ', 'margin-inline-start:3000px')}</div>
      ${button('Far', 'margin-inline-start:4000px')}`,
      ['tap: حفظ', 'tap: Far'],
      ['حفظ', 'Far'],
    ),
  );

  test('column 40 of a grid that draws only the columns in view', () =>
    expectHits(
      `<div id=l style="width:600px;overflow:auto" onscroll="draw()"><div id=c style="width:6000px;height:50px;position:relative"></div></div>
      <script>function draw(){const f=Math.floor(l.scrollLeft/100);c.innerHTML=Array.from({length:7},(_,i)=>'<button style="position:absolute;left:'+(f+i)*100+'px" onclick="hit('+(f+i)+')">Day '+(f+i)+'</button>').join('')}draw()</script>`,
      ['tap: Day 40'],
      ['40'],
    ));

  test('an endless feed that lacks the target is given up', async () => {
    const site =
      await serve(`<script>const more = () => document.body.insertAdjacentHTML('beforeend', '<p style="height:200px">Post</p>'.repeat(8));
      onload = more; onscroll = () => { if (scrollY + 1000 > document.body.offsetHeight) more() }</script><body>`);
    expect((await runOn(site, ['{ tap: Absent, timeout: 3s }'])).verdict).toBe('failed');
  });
});

test.each(['pixel-ratio: 1', 'pixel-ratio: 1.5', 'pixel-ratio: 2', 'pixel-ratio: 3, viewport: 390x844'])(
  'a 20 px button in the corner, at %s',
  (settings) =>
    expectHits(
      `<button style="position:fixed;right:0;bottom:0;width:20px;height:20px" aria-label=Close onclick="hit(devicePixelRatio);this.remove()"></button>`,
      ['tap: Close'],
      [/[\d.]+/.exec(settings)?.[0] ?? ''],
      settings,
    ),
);
