import { extname, resolve } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Bundle, BundleSchema, type Skill, type Test } from '@qa-agent/proto';
import { type ArtifactStore, catalogueExtension } from '@qa-agent/storage/artifacts';
import { whyUnknownTarget } from './choose-target.ts';
import { compileChecks } from './compile-checks.ts';
import { variableName } from './fields.ts';
import { findTests } from './find-tests.ts';
import { limits } from './limits.ts';
import { type Place, ProblemList, startOf } from './problems.ts';
import { projectPath, readBounded } from './project-files.ts';
import { type LoadedTest, readTest } from './read-test.ts';
import type { LoadedSkill, Project, Script } from './script.ts';
import type { Environment, Settings } from './settings.ts';
import { SkillLibrary } from './skill-library.ts';
import { packCatalogues } from './translations.ts';
import { isPageUrl, pageUrlRule } from './urls.ts';

export interface TestFilter {
  /** A test needs any one of them. */
  tags?: string[];
  /** A part of the test's name, in any letter case. */
  name?: string;
  /** Values, such as a locale and a persona, that a variant must all have. */
  variant?: string[];
}

export interface BundleOptions {
  folder: string;
  /** Files and folders. None means the working folder. */
  paths: string[];
  settings: Settings;
  artifacts: ArtifactStore;
  env: Environment;
  filter?: TestFilter;
  /** Overrides every test's target. */
  target?: string;
  /** Replaces every test's base URL. */
  url?: string;
  /** Values that win over every test's own. They are plain text. */
  vars?: Record<string, string>;
  /** For tests that a server is sent: they may name no file outside `folder`, and no business check. */
  confined?: boolean;
  /** false for tests that a cluster is to store. It has their catalogues apart, and adds them to each run. */
  catalogues?: boolean;
}

function matches(test: Test, { tags = [], name = '' }: TestFilter): boolean {
  const own = test.tags.map((tag) => tag.toLowerCase());
  const tagged = tags.length === 0 || tags.some((tag) => own.includes(tag.toLowerCase()));
  return tagged && test.name.toLowerCase().includes(name.toLowerCase());
}

function hasVariant(test: Test, { variant = [] }: TestFilter): boolean {
  return variant.every((value) => ` ${test.variant} `.toLowerCase().includes(` ${value.toLowerCase()} `));
}

function whyNoMatch({ tags = [], name, variant = [] }: TestFilter): string {
  const wanted = [
    tags.length > 0 && `the tag ${tags.join(' or ')}`,
    name && `"${name}" in its name`,
    variant.length > 0 && `the variant ${variant.join(' ')}`,
  ];
  return `no test has ${wanted.filter(Boolean).join(' and ')}`;
}

function checkFlags({ settings: { targets }, target, url, vars = {} }: BundleOptions, problems: ProblemList): void {
  for (const name of Object.keys(vars))
    for (const { message } of variableName.safeParse(name).error?.issues ?? [])
      problems.add(startOf('--var'), `"${name}" ${message}`);
  if (target !== undefined && !targets.has(target))
    problems.add(startOf('--target'), whyUnknownTarget(target, targets));
  if (url !== undefined && !isPageUrl(url)) problems.add(startOf('--url'), `the URL ${pageUrlRule}`);
}

function checkNames(tests: LoadedTest[], problems: ProblemList): void {
  const files = new Map<string, string>();
  for (const { test, namePlace } of tests.filter(({ script }) => script.hasMemory)) {
    const other = files.get(test.name);
    if (other) problems.add(namePlace, `${other} is also named "${test.name}", and memory is kept by name; rename one`);
    else files.set(test.name, namePlace.file);
  }
}

function checkSecrets(scripts: Script[], { env, settings }: BundleOptions, problems: ProblemList): void {
  for (const [name, place] of scripts.flatMap(({ scope }) => [...scope.secrets])) {
    const value = settings.secrets.get(name) ?? env[name];
    if (typeof value === 'string' && value !== '') continue;
    problems.add(
      place,
      `the secret ${name} is ${value === '' ? 'empty' : 'not set'}; set the environment variable ${name}`,
    );
  }
}

