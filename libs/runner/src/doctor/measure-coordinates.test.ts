import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { measuredFile } from '@qa-agent/models';
import { configuredGrounding } from '@qa-agent/models/grounding';
import { startScriptedEndpoint } from '@qa-agent/models/scripted-endpoint';
import { Affordance, GroundingService, Grouping, ScreenSchema, Visibility } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { loadSettings } from '@qa-agent/test-language';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { createScratchArtifacts } from '../scratch-artifacts.ts';
import { examineGrounding } from './measure-coordinates.ts';

const [width, height] = [1280, 720];
const targets = [
  ['Settings', 'Top', 280, 28],
  ['Delete', 'Maple Studio', 600, 340],
  ['Send reminder', 'Tidewater Books', 470, 410],
] as const;
const elements = targets.flatMap(([name, row, x, y], at) => [
  { parent: 0, role: 'row', grouping: Grouping.ITEM },
  { parent: at * 3 + 1, role: 'text', text: row },
  {
    parent: at * 3 + 1,
    role: 'button',
    name,
    accepts: [Affordance.TAPPABLE],
    bounds: { x: x - 30, y: y - 10, width: 60, height: 20 },
  },
]);
const screen = create(ScreenSchema, {
  elements: [{ parent: -1 }, ...elements].map((element) => ({ ...element, visibility: Visibility.IN_VIEW })),
});

/** A project whose model points rightly in its own way, given the point as fractions. */
async function projectWith(say: (across: number, down: number) => string) {
  const { url, requests, close } = await startScriptedEndpoint(({ text }) => {
    const [, , x, y] = targets.find(([name]) => text.includes(name));
    return say(x / width, y / height);
  });
  const folder = mkdtempSync(join(tmpdir(), 'qa-measure-'));
  onTestFinished(() => close().then(() => rmSync(folder, { recursive: true })));
  const project = { folder, env: { QA_AGENT_MODEL: 'new:7b', OPENAI_BASE_URL: url } };
  const artifacts = createScratchArtifacts();
  const blank = await sharp({ create: { width, height, channels: 3, background: 'white' } })
    .jpeg()
    .toBuffer();
  const ref = { width, height, screenshotKey: await artifacts.put(blank, 'jpg') };
  const examine = async () => {
    const { models } = await loadSettings(project);
    const backends = {
      artifacts,
      grounding: connectInProcess(GroundingService, configuredGrounding(models, artifacts)),
    };
    const context = { signal: new AbortController().signal };
    return examineGrounding(models.grounding, { backends, ref, screen, context }, project);
  };
  return { folder, requests, examine };
}

const inThousandths = (x, y) => JSON.stringify({ x: Math.round(x * 1000), y: Math.round(y * 1000) });

test.each([
  ['thousandths', inThousandths],
  ['thousandths-yx', (x, y) => `[{"box_2d": [${[y, x, y, x].map((at) => Math.round(at * 1000))}]}]`],
  ['pixels-in-text', (x, y) => `click(${Math.round(x * width)}, ${Math.round(y * height)})`],
  ['hundredths', (x, y) => `<point x="${(x * 100).toFixed(1)}" y="${(y * 100).toFixed(1)}">`],
  ['fractions', (x, y) => `[${x.toFixed(3)}, ${y.toFixed(3)}]`],
])('an unknown model is measured as %s, and used so from then on', async (family, say) => {
  const { folder, requests, examine } = await projectWith(say);
  expect(await examine()).toMatchObject({ result: 'fit', right: 3 });
  expect(readFileSync(join(folder, measuredFile), 'utf8')).toBe(`new:7b: ${family}\n`);
  requests.length = 0;
  expect(await examine()).toMatchObject({ result: 'fit', notes: [`its coordinates are ${family}`] });
  expect(requests).toHaveLength(3);
});

test('a wrong setting is named, and still wins', async () => {
  const { folder, examine } = await projectWith(inThousandths);
  writeFileSync(join(folder, 'qa-agent.yaml'), 'models: { grounding: { coordinates: pixels } }');
  const notes = [expect.stringMatching(/says pixels; set .*coordinates: thousandths$/)];
  expect(await examine()).toMatchObject({ result: 'unfit', notes });
});

test('a model that hits one target by chance gets no family', async () => {
  const { folder, examine } = await projectWith(() => inThousandths(280 / width, 28 / height));
  expect((await examine()).notes.at(-1)).toContain('no other coordinates fit');
  expect(() => readFileSync(join(folder, measuredFile))).toThrow('ENOENT');
});
