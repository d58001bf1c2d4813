// Controls that a page draws itself, in the shapes that component libraries give them.
import { describe, expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { expectHits, runOn, send } from './steps.ts';

/** The step must fail, and say so. */
async function expectRefusal(html, step, reason) {
  const result = await runOn(await serve(html), [step]);
  expect(result).toMatchObject({ verdict: 'failed', reason: expect.stringContaining(reason) });
}

// A box that shows its choice, with a transparent input and a popup of plain elements that scrolls by the wheel.
const drawnList = `<script>
customElements.define('x-list', class extends HTMLElement {
  connectedCallback() {
    const root = this.attachShadow({ mode: 'open' });
    root.innerHTML = \`<div id=box style="position:relative;width:200px;height:30px;border:1px solid;cursor:pointer">
        <input role=combobox readonly aria-expanded=false style="position:absolute;width:2px;opacity:0">
        <span class=placeholder style="color:#bbb">Choose</span></div>
      <div id=popup hidden style="position:absolute;z-index:1;width:200px;max-height:100px;overflow:hidden;background:#fff;cursor:pointer"><div></div></div>\`;
    const [box, input, shown, popup, rows] = root.querySelectorAll('*');
    const options = this.getAttribute('options')?.split(',') ?? Array.from({ length: 40 }, (_, n) => 'Depot ' + n);
    const open = (isOpen) => { popup.hidden = !isOpen; input.ariaExpanded = isOpen; draw(); };
    const draw = () => {
      const first = Math.floor(popup.scrollTop / 20);
      rows.style.cssText = 'box-sizing:border-box;height:' + options.length * 20 + 'px;padding-top:' + first * 20 + 'px';
      rows.replaceChildren(...options.slice(first, first + 6).map((text) => {
        const row = Object.assign(document.createElement('div'), { textContent: text, onclick: () => choose(text) });
        return row.style.height = '20px', row;
      }));
    };
    const choose = (text) => {
      if (!this.hasAttribute('multiple')) open(false);
      if (this.hasAttribute('stuck')) return;
      this.value = this.value && this.hasAttribute('multiple') ? this.value + ', ' + text : text;
      Object.assign(shown, { textContent: this.value, className: '', style: '' });
    };
    box.onclick = () => { input.focus(); open(true); };
    popup.onscroll = draw;
    popup.addEventListener('wheel', (event) => { popup.scrollTop += event.deltaY; });
    document.addEventListener('keydown', (event) => event.key == 'Escape' && open(false));
  }
});</script>`;

describe('lists', () => {
  test('are found by the label beside them, have a value, and are told from their neighbours', () =>
    expectHits(
      `${drawnList}<div>From</div><x-list id=a options="Oslo,Lima"></x-list><div>To</div><x-list id=b options="Oslo,Lima"></x-list>
      <div>Depot</div><x-list id=c></x-list>
      <div style="position:relative;width:200px"><span id=v>Name</span><select id=s aria-label=Sort onchange="v.textContent = value"
        style="position:absolute;inset:0;opacity:0"><option>Name<option>Price</select></div>
      <div>Tags</div><x-list id=d multiple options="Red,Blue,Green"></x-list>${send('[a, b, c, s, d].map((one) => one.value).join(`|`)')}`,
      [
        '{ check: From, value: "" }',
        '{ select: Oslo, from: From }',
        '{ select: Oslo, from: To }',
        '{ check: To, value: Oslo }',
        '{ see: Oslo, count: 2 }',
        '{ select: Depot 30, from: Depot }',
        '{ select: Price, from: Sort }',
        '{ select: Red, from: Tags }',
        '{ select: Blue, from: Tags }',
        '{ select: Red, from: Tags }',
        'tap: Send',
      ],
      ['Oslo|Oslo|Depot 30|Price|Red, Blue'],
    ));

  test('a choice that does not take fails', () =>
    expectRefusal(
      `${drawnList}<div>City</div><x-list stuck options="Oslo,Lima"></x-list>`,
      '{ select: Lima, from: City }',
      'holds "", not "Lima"',
    ));

  // Its input shows the option that was tapped, and the app's own choice once it is left.
  const combobox = (onPick) => `<form onsubmit="hit(city.value); return false">
    <label>City <input id=city role=combobox aria-expanded=false onblur="value = window.chosen ?? ''"
      onclick="ariaExpanded = true; options.hidden = false"></label></form><p id=note></p>
    <div id=options role=listbox hidden onmousedown="return false"
      onclick="hidden = true; city.ariaExpanded = false; ${onPick}"><div role=option>Lima</div></div>`;

  test.each([
    ['only its input shows', `city.value = 'Lima'`, 'holds "", not "Lima"'],
    ['the app only answers', `hit('asked'); note.append('Lima is full')`, 'the page says "Lima is full"'],
  ])('a choice that %s fails', (_, onPick, reason) =>
    expectRefusal(combobox(onPick), '{ select: Lima, from: City }', reason),
  );

  test('a key goes to the field that was chosen from', () =>
    expectHits(combobox(`city.value = chosen = 'Lima'`), ['{ select: Lima, from: City }', 'press: Enter'], ['Lima']));

  test('a tree item is expanded once it has been opened', () =>
    expectHits(
      `<ul role=tree><li role=treeitem aria-expanded=false onclick="ariaExpanded = true; lastChild.hidden = false"><span>Projects</span><ul role=group hidden><li role=treeitem>Plan</ul></li></ul>`,
      ['tap: Projects', '{ check: Projects, is: expanded }'],
      [],
    ));
});

describe('typing', () => {
  const section = (name, max) =>
    `<span role=spinbutton tabindex=0 aria-label=${name} aria-valuemax=${max} onfocus="this.typed = ''"
      onkeydown="if (/^\\d$/.test(event.key)) textContent = (this.typed += event.key).padStart(2, 0)">--</span>`;
  // Like the real ones, it closes a bracket that is keyed.
  const editor = `<div style="position:relative;overflow:hidden;width:300px;height:100px;font-family:monospace">
    <textarea aria-label=Query spellcheck=false style="position:absolute;width:1px;height:1px;padding:0;border:0"></textarea><div id=lines></div></div>
    <script>let code = 'old', isAll = false;
    const draw = () => lines.innerHTML = code.split('\\n').map((line, at) => '<div><span style="margin-right:9px">' + (at + 1) + '</span>' + line + '</div>').join('');
    const put = (text) => { code = (isAll ? '' : code) + text; isAll = false; draw(); return false; };
    $('textarea').onkeydown = ({ ctrlKey, metaKey, key }) => ctrlKey || metaKey ? !(isAll = true) : put(key.replace('(', '()'));
    $('textarea').onpaste = (event) => put(event.clipboardData.getData('text/plain'));
    draw()</script>`;

  test('into sections, a code editor, an editor known by its placeholder, and a mask', () =>
    expectHits(
      `<div id=l>Due</div><div id=due role=group aria-labelledby=l>${section('Day', 31)}.${section('Month', 12)}.${section('Year', 9999)}</div>
      ${editor}<div id=note contenteditable data-placeholder="Write a note" style="height:40px"></div>
      <input id=price aria-label=Price value=9 onfocus="setTimeout(() => setSelectionRange(0, 0))" oninput="value = '$' + value.replace('$', '')">
      ${send('[due.innerText, code, note.innerText, price.value].join(`|`)')}`,
      [
        '{ type: 2027-03-04, into: Due }',
        '{ check: Due, value: 04.03.2027 }',
        '{ type: "count(1)\\n2", into: Query }',
        '{ type: Call, into: Write a note }',
        'press: Meta+A',
        'press: x',
        '{ type: 12.50, into: Price }',
        'tap: Send',
      ],
      ['04.03.2027|count(1)\n2|x|$12.50'],
    ));

  test('a field that nobody can see is not typed into', () =>
    expectRefusal(
      '<form><label>Website <input style="opacity:0"></label><p>Thanks</p></form>',
      '{ type: x, into: Website, timeout: 300ms }',
      'there is no field',
    ));

  test('sliders: drawn in SVG, with a hidden input, and with no keys', () =>
    expectHits(
      `<svg width=200 height=60><g id=heat role=slider tabindex=0 aria-label=Heat aria-valuenow=20 aria-valuetext="20 degrees"
        onkeydown="this.ariaValueText = (this.ariaValueNow -= { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0) + ' degrees'">
        <rect width=10 height=10 /><rect x=90 y=40 width=10 height=10 /></g></svg>
      <div style="position:relative;width:20px;height:20px;background:#888"><input id=size type=range aria-label=Size
        style="position:absolute;width:100%;height:100%;margin:0;clip:rect(0 0 0 0)"></div>
      <div>Budget</div><div style="position:relative;height:20px"><div id=budget role=slider aria-valuenow=100
        style="position:absolute;left:100px;width:20px;height:20px;background:#888" onpointerdown="setPointerCapture(event.pointerId)"
        onpointermove="if (event.buttons) style.left = (this.ariaValueNow = Math.round((event.x - 18) / 5) * 5) + 'px'"></div></div>
      ${send('[heat.ariaValueNow, size.value, budget.ariaValueNow].join()')}`,
      ['{ type: 23, into: Heat }', '{ type: 70, into: Size }', '{ type: 435, into: Budget }', 'tap: Send'],
      ['23,70,435'],
    ));
});

describe('dragging', () => {
  /** A card is picked up once it has been held still for so long, by a timer or by the clock. */
  const board = (cards) => `<style>p{padding:10px;user-select:none}</style>${cards}<script>
    let card, downAt, isHeld;
    onpointerdown = ({ target }) => { [card, downAt, isHeld] = [target, Date.now()]; if (card.dataset.timer) setTimeout(() => isHeld ??= true, 250); };
    onpointermove = () => { if (card) isHeld ??= Date.now() - downAt >= card.dataset.clock; };
    onpointerup = ({ target }) => { if (isHeld) { target.after(card); hit(card.textContent); } card = undefined; };</script>`;

  test('holds first where that is needed, and scrolls to an end that is far', () =>
    expectHits(
      board(
        '<p data-timer=1>Plan</p><p data-clock=700>Build</p><p data-clock=0>Test</p><p>Ship</p><p style="margin-top:2000px">Archive</p>',
      ),
      ['{ drag: Plan, to: Ship }', '{ drag: Build, to: Ship }', '{ drag: Test, to: Archive }'],
      ['Plan', 'Build', 'Test'],
    ));

  test('a drag that moves nothing fails', () =>
    expectRefusal(board('<p>Plan</p><p>Ship</p>'), '{ drag: Plan, to: Ship }', 'moved nothing'));
});

test('a virtual grid is searched both ways', () =>
  expectHits(
    `<div id=pane style="width:400px;height:200px;overflow:auto"><div id=cells style="position:relative;width:1000px;height:520px"></div></div>
    <script>(pane.onscroll = () => {
      const [left, top] = [Math.floor(pane.scrollLeft / 100), Math.floor(pane.scrollTop / 40)];
      cells.innerHTML = '';
      for (let y = top; y < Math.min(top + 6, 13); y++) for (let x = left; x < Math.min(left + 5, 10); x++)
        cells.innerHTML += '<button onclick="hit(textContent)" style="position:absolute;left:' + x * 100 + 'px;top:' + y * 40 + 'px">R' + y + 'C' + x + '</button>';
    })()</script>`,
    ['{ see: R7C4, count: 1 }', 'tap: R11C9'],
    ['R11C9'],
  ));

test('a tap waits for its code, and the pointer leaves the toast that it brings up', () =>
  expectHits(
    {
      '/': `<button id=save>Save</button> <button id=publish>Publish</button><script>onload = () => import('/app.js')</script>`,
      '/app.js': (_, response) => {
        const code = `publish.onclick = () => hit('publish');
          save.onclick = () => {
            hit('save');
            const toast = Object.assign(document.createElement('div'), { role: 'status', textContent: 'Saved' });
            toast.style.cssText = 'position:fixed;top:0;left:0;width:300px;height:60px;background:#eee';
            document.body.append(toast);
            setInterval(() => toast.matches(':hover') || toast.remove(), 600);
          };`;
        setTimeout(() => response.setHeader('content-type', 'text/javascript').end(code), 1000);
      },
    },
    ['tap: Save', 'tap: Publish'],
    ['save', 'publish'],
  ));
