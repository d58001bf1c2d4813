// Reads a test that was written on the cluster as `qa-agent run` would, in a folder that holds nothing else.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import type { Draft } from '@qa-agent/api';
import type { StoredTests } from '@qa-agent/platform/database';
import { type Library, type TestPackage, TestPackageSchema } from '@qa-agent/proto';
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';
import { FileProblems, loadBundle, loadSettings, type Settings } from '@qa-agent/test-language';
import { checkUpload } from '../read-upload.ts';

const everySecretSet = new Proxy({}, { get: () => 'set on the cluster' });
const problemIn = (file: string, cause: string): FileProblems =>
  new FileProblems([{ file, line: 1, column: 1, cause }]);

function settingsOf(defaults: Settings, { targets, variants, budget, timeoutMs }: Library): Settings {
  return {
    ...defaults,
    targets: new Map(targets.map((target) => [target.name, target])),
    variants: JSON.parse(variants || '{}'),
    budget: budget ?? defaults.budget,
    timeoutMs: timeoutMs || defaults.timeoutMs,
  };
}

/** The draft that a stored test was made from. A repository's skills stay the library's. */
export function draftOf({ path, sources, upload }: TestPackage, keepsSkills: boolean): Draft {
  const { [path]: source = '', ...skills } = sources;
  const files = Object.entries(upload?.bundle?.files ?? {}).map(([name, key]) => [
    name,
    Buffer.from(upload?.contents[key] ?? []).toString('base64'),
  ]);
  const inside = files.filter(([name]) => !name?.split('/').includes('..'));
  return { path, source, skills: keepsSkills ? skills : {}, files: Object.fromEntries(inside) };
}

/** With the business checks that it names, as they were last pushed. The gateway compiles no code. */
export async function withPushedChecks(draft: Draft, tests: StoredTests): Promise<Draft> {
  if (!/\brun["']?\s*:/i.test(draft.source)) return draft;
  const named = [...(await tests.pushedChecks())].filter(([name]) =>
    draft.source.includes(basename(name, '.compiled.mjs')),
  );
  const files = named.map(([name, code]) => [name, Buffer.from(code).toString('base64')]);
  return { ...draft, files: { ...draft.files, ...Object.fromEntries(files) } };
}

/** Throws `FileProblems`. */
export async function compileTest(draft: Draft, library: Library): Promise<TestPackage> {
  const { path, source, skills = {}, files = {} } = draft;
  const sources = { ...skills, [path]: source };
  const contents: Record<string, Buffer> = {};
  const artifacts: ArtifactStore = {
    async put(content, extension): Promise<string> {
      const key = artifactKey(content, extension);
      contents[key] = Buffer.from(content);
      return key;
    },
    get: async (key) => contents[key] ?? Buffer.alloc(0),
  };

  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-test-'));
  try {
    const settings = settingsOf(await loadSettings({ folder, env: {} }), library);
    const attached = Object.entries(files).map(([name, base64]) => [name, Buffer.from(base64, 'base64')] as const);
    for (const [name, content] of [...attached, ...Object.entries({ ...library.skills, ...sources })]) {
      await mkdir(dirname(join(folder, name)), { recursive: true })
        .then(() => writeFile(join(folder, name), content))
        .catch(() => Promise.reject(problemIn(name, 'no file can have this path')));
    }
    const options = { folder, paths: [path], settings, artifacts, env: everySecretSet, confined: true };
    const bundle = await loadBundle(options);
    const foreign = Object.keys(bundle.files).find((name) => !Object.hasOwn(files, name));
    if (foreign) throw problemIn(path, `the file ${foreign} was not sent with the test`);
    const content = create(TestPackageSchema, { path, sources, upload: { bundle, contents } });
    checkUpload(content.upload);
    return content;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
