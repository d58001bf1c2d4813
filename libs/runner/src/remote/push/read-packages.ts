// Splits a folder's tests into one package for each file.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, toJsonString } from '@bufbuild/protobuf';
import {
  type Bundle,
  type Library,
  LibrarySchema,
  type Skill,
  type Test,
  type TestPackage,
  TestPackageSchema,
} from '@qa-agent/proto';
import { loadBundle } from '@qa-agent/test-language';
import { sha256 } from '@qa-agent/text/digest';
import { glob } from 'tinyglobby';
import { BadInput } from '../../bad-input.ts';
import { modulesOf, reachedBy } from '../../reached-steps.ts';
import { prepareUpload } from '../prepare-upload.ts';
import { blobsOf } from './checkout.ts';
import { libraryCatalogues } from './library-catalogues.ts';

const compiledSuffix = /\.compiled\.mjs$/;

export const textOf = (folder: string, path: string): string =>
  readFileSync(join(folder, path), 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');

function needsOf(tests: Test[], { skills }: Bundle): { used: Record<string, Skill>; files: string[] } {
  const reached = reachedBy(tests, skills);
  const attached = tests.flatMap(({ files, row }) => (row?.file ? [...files, row.file] : files));
  return {
    used: Object.fromEntries(reached.skills.map((skill) => [skill.name, skill])),
    files: [...new Set([...attached, ...modulesOf(reached.steps)])],
  };
}

export async function readPackages(folder: string): Promise<{ packages: TestPackage[]; library: Library }> {
  const { bundle, contents, settings, targets, variants } = await prepareUpload({
    folder,
    paths: [],
    env: process.env,
    load: (options) => loadBundle({ ...options, catalogues: false }),
  });
  const byFile = new Map<string, Test[]>();
  for (const test of bundle.tests) {
    const path = test.location?.file ?? '';
    if (path.startsWith('../')) throw new BadInput(`${path} is outside this folder`);
    byFile.set(path, [...(byFile.get(path) ?? []), test]);
  }

  const settingsFiles = ['qa-agent.yaml', 'qa-agent.yml'].filter((name) => existsSync(join(folder, name)));
  const made = [...byFile].map(([path, tests]) => {
    const { used, files } = needsOf(tests, bundle);
    const texts = [path, ...Object.values(used).flatMap(({ steps }) => steps[0]?.location?.file ?? [])];
    const keys = files.map((name) => [name, bundle.files[name] ?? ''] as const);
    const content = create(TestPackageSchema, {
      path,
      sources: Object.fromEntries(texts.map((name) => [name, textOf(folder, name)])),
      upload: {
        bundle: { tests, skills: used, files: Object.fromEntries(keys) },
        contents: Object.fromEntries(keys.map(([, key]) => [key, contents[key] ?? Buffer.alloc(0)])),
      },
    });
    content.digest = sha256(toJsonString(TestPackageSchema, content));
    return {
      content,
      madeFrom: [...texts, ...files.map((name) => name.replace(compiledSuffix, '')), ...settingsFiles],
    };
  });
  const blobs = blobsOf(folder, [...new Set(made.flatMap(({ madeFrom }) => madeFrom))]);
  for (const { content, madeFrom } of made)
    content.blobs = Object.fromEntries(madeFrom.map((name) => [name, blobs.get(name) ?? '']));

  const ignore = ['**/._*', '**/node_modules/**', '**/.qa-agent/**', '**/.git/**'];
  const skills = await glob('**/*.skill.{yaml,yml}', { cwd: folder, dot: true, caseSensitiveMatch: false, ignore });
  const library = create(LibrarySchema, {
    targets,
    skills: Object.fromEntries(skills.map((path) => [path, textOf(folder, path)])),
    variants: JSON.stringify(variants),
    budget: settings.budget,
    timeoutMs: settings.timeoutMs,
    catalogues: await libraryCatalogues(folder, targets, bundle.tests, Object.keys(variants.locales ?? {})),
  });
  return { packages: made.map(({ content }) => content), library };
}
