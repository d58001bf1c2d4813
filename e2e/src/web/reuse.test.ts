// A page that has not changed is not read or photographed again. No change may hide behind that.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { openDevice, patiently, textOn } from './devices.ts';
import { button } from './steps.ts';

const isDark = async (device) => (await sharp(await device.screenshot()).stats()).channels[0].mean < 128;

const markup = `<style></style><p id="a">Plain</p><input aria-label="Name"><input type="checkbox" aria-label="Agree">
  <select aria-label="Size"><option>S<option>M</select><div popover>Popped</div>
  <div id="host"><template shadowrootmode="open"><b>Inner</b></template></div>`;

test.each([
  ['a text', `$('p').firstChild.data = 'Other'`],
  ['an attribute', `$('input').setAttribute('aria-label', 'Other')`],
  ['a value', `$('input').value = 'Other'`],
  ['a tick', `$('[type=checkbox]').checked = true`],
  ['a choice', `$('select').selectedIndex = 1`],
  ['a popover', `$('[popover]').showPopover()`],
  ['a declared shadow root', `$('#host').shadowRoot.firstChild.append(' more')`],
  ['a new style rule', `document.styleSheets[0].insertRule('p { opacity: 0 }')`],
  ['a listener', `$('p').addEventListener('click', () => {})`],
  ['the focus', `$('input').focus()`],
])('a script that changes %s is seen by the next look', async (_, script) => {
  let release = () => {};
  const site = await serve({
    '/': `${markup}<script>fetch('/go').then(() => { ${script}; hit('changed') })</script>`,
    '/go': (_, response) => {
      release = () => response.end();
    },
  });
  const device = await openDevice(site.url);
  await expect.poll(async () => new Set([await device.observe(), await device.observe()]).size, patiently).toBe(1);
  const before = await device.observe();
  const released = () => {
    release();
    return site.hits;
  };
  await expect.poll(released, { ...patiently, interval: 5 }).toEqual(['changed']);
  expect((await device.observe()).elements).not.toEqual(before.elements);
});

test('a change that gives no sign is seen soon after', async () => {
  const site = await serve(`<style>p { opacity: 0 }</style><p>Late</p>
    <script>setTimeout(() => { document.styleSheets[0].cssRules[0].style.opacity = 1 }, 700)</script>`);
  const device = await openDevice(site.url);
  await expect.poll(() => textOn(device), patiently).toContain('Late');
});

test.each([
  ['at once', 'paint()'],
  ['in the next frame', 'requestAnimationFrame(paint)'],
  ['two frames later', 'requestAnimationFrame(() => requestAnimationFrame(paint))'],
])('a screenshot shows the screen that was read, when a key changes it %s', async (_, script) => {
  const site = await serve(`<p style="color:red">0</p><script>let n = 0;
    const paint = () => { $('p').textContent = ++n; document.body.style.background = n % 2 ? '#000' : '#fff' };
    onkeydown = () => ${script}</script>`);
  const device = await openDevice(site.url);
  for (let presses = 1; presses <= 6; presses++) {
    await device.act({ kind: 'press', chord: 'x' });
    await expect.poll(async () => (await textOn(device)).trim(), { ...patiently, interval: 1 }).toBe(`${presses}`);
    expect(await isDark(device)).toBe(presses % 2 === 1);
  }
});

test.each([
  ['as it loads', 'paint()'],
  ['just after it has loaded', 'onload = () => requestAnimationFrame(() => requestAnimationFrame(paint))'],
  ['after a request', `fetch('/data').then(paint)`],
])('a screenshot shows the new page that was read, when that is drawn %s', async (_, script) => {
  const site = await serve({
    '/': `<p style="color:red"></p><script>const n = Number(location.search.slice(1));
      const paint = () => { $('p').textContent = n; document.body.style.background = n % 2 ? '#000' : '#fff' };
      onkeydown = () => { location.search = n + 1 }; ${script}</script>`,
    '/data': 'ready',
  });
  const device = await openDevice(site.url);
  for (let page = 0; page <= 5; page++) {
    await expect.poll(async () => (await textOn(device)).trim(), { ...patiently, interval: 1 }).toBe(`${page}`);
    expect(await isDark(device)).toBe(page % 2 === 1);
    await device.act({ kind: 'press', chord: 'x' });
  }
});

test('a screenshot is taken again once a colour has faded in', async () => {
  const site =
    await serve(`<p>Text</p><script>document.body.style.cssText = 'background: #fff; transition: background-color .3s';
    onkeydown = () => { document.body.style.background = '#000' }; ontransitionend = () => hit('faded')</script>`);
  const device = await openDevice(site.url);
  await device.act({ kind: 'press', chord: 'x' });
  await device.observe();
  await expect.poll(() => site.hits, patiently).toEqual(['faded']);
  await device.observe();
  expect(await isDark(device)).toBe(true);
});

test('contexts that were opened ahead share nothing, and each takes its own target', async () => {
  const site = await serve(`<p></p><script>
    $('p').textContent = ['seen', localStorage.seen ?? 'never', document.cookie, navigator.language, innerWidth].join(' ');
    localStorage.seen = 'before'; document.cookie = 'a=b'; setTimeout(() => $('p').append('.'), 500)</script>`);
  for (const [count, locale] of ['de-DE', 'en-US', 'fr-FR', 'de-DE'].entries()) {
    const device = await openDevice(site.url, { locale, viewportWidth: 800 + count, cookies: { run: `${count}` } });
    const shown = `seen never run=${count} ${locale} ${800 + count}.`;
    await expect.poll(async () => (await textOn(device)).trim(), patiently).toBe(shown);
  }
});

test('a driver that the settings name starts the browser', async () => {
  const site = await serve(button('Save'));
  const project = projectWith(site.url, ['tap: Save']);
  project.env = { QA_AGENT_DRIVER: 'chromedriver' };
  expect(await project.command('run')).toMatchObject({ code: 0 });
  expect(site.hits).toEqual(['Save']);
});
