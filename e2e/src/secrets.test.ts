import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { projectWith } from './harness/project.ts';
import { done, scriptedModel, shows, tap, type } from './harness/scripted-model.ts';
import { serve } from './harness/site.ts';

const secret = 'Canary p@ss/w0rd&1';

test('a secret that the app echoes reaches no output', async () => {
  const site =
    await serve(`<input aria-label="Key"><p id=echo style="position:fixed;left:100px;top:300px;margin:0;font-size:30px"></p>
    <button onclick="const key=$('input').value;hit(key);echo.textContent='Got '+key;history.pushState(0,'','/k/'+encodeURIComponent(key)+'?'+new URLSearchParams({key}));document.title=key;throw Error(key)">Send</button>`);
  const model = await scriptedModel({
    goals: { Send: [type('${secret.KEY}', 'textbox'), tap('"Send"'), done(shows('Got ${secret.KEY}'))] },
  });
  const project = projectWith(site.url, ['do: Send ${secret.KEY}', 'see: Got ${secret.KEY}']);
  project.env = { ...model.env, KEY: secret };

  const { code, stdout, stderr } = await project.command('run', '--json', '--junit', '.qa-agent/junit.xml');
  expect({ code, hits: site.hits }).toEqual({ code: 0, hits: [secret] });
  const outputs = [
    stdout,
    stderr,
    ...Object.values(project.read('.qa-agent')),
    ...model.requests.map(({ text }) => text),
  ];
  expect(outputs.filter((output) => /canary|w0rd/i.test(output))).toEqual([]);

  const replayed = await project.run();
  expect(replayed).toMatchObject({ verdict: 'passed', modelCalls: 0 });
  const lastShown = model.requests.findLast(({ images }) => images.length > 0).images[0];
  // The planner may be shown a smaller copy.
  const fullSize = await sharp(lastShown).resize(1280).toBuffer();
  const echo = await sharp(fullSize).extract({ left: 110, top: 305, width: 250, height: 20 }).toBuffer();
  expect((await sharp(echo).stats()).channels[0].max).toBeLessThan(90);
  const field = await sharp(readFileSync(replayed.steps[0].actions[1].screenshot))
    .extract({ left: 14, top: 12, width: 100, height: 10 })
    .toBuffer();
  expect((await sharp(field).stats()).channels[0].max).toBeLessThan(90);
});

test('a secret that is also a word on the page does not get in the way', async () => {
  const site = await serve(
    `<h1>Site admin</h1><input type=password aria-label="Password"><button onclick="hit($('input').value)">Sign in as admin</button>`,
  );
  const project = projectWith(site.url, [
    'see: Site admin',
    '{ type: "${secret.PASSWORD}", into: Password }',
    'tap: Sign in as admin',
  ]);
  project.env = { PASSWORD: 'admin' };
  expect(await project.run()).toMatchObject({ verdict: 'passed' });
  expect(site.hits).toEqual(['admin']);
});
