import getPort from 'get-port';
import { describe, expect, test } from 'vitest';
import { Project, projectWith } from './harness/project.ts';
import { serve } from './harness/site.ts';

async function run(html, steps, top) {
  const site = await serve(html);
  const result = await projectWith(site.url, steps, top).run();
  return { ...result, hits: site.hits };
}
const passed = { verdict: 'passed', reason: '' };
const soon = (step) => `{ ${step}, timeout: 300ms }`;
const rows = (...names) =>
  `<table>${names.map((name) => `<tr><td>${name}<td><button onclick="hit('${name}');this.closest('tr').remove()">Delete</button>`).join('')}</table>`;

describe('naming an element', () => {
  test('in narrows to a row, and a whole name beats a longer one', async () => {
    expect(await run(rows('Bob Smith', 'Alice', 'Bob'), ['{ tap: Delete, in: Bob }'])).toMatchObject({
      ...passed,
      hits: ['Bob'],
    });
  });

  test('a name that only shows elsewhere narrows to nothing', async () => {
    const result = await run(`<h1>Hello Bob</h1><p>Bob was deleted</p>${rows('Alice')}`, [
      soon('tap: Delete, in: Bob'),
    ]);
    expect(result).toMatchObject({ verdict: 'failed', hits: [] });
  });

  test('cards with no roles are told apart', async () => {
    const card = (name) =>
      `<div class="c"><div><b>${name}</b></div><div><i>today</i><button onclick="hit('${name}')">Save</button></div></div>`;
    expect(await run(card('Oslo') + card('Lima'), ['{ tap: Save, in: Lima }'])).toMatchObject({
      ...passed,
      hits: ['Lima'],
    });
  });

  test('equal candidates are listed, and none is pressed', async () => {
    const result = await run(rows('Alice', 'Bob'), ['tap: Delete']);
    expect(result).toMatchObject({ verdict: 'inconclusive', hits: [] });
    expect(result.reason).toMatch(/Alice.*Bob/);
  });

  test('part of a label is not the label', async () => {
    expect(await run(`<button onclick="hit(1)">Save as draft</button>`, [soon('tap: Save')])).toMatchObject({
      verdict: 'failed',
      hits: [],
    });
  });

  test('a button wins over a heading, and a dialog over the page behind it', async () => {
    const html = `<h1>Delete</h1><button onclick="$('dialog').showModal()">Delete</button><dialog><p>Sure?</p><button onclick="hit('sure')">Delete</button></dialog>`;
    expect(await run(html, ['tap: Delete', 'tap: Delete'])).toMatchObject({ ...passed, hits: ['sure'] });
  });

  test('direction marks, no-break spaces, curly quotes and CSS capitals match what a person types', async () => {
    const html = `<button style="text-transform:uppercase" onclick="hit(1)">\u200fYes,\u00a0I’m sure</button>`;
    expect(await run(html, [`tap: "Yes, I'm sure"`])).toMatchObject({ ...passed, hits: ['1'] });
  });

  test('a disabled or covered control fails, with the cause', async () => {
    expect((await run('<button disabled>Pay</button>', [soon('tap: Pay')])).reason).toContain('disabled');
    const covered = await run(
      `<button onclick="hit(1)">Pay</button><div style="position:fixed;inset:0;background:#0008"></div>`,
      [soon('tap: Pay')],
    );
    expect(covered).toMatchObject({ verdict: 'failed', hits: [] });
  });

  test('an action with no effect gets a warning', async () => {
    const result = await run('<button>Save</button>', ['tap: Save']);
    expect(result.verdict).toBe('passed');
    expect(result.steps[0].warnings).toEqual(['tap button "Save" had no effect']);
  });
});

