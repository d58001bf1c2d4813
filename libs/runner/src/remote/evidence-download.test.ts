import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EvidenceDownload } from './evidence-download.ts';

const [sound, late, lost] = [...'abc'].map((letter) => `${letter.repeat(32)}.jpg`);
const naming = (...keys) => JSON.stringify(keys.map((screenshotKey) => ({ screenshotKey })));

test('a file is fetched once, one that an outage cost is asked for again, and one that is gone is counted', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'qa-evidence-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  let refused = [late, lost];
  const open = vi.fn(async (_, { key }) => {
    if (refused.includes(key)) throw new Error('refused');
    return new Response('picture');
  });
  const download = new EvidenceDownload({ open }, folder);
  download.start(naming(sound, late));
  download.start(naming(sound));
  await expect.poll(() => readdir(folder)).toEqual([sound]);

  refused = [lost];
  expect(await download.finish(naming(sound, late, lost))).toBe(1);
  expect((await readdir(folder)).sort()).toEqual([sound, late]);
  expect(open).toHaveBeenCalledTimes(4);
});
