import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DeviceProvider } from '@qa-agent/devices';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { projectWith, sharedDevices, sourcesOf } from '../harness/project.ts';
import { done, scriptedModel, serveModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { openDevice, patiently, textOn } from './devices.ts';
import { button } from './steps.ts';

test('of three nameless icons that change places, the same one is pressed, or none', async () => {
  const paths = { edit: 'M0 0H16V16Z', copy: 'M0 0H16V4H0Z', drop: 'M8 0L16 16H0Z' };
  const row = (...names: (keyof typeof paths)[]) =>
    `<table><tr><td>Report<td>${names.map((name) => `<button onclick="hit(NAMES[${Object.keys(paths).indexOf(name)}]);$('p').append('Done')"><svg width=16 height=16><path d="${paths[name]}"/></svg></button>`).join('')}</table>
    <p></p><script>NAMES = ['edit', 'copy', 'drop']</script>`;
  const site = await serve(row('edit', 'copy', 'drop'));
  const project = projectWith(site.url, ['do: Copy the report']);
  const secondButton = (prompt: string) => prompt.match(/\[\d+\] button/g)?.[1];
  const copy = (prompt: string) => (prompt.includes('"Done"') ? done(shows('Done')) : tap(secondButton(prompt) ?? ''));
  project.env = (await scriptedModel({ goals: { Copy: copy } })).env;
  expect(await project.run()).toMatchObject({ verdict: 'passed', reason: '' });
  project.env = {};
  site.pages['/'] = row('copy', 'drop', 'edit');
  expect(sourcesOf(await project.run())).toEqual(['memory']);
  site.pages['/'] = row('edit', 'drop');
  expect((await project.run()).verdict).toBe('inconclusive');
  expect(site.hits).toEqual(['copy', 'copy']);
});

test("a model's screenshot and table show the same moment, though the page moves between them", async () => {
  const site =
    await serve(`<button style="position:absolute;left:100px;top:100px;width:80px;height:80px;background:red">Go</button>
    <script>onkeydown = () => $('button').style.left = '700px'</script>`);
  const model = await serveModel(() => ({ json: { reasoning: 'scripted', status: 'stuck', actions: [] } }));
  const project = projectWith(site.url, ['do: Go on']);
  project.env = model.env;
  const open: DeviceProvider['open'] = async (target) => {
    const device = await sharedDevices.open(target);
    const screenshot = device.screenshot.bind(device);
    return Object.assign(device, {
      screenshot: () => screenshot().finally(() => device.act({ kind: 'press', chord: 'x' })),
    });
  };
  await project.run({ devices: { ...sharedDevices, open } });
  const { text, images } = model.requests[0];
  expect(text).toContain('@740,140');
  const pixel = { left: 710, top: 110, width: 1, height: 1 };
  const [red, green] = await sharp(await sharp(images[0]).resize(1280).toBuffer())
    .extract(pixel)
    .raw()
    .toBuffer();
  expect(red - green).toBeGreaterThan(200);
});

test('two runs at once from one folder keep their evidence apart, and leave memory that replays', async () => {
  const site = await serve(button('Save'));
  const project = projectWith(site.url, ['{ do: Save it, via: [tap: Save] }', 'see: done']);
  const both = await Promise.all([project.run(), project.run()]);
  expect(both.map(({ verdict }) => verdict)).toEqual(['passed', 'passed']);
  const files = Object.keys(project.read('.qa-agent/runs'));
  expect(files.filter((file) => file.endsWith('.html'))).toHaveLength(2);
  expect(sourcesOf(await project.run())).toEqual(['memory']);
});

test('the report of 200 steps stays small, and opens', { timeout: 400_000 }, async () => {
  const site = await serve('<button onclick="this.nextSibling.textContent++">Add</button><p>0</p>');
  const steps = Array.from({ length: 100 }, (_, at) => ['tap: Add', `see: ${at + 1}`]).flat();
  const project = projectWith(site.url, steps, 'name: Long count');
  expect((await project.run()).verdict).toBe('passed');
  const runs = join(project.folder, '.qa-agent/runs');
  const report = join(
    runs,
    readdirSync(runs, { recursive: true, encoding: 'utf8' }).find((file) => file.endsWith('.html')) ?? '',
  );
  expect(statSync(report).size).toBeLessThan(1_000_000);
  const device = await openDevice(pathToFileURL(report).href);
  await expect.poll(() => textOn(device), patiently).toContain('Long count');
});
