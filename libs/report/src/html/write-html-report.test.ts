import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { create, fromJsonString } from '@bufbuild/protobuf';
import { RunResultSchema, ScreenSchema } from '@qa-agent/proto';
import { createFileArtifacts, putMessage } from '@qa-agent/storage/artifacts';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tableCallback } from '../page-contract.ts';
import { failedTest, hostileTest, hostileText, sampleRun, sampleStep, sampleTest } from '../sample-results.ts';
import { writeHtmlReport } from './write-html-report.ts';

let folder: string;
let artifacts: ReturnType<typeof createFileArtifacts>;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'report-'));
  artifacts = createFileArtifacts(join(folder, 'artifacts'));
});
afterEach(() => rm(folder, { recursive: true }));

const write = async (...tests) => readFile(await writeHtmlReport(sampleRun(...tests), { folder, artifacts }), 'utf8');
const putTree = (elements) => putMessage(artifacts, ScreenSchema, create(ScreenSchema, { elements }));
const stepOn = (treeKey) => sampleStep({ actions: [{ before: { treeKey }, elementIndex: 0 }] });

test('results can be read with no script', async () => {
  const html = await write(failedTest());
  expect(html).toMatch(/<pre class="plain">1 failed\n.*failed: List saved jobs.*Observed: No saved jobs<\/pre>/s);
});

test("the policy allows the page's own script and style, and no network", async () => {
  const html = await write(sampleTest());
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(html)[1];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
  for (const tag of ['script', 'style']) {
    const content = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(html)[1];
    expect(policy).toContain(`${tag}-src 'sha256-${createHash('sha256').update(content).digest('base64')}'`);
  }
});

test('hostile text reaches the page whole, as data', async () => {
  const html = await write(hostileTest());
  expect(html).not.toMatch(/<img src=x|<!--/);
  const data = /<script type="application\/json"[^>]*>(.*?)<\/script>/s.exec(html)[1];
  expect(fromJsonString(RunResultSchema, data).tests[0].name).toBe(hostileText);
});

test('each distinct tree gets one script, and a lost one is passed over', async () => {
  const key = await putTree([{ role: 'button', name: hostileText }]);
  await write(sampleTest({ steps: [key, key, 'lost.json', `../${key}`].map(stepOn) }));
  expect(await readdir(join(folder, 'elements'))).toEqual([`${key}.js`]);
  expect((await readdir(folder)).sort()).toEqual(['artifacts', 'elements', 'report.html']);
  const callback = vi.fn();
  runInNewContext(await readFile(join(folder, 'elements', `${key}.js`), 'utf8'), { [tableCallback]: callback });
  expect(callback).toHaveBeenCalledWith(key, { rows: [[0, 'button', hostileText, '', '', '']], omitted: 0 });
});

test('200 steps on big screens make a small page', async () => {
  const key = await putTree(Array.from({ length: 2000 }, () => ({ role: 'link', name: 'Only in the tree' })));
  const html = await write(sampleTest({ steps: Array.from({ length: 200 }, () => stepOn(key)) }));
  expect(html).not.toContain('Only in the tree');
  expect(html.length).toBeLessThan(500_000);
});