describe('see', () => {
  test.each([
    ['off screen', '<p style="position:absolute;left:-9999px">Order placed</p>'],
    ['transparent', '<p style="opacity:0">Order placed</p>'],
    ['in transparent ink', '<p role="status" style="color:transparent">Order placed</p>'],
    ['clipped away', '<div style="height:0;overflow:hidden"><p>Order placed</p></div>'],
    ['for screen readers only', '<p style="position:absolute;width:1px;height:1px;overflow:hidden">Order placed</p>'],
    ['in closed details', '<details><summary>More</summary>Order placed</details>'],
    ['only an accessible name', '<button aria-label="Order placed">x</button>'],
  ])('text that is %s is not seen', async (_, html) => {
    expect(
      (await run(`<h1>Shop</h1>${html}`, ['not-see: Order placed', soon('see: Order placed')])).steps.map(
        ({ verdict }) => verdict,
      ),
    ).toEqual(['passed', 'failed']);
  });

  test.each([
    ['under a native modal', '<p>Order placed</p><dialog>Hi</dialog><script>$("dialog").showModal()</script>'],
    [
      'far down under a backdrop',
      '<p>Top</p><p style="margin-top:3000px">Order placed</p><div style="position:fixed;inset:0;background:#0008"></div>',
    ],
  ])('text that is %s is neither seen nor gone', async (_, html) => {
    for (const check of ['see', 'not-see'])
      expect((await run(html, [soon(`${check}: Order placed`)])).verdict).toBe('failed');
  });

  test('matches whole words, across inline markup and cells, and scrolls', async () => {
    const html =
      '<p><b>13</b> jobs</p><table><tr><td>Total<td>$30</table><p style="margin-top:3000px">求人を保存しました</p>';
    expect(await run(html, ['see: 13 jobs', 'not-see: 3 jobs', 'see: Total $30', 'see: 保存'])).toMatchObject(passed);
  });

  test('what the test typed is no proof', async () => {
    expect(
      (await run('<input aria-label="Search">', ['{ type: Oslo, into: Search }', soon('see: Oslo')])).verdict,
    ).toBe('failed');
  });

  test('a heading narrows to its own section', async () => {
    const html =
      '<nav><a href="/s">Saved jobs</a></nav><div><h1>Saved jobs</h1><ul><li>Nurse</ul><h2>Recommended</h2><ul><li>Pilot</ul></div>';
    const { steps } = await run(html, [
      '{ see: Nurse, in: Saved jobs }',
      '{ see: Pilot, in: Recommended }',
      soon('see: Pilot, in: Saved jobs'),
    ]);
    expect(steps.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'failed']);
  });

  test('a toast from the first save proves nothing about the second', async () => {
    const html = `<button onclick="if(!window.n){n=1;$('div').textContent='Saved'}">Save</button><div role="status"></div>`;
    const result = await run(html, ['tap: Save', 'see: Saved', 'tap: Save', soon('see: Saved')]);
    expect(result.steps.map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'passed', 'inconclusive']);
    expect(
      await run(html.replace('if(!window.n)', ''), ['tap: Save', 'see: Saved', 'tap: Save', 'see: Saved']),
    ).toMatchObject(passed);
  });

  test('states, values, counts and addresses', async () => {
    const html = `<label><input type=checkbox> Agree</label><input aria-label="City" value="Oslo"><button disabled>Pay</button><p>Row</p><p>Row</p>`;
    const checks = [
      'tap: Agree',
      '{ check: Agree, is: checked }',
      '{ check: Pay, is: disabled }',
      '{ check: City, value: Oslo }',
      '{ see: Row, count: 2 }',
      'see-url: /',
    ];
    const { steps } = await run(html, [...checks, soon('check: City, value: Lima')]);
    expect(steps.map(({ verdict }) => verdict)).toEqual([...checks.map(() => 'passed'), 'failed']);
  });
});

