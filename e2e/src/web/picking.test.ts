// `reload`, `if`, uploads of several files, and elements that no label names.
import { expect, test } from 'vitest';
import { Project, projectWith, stepsYaml } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

const shop = `<p>Total <b data-testid=total>$30</b> today</p>
<ul>${['Mug', 'Cap', 'Pen'].map((name) => `<li data-cy=row-${name}>${name} <button onclick="hit('remove ${name}');this.parentNode.remove()">Remove</button>`).join('')}</ul>
<div data-testid=code><span>Code</span><div><input id=c></div></div>
<i class=close style="display:inline-block;width:20px;height:20px;background:red" onclick="hit('close '+c.value);this.remove()"></i>
<div data-testid=spinner style="width:20px;height:20px;background:blue"></div><div data-testid=gone hidden>Gone</div>
<button disabled><span data-testid=pay>Pay</span></button>
<label>Files <input type=file multiple onchange="hit([...files].map(f=>f.name+f.size))"></label><label>Photo <input type=file></label>
<div id=host></div><script>host.attachShadow({mode:'open'}).innerHTML='<button data-testid=deep onclick="hit(textContent)">Deep</button>'</script>`;

test('selectors and nth pick elements for actions, checks and reads, on a first run and a replay', async () => {
  const site = await serve(shop);
  const project = projectWith(site.url, [
    '{ see: { css: li }, count: 3 }',
    '{ see: { test-id: spinner } }',
    '{ not-see: { test-id: gone } }',
    '{ read: { test-id: total }, as: total }',
    '{ see: $30, count: 1 }',
    '{ check: { test-id: pay }, is: disabled }',
    '{ type: "${total}", into: { test-id: code } }',
    '{ check: { css: "#c" }, value: $30 }',
    '{ tap: Remove, nth: 2 }',
    '{ tap: Remove, in: { test-id: row-Pen } }',
    '{ not-see: Pen }',
    '{ tap: { css: .close } }',
    '{ upload: [a.txt, more/a.txt], into: Files }',
    '{ tap: { test-id: deep } }',
  ]);
  project.write({ 'a.txt': '1', 'more/a.txt': '22' });
  for (const _ of ['first', 'replay']) {
    expect(await project.run()).toMatchObject({ verdict: 'passed' });
    expect(site.hits.splice(0)).toEqual(['remove Cap', 'remove Pen', 'close $30', 'a.txt1,a.txt2', 'Deep']);
  }
});

test('what a selector cannot settle never passes', async () => {
  const site = await serve(shop);
  const steps = {
    ambiguous: '{ tap: { css: li button } }',
    beyond: '{ tap: Remove, nth: 4 }',
    malformed: '{ not-see: { css: "li >>> (" } }',
    present: '{ not-see: { test-id: spinner } }',
    single: '{ upload: [a.txt, a.txt], into: Photo }',
  };
  const files = Object.entries(steps).map(([name, step]) => [
    `${name}.qa.yaml`,
    `url: ${site.url}\nrerun: false\n${stepsYaml([step])}`,
  ]);
  const project = new Project({ ...Object.fromEntries(files), 'a.txt': '1', 'qa-agent.yaml': 'timeout: 200ms' });
  expect((await project.runAll()).map(({ verdict, reason }) => `${verdict}: ${reason}`)).toEqual([
    expect.stringMatching(/^inconclusive: 3 elements fit/),
    expect.stringMatching(/^failed: there is no number 4 of "Remove", only 3/),
    expect.stringMatching(/^inconclusive: .* is not a CSS selector/),
    expect.stringMatching(/^failed: .*1 element matches/),
    expect.stringMatching(/^failed: .*takes only one file/),
  ]);
  expect(site.hits).toEqual([]);
});

test('an if is judged once the page has its data, and what it skips keeps its contract', async () => {
  let hasBanner = true;
  const site = await serve({
    '/': `<h1>Shop</h1><p id=state>Sign in</p><div id=bar></div><script>
      fetch('/me').then((reply) => reply.text()).then((text) => {
        state.textContent = 'Welcome';
        if (text === 'true') bar.innerHTML = '<button onclick="hit(textContent);this.remove()">Accept</button>';
      })</script>`,
    '/me': (_, response) => void setTimeout(() => response.end(String(hasBanner)), 500),
  });
  const project = projectWith(site.url, [
    '{ if: { see: Sign in }, then: [{ tap: Nothing }] }',
    '{ if: { see: Accept }, then: [{ tap: Accept }, { if: { see: Accept }, then: [{ tap: Nothing }] }] }',
    'see: Welcome',
  ]);
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  const { memory } = project;
  expect(JSON.stringify(memory)).toContain('tap: Accept');
  hasBanner = false;
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  expect([site.hits, project.memory]).toEqual([['Accept'], memory]);

  project.write({
    'test.qa.yaml': `url: ${site.url}\n${stepsYaml(['reload', '{ if: { see: Accept }, then: [{ see: Shop }] }'])}`,
  });
  expect(await project.run()).toMatchObject({
    verdict: 'inconclusive',
    reason: expect.stringContaining('every check was skipped'),
  });
});

test('reload does not send a form again', async () => {
  let orders = 0;
  const form = '<form method=post action=/order><button>Buy</button></form>';
  const site = await serve({ '/': form, '/order': () => `<p>Order ${++orders}</p>` });
  const result = await projectWith(site.url, ['tap: Buy', 'reload', 'see: Order']).run();
  expect(result).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('would send again') });
  expect(orders).toBe(1);
});

test('reload waits for the new page', async () => {
  let loads = 0;
  const site = await serve({ '/': () => new Promise((answer) => setTimeout(answer, 300, `<p>Load ${++loads}</p>`)) });
  const project = projectWith(site.url, [
    'see: Load 1',
    'reload',
    '{ read: { css: p }, as: text }',
    'see: ${text}',
    'see: Load 2',
  ]);
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
});
