import { execFileSync } from 'node:child_process';
import { findChromium, startChromedriver } from '@qa-agent/devices/web';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { exited, Project } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { hasFirefox, patiently } from './devices.ts';
import { button, runOn, send } from './steps.ts';

const text = 'Größe 👩‍💻 مرحبا 简历𠮷 a+B';

/** One test that uses every kind of gesture, since a browser is slow to start. */
async function expectTour(settings: string, environment: string): Promise<void> {
  const other = await serve(`<input aria-label=Card>${button('Pay')}`);
  const site = await serve({
    '/': `<style>ul{display:none}nav:hover ul{display:block}</style>
      <input aria-label=Name value=old onkeydown="if (event.ctrlKey && event.key == 'k') { hit('chord'); this.after(' k'); return false }">
      <input type=date aria-label=Day><select aria-label=Size><option>S<option value=l>Large</select>
      <label>CV<input type=file hidden onchange="files[0].text().then(hit);this.after(' ok')"></label>
      ${send("[$('input').value, $('[type=date]').value, $('select').value, innerWidth, navigator.language].join()")}
      <button onclick="hit(prompt('Who?'))">Ask</button> <a href="/tab" target=_blank>Help</a>
      <p ondblclick="hit('double');this.after('2')">Note</p>
      <div onpointerdown="held = true">Task</div><div onpointerup="hit(held);this.after('!')" style="padding:30px">Finished</div>
      <iframe src="${other.url.replace('127.0.0.1', 'localhost')}"></iframe>
      <nav style="margin-top:2000px">Menu<ul><li><a href="/next">More</a></ul></nav>`,
    '/tab': '<h1>Help page</h1>',
    '/next': '<h1>Next page</h1>',
  });
  const steps = [
    `{ type: "${text}", into: Name }`,
    'press: Ctrl+K',
    '{ type: 2027-03-04, into: Day }',
    '{ select: Large, from: Size }',
    '{ upload: cv.txt, into: CV }',
    'tap: Send',
    'tap: Ask',
    'see: Who?',
    '{ dialog: accept, answer: Ada }',
    'double-tap: Note',
    '{ drag: Task, to: Finished }',
    '{ type: 4242, into: Card }',
    'tap: Pay',
    'tap: Help',
    '{ see: Help page, timeout: 30s }',
    'back',
    'hover: Menu',
    'tap: More',
    '{ see: Next page, timeout: 30s }',
    'back',
    '{ see: Note, timeout: 30s }',
  ];
  expect(await runOn(site, steps, `viewport: 1000x700, ${settings}`)).toMatchObject({ verdict: 'passed', reason: '' });
  expect(site.hits).toEqual(['chord', 'my life', `${text},2027-03-04,l,1000,${environment}`, 'Ada', 'double', 'true']);
  expect(other.hits).toEqual(['Pay']);
}

/** chromedriver is a real remote end, and a grid's node is one too. */
async function grid(capabilities: object): Promise<string> {
  const { binary, driver = 'chromedriver' } = findChromium({});
  const { port, stop } = await startChromedriver(driver);
  onTestFinished(stop);
  const args = ['--headless', '--no-sandbox', '--disable-gpu', '--disable-background-networking'];
  const asked = JSON.stringify({ ...capabilities, 'goog:chromeOptions': { binary, args } });
  return `grid: { url: "http://127.0.0.1:${port}", capabilities: '${asked}' }`;
}

const slow = { timeout: 300_000 };

test.skipIf(!hasFirefox)('Firefox', slow, () => expectTour('browser: firefox, locale: de-DE', 'de-DE'));

test('a grid with BiDi', slow, async () => expectTour(await grid({}), 'en-US'));

test('a grid with classic WebDriver only', slow, async () => {
  const classic = await grid({ webSocketUrl: false });
  await expectTour(classic, 'en-US');
  const site = await serve(button('Save'));
  const { verdict, reason } = await runOn(site, ['tap: Save'], `allowed-origins: ["${site.url}"], ${classic}`);
  expect([verdict, reason, site.hits]).toEqual(['inconclusive', expect.stringContaining('allowed-origins'), []]);
});

test('a grid that is down is named, without its password', async () => {
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const result = await runOn(await serve('Hi'), ['see: Hi'], `grid: { url: "http://ada:hunter2@${address}/wd/hub" }`);
  expect(result).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining(address) });
  expect(JSON.stringify(result)).not.toContain('hunter2');
});

test.skipIf(!hasFirefox)('Ctrl-C leaves no Firefox', slow, async () => {
  const site = await serve('<script>hit(1)</script>');
  const project = new Project({
    'qa-agent.yaml': `targets:\n  app: { url: "${site.url}", browser: firefox }`,
    'a.qa.yaml': 'target: app\nsteps:\n  - { see: Never, timeout: 4m }',
  });
  // Firefox's profile is under TMPDIR, which tells this test's processes from any others.
  project.env = { TMPDIR: project.folder };
  const running = () =>
    execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8', maxBuffer: 1e8 })
      .split('\n')
      .filter((line) => line.includes('firefox') && line.includes(project.folder));
  const child = project.spawn('run');
  const ended = exited(child);
  await expect.poll(() => site.hits, { timeout: 200_000 }).toEqual(['1']);
  expect(running()).not.toEqual([]);
  child.kill('SIGINT');
  await ended;
  await expect.poll(running, { ...patiently, interval: 300 }).toEqual([]);
});