function collectSkills(scripts: Script[], { folder, problems }: Project): Record<string, Skill> {
  const byName = new Map<string, LoadedSkill>();
  for (const [loaded, place] of scripts.flatMap(({ skills }) => [...skills])) {
    const first = byName.get(loaded.skill.name) ?? loaded;
    byName.set(loaded.skill.name, first);
    if (first === loaded) continue;
    const files = [first, loaded].map(({ script }) => projectPath(folder, script.path)).join(' and ');
    problems.add(place, `two skills in this run are named "${loaded.skill.name}": ${files}; rename one`);
  }
  return Object.fromEntries([...byName].map(([name, { skill }]) => [name, skill]));
}

/** A CSV file goes with its test, which a cluster may have to read again. */
function tablesOf(tests: LoadedTest[]): [string, Place][] {
  return tests.flatMap(({ test: { row }, namePlace }): [string, Place][] => (row?.file ? [[row.file, namePlace]] : []));
}

function readFiles(names: [string, Place][], { folder, problems }: Project): Map<string, Buffer> {
  const contents = new Map<string, Buffer>();
  for (const [name, place] of names) {
    if (contents.has(name)) continue;
    const read = readBounded(resolve(folder, name), limits.uploadBytes);
    if ('refusal' in read) problems.add(place, `the file ${name} ${read.refusal}`);
    else contents.set(name, read.bytes);
  }
  return contents;
}

async function storeFiles(contents: Map<string, Buffer>, artifacts: ArtifactStore): Promise<Record<string, string>> {
  const keys: [string, string][] = [];
  for (const [name, bytes] of contents) {
    const extension = /^\.([a-z\d]{1,10})$/.exec(extname(name).toLowerCase())?.[1] ?? 'bin';
    keys.push([name, await artifacts.put(bytes, extension)]);
  }
  return Object.fromEntries(keys);
}

/** Reads tests with their skills and files. Throws `FileProblems` before anything is stored. */
export async function loadBundle(options: BundleOptions): Promise<Bundle> {
  const { settings, filter = {}, target, url, vars, confined } = options;
  const folder = resolve(options.folder);
  const paths = options.paths.length > 0 ? options.paths : ['.'];
  const problems = new ProblemList();
  checkFlags(options, problems);
  problems.throwIfAny();

  const library = new SkillLibrary();
  const project: Project = {
    folder,
    problems,
    confined,
    timeoutMs: settings.timeoutMs,
    findSkill: library.find.bind(library),
  };
  const selected = (await findTests(folder, paths, problems))
    .flatMap((path) => readTest(path, project, { targets: settings.targets, target, url, vars }, settings) ?? [])
    .filter(({ test, variants }) => matches(test, filter) && variants.some((varied) => hasVariant(varied, filter)));
  if (selected.length === 0) {
    problems.throwIfAny();
    problems.add(startOf(paths[0] ?? '.'), whyNoMatch(filter));
  }

  const scriptsOf = (tests: LoadedTest[]): Script[] => [...new Set(tests.flatMap(({ script }) => script.withSkills()))];
  const scripts = scriptsOf(selected);
  checkNames(selected, problems);
  checkSecrets(scriptsOf(selected.filter(({ test }) => !test.skip)), options, problems);
  const skills = collectSkills(scripts, project);
  const attached = [...scripts.flatMap(({ files }) => [...files]), ...tablesOf(selected)];
  const contents = new Map([...readFiles(attached, project), ...(await compileChecks(scripts, project))]);
  problems.throwIfAny();

  const tests = selected.flatMap(({ variants }) => variants.filter((test) => hasVariant(test, filter)));
  const translated = confined || options.catalogues === false ? [] : tests.filter(({ skip }) => !skip);
  const catalogues = await packCatalogues(
    folder,
    translated.flatMap((test) => test.target ?? []),
  );
  const files = await storeFiles(contents, options.artifacts);
  for (const [name, bytes] of catalogues) files[name] = await options.artifacts.put(bytes, catalogueExtension);
  return create(BundleSchema, { tests, skills, files });
}
