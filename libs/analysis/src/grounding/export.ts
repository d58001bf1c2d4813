import { existsSync, readdirSync } from 'node:fs';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COORDINATE_FAMILIES, type CoordinateFamily } from '@qa-agent/models';
import { lessonFor } from '@qa-agent/models/grounding';
import type { GoldenCase } from '@qa-agent/proto';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import type { CaseSource } from '../golden/dataset.ts';
import { filterCases } from '../golden/filter.ts';
import { DatasetProblem } from '../golden/problem.ts';
import { type GroundingExample, groundingExamples, splitByApp } from './examples.ts';
import { trainingFormats } from './training-formats.ts';

export interface ExportOptions {
  sources: string[];
  to: string;
  format: keyof typeof trainingFormats;
  coordinates: string;
  holdOut?: string[];
  tag?: string[];
}

type OpenSource = (name: string) => Promise<CaseSource>;

interface Gathered {
  cases: GoldenCase[];
  /** Where each screenshot is, by its key. */
  stores: Map<string, ArtifactStore>;
}

const exportFormat = 1;

async function gather(options: ExportOptions, open: OpenSource): Promise<Gathered> {
  const gathered: Gathered = { cases: [], stores: new Map() };
  for (const name of options.sources) {
    const source = await open(name);
    const cases = filterCases(await source.cases(), { tags: options.tag });
    gathered.cases.push(...cases);
    for (const { screen } of cases.flatMap(({ tasks }) => tasks).flatMap(({ actions }) => actions))
      gathered.stores.set(screen?.screenshotKey ?? '', source.artifacts);
  }
  return gathered;
}

/** SPLIT.jsonl is for the trainer. SPLIT-items.jsonl has the screenshots and boxes as they were, for scoring. */
async function writeSplit(
  { to, format }: ExportOptions,
  family: CoordinateFamily,
  stores: Gathered['stores'],
  [split, examples]: [string, GroundingExample[]],
): Promise<void> {
  const images = createFileArtifacts(join(to, 'images'));
  const [rows, items] = [join(to, `${split}.jsonl`), join(to, `${split}-items.jsonl`)];
  for (const file of [rows, items]) await writeFile(file, '');
  for (const { app, screen, instruction, box } of examples) {
    const { width, height, screenshotKey } = screen;
    const screenshot = await (stores.get(screenshotKey) as ArtifactStore).get(screenshotKey);
    const [left, top, right, bottom] = box;
    const lesson = await lessonFor(family, screenshot, instruction, [
      { across: left / width, down: top / height },
      { across: right / width, down: bottom / height },
    ]);
    const row = trainingFormats[format].row(lesson, `images/${await images.put(lesson.jpeg, 'jpg')}`);
    const item = {
      image: `images/${await images.put(screenshot, 'jpg')}`,
      size: [width, height],
      instruction,
      box,
      set: app,
    };
    await appendFile(rows, `${JSON.stringify(row)}\n`);
    await appendFile(items, `${JSON.stringify(item)}\n`);
  }
}

export async function exportGrounding(
  options: ExportOptions,
  open: OpenSource,
): Promise<{ split: string; examples: number; apps: string[] }[]> {
  const { to, format } = options;
  const family = COORDINATE_FAMILIES.find((name) => name === options.coordinates.toLowerCase());
  if (!family) throw new DatasetProblem(`--coordinates must be one of ${COORDINATE_FAMILIES.join(', ')}`);
  if (existsSync(to) && readdirSync(to).length > 0) throw new DatasetProblem(`${to} is not empty`);
  const { cases, stores } = await gather(options, open);
  const examples = groundingExamples(cases);
  if (examples.length === 0) throw new DatasetProblem('there is no confirmed action on an element to export');
  const splits = Object.entries(splitByApp(examples, options.holdOut));

  await mkdir(to, { recursive: true });
  for (const split of splits) await writeSplit(options, family, stores, split);
  const contents = splits.map(([split, some]) => ({
    split,
    examples: some.length,
    apps: [...new Set(some.map(({ app }) => app))],
  }));
  const manifest = { version: exportFormat, format, coordinates: family, splits: contents };
  for (const [name, content] of Object.entries({ ...trainingFormats[format].files, 'export.json': manifest }))
    await writeFile(join(to, name), `${JSON.stringify(content, null, 2)}\n`);
  return contents;
}