describe('actions', () => {
  test('any text arrives whole, in place of what was there', async () => {
    const text = 'Größe 👩‍💻 مرحبا 简历𠮷 a+b';
    const html = `<input aria-label="Name" value="old"><button onclick="hit($('input').value)">Send</button>`;
    expect(await run(html, [`{ type: "${text}", into: Name }`, 'tap: Send'])).toMatchObject({
      ...passed,
      hits: [text],
    });
  });

  test('a field that drops what is typed fails', async () => {
    expect((await run('<input aria-label="Code" maxlength=3>', ['{ type: 00123, into: Code }'])).reason).toContain(
      'holds "001", not "00123"',
    );
  });

  test('selects by label, from native and ARIA lists', async () => {
    const html = `<label>Country <select onchange="hit(this.value)"><option value=1>Peru<option value=no>Norway</select></label>
      <div role=combobox aria-label=Size tabindex=0 onclick="$('ul').hidden=false">Pick</div>
      <ul role=listbox hidden><li role=option onclick="hit('L');$('[role=combobox]').textContent='Large';$('ul').hidden=true">Large</ul>`;
    expect(await run(html, ['{ select: Norway, from: Country }', '{ select: Large, from: Size }'])).toMatchObject({
      ...passed,
      hits: ['no', 'L'],
    });
  });

  test('keys, hover, double tap, right click, drag and back', async () => {
    const site = await serve({
      '/': `<style>ul{display:none}nav:hover ul{display:block}</style>
        <input aria-label="Find" onkeydown="if(event.key=='Enter'||event.ctrlKey&&event.key=='k')hit(event.key)">
        <p ondblclick="hit('double')" oncontextmenu="hit('right');return false">Note</p>
        <div draggable=true>Card</div><div ondragover="return false" ondrop="hit('drop')" style="padding:30px">Done</div>
        <nav>Menu<ul><li><a href="/next">Help</a></ul></nav>`,
      '/next': '<h1>Help page</h1>',
    });
    const steps = [
      '{ press: Enter, into: Find }',
      'press: Ctrl+K',
      'double-tap: Note',
      'right-click: Note',
      '{ drag: Card, to: Done }',
      'hover: Menu',
      'tap: Help',
      'see: Help page',
      'back',
      'see: Note',
    ];
    expect(await projectWith(site.url, steps).run()).toMatchObject(passed);
    expect(site.hits).toEqual(['Enter', 'k', 'double', 'right', 'drop']);
  });

  test('uploads through a label over a hidden input', async () => {
    const site = await serve(
      `<label>Attach CV<input type=file hidden onchange="files[0].text().then(hit)"></label><p id=p></p>`,
    );
    const project = projectWith(site.url, ['{ upload: cv.txt, into: Attach CV }']);
    project.write({ 'cv.txt': 'my life' });
    expect(await project.run()).toMatchObject(passed);
    await expect.poll(() => site.hits).toEqual(['my life']);
  });

  test('answers native dialogs, and follows a tab that closes itself', async () => {
    const site = await serve({
      '/': `<button onclick="hit(confirm('Really?')+prompt('Name?'))">Ask</button><a href="/popup" target=_blank rel=opener>Open</a>`,
      '/popup': `<button onclick="opener.document.body.append(' Linked');window.close()">Allow</button>`,
    });
    const steps = [
      'tap: Ask',
      'see: Really?',
      'dialog: dismiss',
      '{ dialog: accept, answer: Ada }',
      'tap: Open',
      'tap: Allow',
      'see: Linked',
    ];
    expect(await projectWith(site.url, steps).run()).toMatchObject(passed);
    expect(site.hits).toEqual(['falseAda']);
  });

  test('reaches into frames on other origins and shadow roots', async () => {
    const inner = await serve(`<input aria-label="Card"><button onclick="hit($('input').value)">Pay</button>`);
    const site = await serve({
      '/': `<div style="margin:900px 40px"></div><script>$('div').attachShadow({mode:'closed'}).innerHTML='<iframe src="/mid" width=600 height=300></iframe>'</script>`,
      '/mid': `<iframe src="${inner.url.replace('127.0.0.1', 'localhost')}" style="margin:20px"></iframe>`,
    });
    expect(await projectWith(site.url, ['{ type: 4242, into: Card }', 'tap: Pay']).run()).toMatchObject(passed);
    expect(inner.hits).toEqual(['4242']);
  });

  test('finds row 300 of a virtual list', async () => {
    const html = `<div id=l style="height:400px;overflow:auto" onscroll="draw()"><div id=c style="height:15000px;position:relative"></div></div>
      <script>function draw(){const f=Math.floor(l.scrollTop/30);c.innerHTML=Array.from({length:15},(_,i)=>'<button style="position:absolute;top:'+(f+i)*30+'px" onclick="hit('+(f+i)+')">Row '+(f+i)+'</button>').join('')}draw()</script>`;
    expect(await run(html, ['tap: Row 300'])).toMatchObject({ ...passed, hits: ['300'] });
  });

  test('presses Next once on each of two pages, when the second is late', async () => {
    const html = `<h1>One</h1><button onclick="hit($('h1').textContent);setTimeout(()=>$('h1').textContent='Two',1500)">Next</button>`;
    expect(await run(html, ['tap: Next', 'tap: Next'])).toMatchObject({ ...passed, hits: ['One', 'Two'] });
  });
});

describe('around the steps', () => {
  test('skills pass values in and out, requests prepare data, and teardown runs after a failure', async () => {
    const site = await serve({
      '/': `<input aria-label="Who"><p>Order number</p><p>\${secret.X}-77</p>`,
      '/seed': (_, response) => void response.end('{"user":{"name":"Ada \\"A\\""}}'),
    });
    const project = new Project({
      'order.skill.yaml':
        'inputs: [who]\noutputs: [number]\nsteps:\n  - { type: "${who}", into: Who }\n  - { read: Order number, as: number }',
      'a.qa.yaml': `url: ${site.url}
setup:
  - { request: POST /seed, save: { name: user.name } }
steps:
  - { use: order, with: { who: "\${name}" } }
  - { check: Who, value: 'Ada "A"' }
  - { type: "\${number}", into: Who }
  - { see: Absent, timeout: 200ms }
  - see: Never reached
teardown:
  - request: POST /hit?cleaned`,
    });
    const { verdict, steps } = await project.run();
    expect(verdict).toBe('failed');
    expect(steps.map((step) => step.verdict)).toEqual([
      'passed',
      'passed',
      'passed',
      'passed',
      'passed',
      'failed',
      'skipped',
      'passed',
    ]);
    expect(steps[4].actions[0].description).toBe('type "${secret.X}-77" into textbox "Who"');
    expect(site.hits).toEqual(['cleaned']);
  });

  test('an app that is not running is no failure', async () => {
    const result = await projectWith(`http://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`, ['see: Hello']).run();
    expect(result.verdict).toBe('inconclusive');
    expect(result.reason).toContain('Is the app running');
  });
});
