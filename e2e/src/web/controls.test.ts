import { describe, expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { button, expectHits, runOn, send } from './steps.ts';

const values = "[...document.querySelectorAll('input')].map((input) => input.value).join()";

describe('fields', () => {
  test.each([
    ['en-US', ['2027-03-04', '03/04/2027', '2:30 PM', '03/04/2027 2:30 PM']],
    ['de-DE', ['2027-03-04', '04.03.2027', '14:30', '04.03.2027, 14:30']],
  ])('dates and times as a person writes them under %s', async (locale, typed) => {
    const fields = ['date', 'date', 'time', 'datetime-local'].map(
      (type, at) => `<input type=${type} aria-label=F${at}>`,
    );
    const steps = typed.map((text, at) => `{ type: "${text}", into: F${at} }`);
    const hits = ['2027-03-04,2027-03-04,14:30,2027-03-04T14:30'];
    await expectHits(fields.join('') + send(values), [...steps, 'tap: Send'], hits, `locale: ${locale}`);
  });

  test('a date that does not exist is not entered as another', async () => {
    const site = await serve('<input type=date aria-label=Day>');
    expect((await runOn(site, ['{ type: 02/30/2027, into: Day }'])).verdict).not.toBe('passed');
  });

  test('rich-text editors, in the page and in a frame', () =>
    expectHits(
      `<div contenteditable role=textbox aria-label=Body><p>Old <b>text</b></p></div>
      <iframe title=Notes srcdoc="<body contenteditable aria-label=Notes><p>Old</p>"></iframe>
      ${send("$('div').innerText.trim().replace(/\\n+/, ' ') + '|' + frames[0].document.body.innerText.trim()")}`,
      ['{ type: "Größe\\ntwo", into: Body }', '{ type: New, into: Notes }', 'tap: Send'],
      ['Größe two|New'],
    ));

  test('sliders, native and ARIA', () =>
    expectHits(
      `<input type=range aria-label=Volume><div role=slider tabindex=0 aria-label=Price aria-valuenow=20 aria-valuemin=0 aria-valuemax=100
        style="height:20px;background:#ccc" onkeydown="this.ariaValueNow -= { ArrowRight: -5, ArrowLeft: 5 }[event.key] ?? 0"></div>
      ${send("$('input').value + ' ' + $('div').ariaValueNow")}`,
      ['{ type: 70, into: Volume }', '{ press: Right, into: Price }', '{ type: 40, into: Price }', 'tap: Send'],
      ['70 40'],
    ));

  test('an autocomplete whose options come from the server', () =>
    expectHits(
      {
        '/': `<input role=combobox aria-label=City oninput="fetch('/cities').then(() => $('ul').hidden = false)">
          <ul role=listbox hidden><li role=option onmousedown="hit('Oslo');$('ul').hidden=true">Oslo</ul>`,
        '/cities': '',
      },
      ['{ select: Oslo, from: City }'],
      ['Oslo'],
    ));

  test('one-time-code boxes', () =>
    expectHits(
      `<fieldset><legend>Code</legend>${[1, 2, 3, 4].map((at) => `<input maxlength=1 size=1 aria-label="Digit ${at}" oninput="this.nextElementSibling?.focus()">`).join('')}</fieldset>${send(values)}`,
      ['{ type: 0427, into: Digit 1 }', 'tap: Send'],
      ['0,4,2,7'],
    ));

  test('a masked field, and one that only opens for typing when pressed', () =>
    expectHits(
      `<input aria-label=Phone oninput="value = value.replace(/\\D/g, '').replace(/^(...)(.+)/, '($1) $2')">
      <input aria-label=Name readonly onfocus="this.readOnly = false">${send(values)}`,
      ['{ type: 5550199, into: Phone }', 'tap: Name', '{ type: Ada, into: Name }', 'tap: Send'],
      ['(555) 0199,Ada'],
    ));

  test('a file chooser opened from script', () =>
    expectHits(
      `<button onclick="const input = document.createElement('input'); input.type = 'file';
        input.onchange = () => input.files[0].text().then(hit); input.click()">Attach</button>`,
      ['{ upload: cv.txt, into: Attach }'],
      ['my life'],
    ));
});

describe('hover', () => {
  test('a control that shows only while its row is hovered', () =>
    expectHits(
      `<style>li button{visibility:hidden}li:hover button{visibility:visible}</style>
      <ul>${['Milk', 'Tea'].map((name) => `<li><span>${name}</span> <button onclick="hit('${name}');parentNode.remove()">Delete</button>`).join('')}</ul>`,
      ['hover: Tea', '{ tap: Delete, in: Tea }'],
      ['Tea'],
    ));

  test('a menu is replayed with its hover', async () => {
    const site = await serve(`<style>ul{display:none}nav:hover ul{display:block}</style>
      <nav><span>Account</span><ul><li>${button('Sign out')}</ul></nav>`);
    const project = projectWith(site.url, ['{ do: Sign out, via: [hover: Account, tap: Sign out] }', 'see: done']);
    await project.run();
    const { verdict, steps } = await project.run();
    expect([verdict, ...steps[0].actions.map(({ source }) => source)]).toEqual(['passed', 'memory', 'memory']);
    expect(site.hits).toEqual(['Sign out', 'Sign out']);
  });
});

describe('frames', () => {
  const report = `<p style='height:60px'>Pay now</p><button onclick='parent.postMessage(this.textContent,&quot;*&quot;)' style='margin-left:200px'>Pay</button>`;
  test.each([
    ['srcdoc', ''],
    ['sandboxed', 'sandbox=allow-scripts'],
    ['scaled', 'style="transform:scale(.5);margin:90px"'],
    ['zoomed', 'style="zoom:1.5;margin:30px;padding:10px"'],
  ])('a button in a %s frame', (_, attributes) =>
    expectHits(
      `<script>onmessage = ({ data }) => hit(data)</script><iframe ${attributes} srcdoc="${report}"></iframe>`,
      ['tap: Pay'],
      ['Pay'],
    ),
  );

  test('nothing is pressed in a rotated frame, where the aim would be off', async () => {
    const halves = ['Keep', 'Delete'].map(
      (label) => `<button style='width:50%;height:99vh' onclick='parent.hit(this.textContent)'>${label}</button>`,
    );
    const site = await serve(
      `<iframe style="rotate:180deg" srcdoc="<body style='margin:0'>${halves.join('')}"></iframe>`,
    );
    expect((await runOn(site, ['{ tap: Keep, timeout: 500ms }'])).verdict).not.toBe('passed');
    expect(site.hits).toEqual([]);
  });

  test('a frame in which no script may run', () =>
    expectHits(`<iframe sandbox srcdoc="<a href='/hit?read'>Terms</a>"></iframe>`, ['tap: Terms'], ['read']));

  test('a frame written by script', () =>
    expectHits(
      `<iframe></iframe><script>const page = frames[0].document; page.open();
        page.write('<button onclick="parent.hit(1)">Go</button>'); page.close()</script>`,
      ['tap: Go'],
      ['1'],
    ));

  test('a button in a frame that something covers is not pressed through it', async () => {
    const site = await serve(`<iframe srcdoc="<button onclick='parent.hit(1)'>Pay</button>"></iframe>
      <div onclick="hit('cover')" style="position:absolute;top:0;left:0;width:120px;height:70px;background:#fff">Offer</div>`);
    expect((await runOn(site, ['{ tap: Pay, timeout: 500ms }'])).verdict).not.toBe('passed');
    expect(site.hits).toEqual([]);
  });
});
