// The smallest page for each kind of markup that real apps use.
import { expect, test } from 'vitest';
import { projectWith } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

async function hitsOf(page: string, steps: string[]) {
  const site = await serve(page);
  const { verdict, reason } = await projectWith(site.url, steps).run();
  expect({ verdict, reason }).toEqual({ verdict: 'passed', reason: '' });
  return site.hits;
}

test('a shape in a diagram is known by the caption drawn over it', async () => {
  const node = (name: string, y: number) =>
    `<g><rect y=${y} width=120 height=30 fill=tan onclick="hit('${name}')"/>
      <g pointer-events=none><text x=20 y=${y + 20}>${name}</text></g></g>`;
  expect(await hitsOf(`<svg>${node('Tick', 0)}${node('Log', 50)}</svg>`, ['tap: Log'])).toEqual(['Log']);
});

test("a row's checkbox is not its title, and its cells are known by their headers", async () => {
  const person = (name: string) =>
    `<tr><td><input type=checkbox onclick="hit('choose ${name}')"><th onclick="hit('open ${name}')">${name}
      <td><input onchange="hit('${name} ' + value)">`;
  const page = `<table><tr><th><th>Name<th>Quota${person('Alice')}${person('Bob')}</table>`;
  const steps = ['{ type: 5, into: Quota, in: Bob }', '{ tap: checkbox, in: Bob }', 'tap: Alice'];
  expect((await hitsOf(page, steps)).toSorted()).toEqual(['Bob 5', 'choose Bob', 'open Alice']);
});

test('a link in a sentence is replayed in that sentence after the order has changed', async () => {
  const list = (...names: string[]) =>
    names.map((name) => `<div>${name} <a href="#${name}" onclick="hit('${name}')">Delete</a></div>`).join('');
  const site = await serve(list('Alice', 'Bob'));
  const project = projectWith(site.url, ['{ do: Delete Bob, via: [{ tap: Delete, in: Bob }] }']);
  await project.run();
  site.pages['/'] = list('Bob', 'Alice');
  expect((await project.run()).verdict).toBe('passed');
  expect(site.hits).toEqual(['Bob', 'Bob']);
});

test('a section is still known after its heading has become the summary of a disclosure', async () => {
  const choices = (title: string) => `<ul><li><a href="#${title}" onclick="hit('${title}')">No</a><li>Yes</ul>`;
  const site = await serve(['Staff', 'Active'].map((title) => `<h3>${title}</h3>${choices(title)}`).join(''));
  const project = projectWith(site.url, ['{ do: Filter, via: [{ tap: No, in: Staff }] }']);
  await project.run();
  site.pages['/'] = ['Active', 'Staff']
    .map((title) => `<details open><summary>${title}</summary>${choices(title)}</details>`)
    .join('');
  expect((await project.run()).verdict).toBe('passed');
  await projectWith(site.url, ['{ tap: No, in: Active }']).run();
  expect(site.hits).toEqual(['Staff', 'Staff', 'Active']);
});

test('a sheet with no role is a dialog, so its button is not replayed in another', async () => {
  const sheet = (title: string) => `<p>The page</p><div style="position:fixed;inset:0;background:#0008">
    <div style="background:white"><p>${title}</p><button onclick="hit('${title}');remove()">Confirm</button></div></div>`;
  const site = await serve(sheet('Archive the label?'));
  const project = projectWith(site.url, ['{ do: Archive it, via: [{ tap: Confirm }] }']);
  await project.run();
  site.pages['/'] = sheet('Delete the account?');
  expect((await project.run()).verdict).toBe('inconclusive');
  expect(site.hits).toEqual(['Archive the label?']);
});

test('a toast of several plain parts from the first save proves nothing about the second', async () => {
  const site = await serve(`<button onclick="save()">Save</button><script>let saves = 0;
    function save() {
      if (saves++ === 0) document.body.insertAdjacentHTML('beforeend',
        '<div style="position:fixed;bottom:9px"><div>Saved</div><div>All is well</div><button>Undo</button></div>');
    }</script>`);
  const { steps } = await projectWith(site.url, ['tap: Save', 'see: Saved', 'tap: Save', 'see: Saved']).run();
  expect(steps.slice(-4).map(({ verdict }) => verdict)).toEqual(['passed', 'passed', 'passed', 'inconclusive']);
});

test('a space at the start of a span parts it from the word before', async () => {
  const page = `<p><strong>1</strong><span> </span><span>item</span><span> left</span></p><p><span>un</span><span>done</span></p>`;
  await hitsOf(page, ['see: 1 item left', 'see: undone']);
});
