import { createPhones } from '@qa-agent/devices/phone';
import { exploreApp } from '@qa-agent/runner/explore';
import { expect, test } from 'vitest';
import { serve } from '../harness/site.ts';
import { JobsApp } from './rig/jobs-app.ts';
import { PhoneProject, plugIn } from './rig/phone-project.ts';

test("an app is explored from its test's screens, if a gateway can hold its writes back", async () => {
  const site = await serve({ '/api/news': (_, response) => void response.end('real news') });
  const app = Object.assign(new JobsApp('ios'), { crashesOnSave: true });
  const phone = await plugIn('ios', app);
  const explore = (settings: object) =>
    exploreApp({
      ...new PhoneProject('ios', [phone], ['tap: My list', 'see: Saved jobs'], settings),
      ...{ actions: 8, devices: createPhones({}), stream: { write: () => undefined } },
      interruption: new AbortController().signal,
    });
  await expect(explore({})).rejects.toThrow('give its phone a `gateway`');

  const { result, map, known } = await explore({ gateway: { upstream: `${site.url}/api`, argument: 'API_URL' } });
  expect(map.screens.map(({ route }) => route)).toEqual(expect.arrayContaining(['Jobs', 'Saved jobs']));
  expect(known.controls.find(({ words }) => words.includes('My list'))).toMatchObject({ touchedBy: ['test'] });
  expect(known.controls.filter(({ words }) => words.startsWith('button "Save"'))).toHaveLength(1);
  expect(result.tests[0].bugs.map(({ title }) => title)).toEqual([expect.stringContaining('The app crashes')]);
});
