import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { commandGroups, optionNames, parseCommandLine, parseMention } from './manual/command-lines.ts';
import {
  anchorsIn,
  linksIn,
  pages,
  readPage,
  repository,
  shellLines,
  spansIn,
  tabledCommands,
} from './manual/pages.ts';
import { readExample } from './manual/yaml-examples.ts';

const exists = (path: string) => existsSync(join(repository, path));
const pathInRepository =
  /(?<![\w./-])(?:\.ci|charts|cli|deploy|docs|e2e|examples|libs|proto|scripts|services)\/[\w./-]*/g;
const usersOwnPaths = ['e2e/save-job.spec.ts'];
// Of the services, the benchmarks, the demo app and llama.cpp.
const otherOptions = [
  '--help',
  '--migrate',
  '--recipe',
  '--replays',
  '--held-out',
  '--learn',
  '--prove',
  '--against',
  '--design',
  '--fault',
  '--port',
  '--mmproj',
  '--image-min-tokens',
];

const examples = pages.flatMap(({ file, blocks }) =>
  blocks.filter(({ language }) => language === 'yaml').map(({ text }) => [file, text.split('\n')[0], text] as const),
);
const commandLines = pages.flatMap((page) =>
  shellLines(page).flatMap((line) => {
    const rest = /^(?:\w+=\S+ )*(?:npx qa-agent|qa-agent|node \S+\/qa-agent\.js)( .*)/.exec(line.trim())?.[1];
    return rest ? [[page.file, `qa-agent${rest}`] as const] : [];
  }),
);
const mentions = pages.flatMap((page) => {
  const spans = spansIn(page.prose).map((span) => span.replace(/^npx /, ''));
  const shortened = spans.filter((span) => commandGroups.some((group) => span.startsWith(`${group} `)));
  return [
    ...spans.filter((span) => span.startsWith('qa-agent ')),
    ...shortened.map((span) => `qa-agent ${span}`),
    ...tabledCommands(page),
  ].map((line) => [page.file, line] as const);
});

test.each(examples)('%s: the example "%s" is valid', (_file, _start, text) => readExample(text));

test.each(commandLines)('%s: %s parses', (_file, line) => parseCommandLine(line));

test.each(mentions)('%s: the mention of %s parses', (_file, line) => parseMention(line));

describe.each(pages)('$file', (page) => {
  const code = [...spansIn(page.prose), ...shellLines(page)];

  test('names only options and npm scripts that exist', () => {
    const options = code.filter((span) => span.startsWith('--')).flatMap((span) => span.match(/--[\w-]+/g) ?? []);
    expect(options.filter((name) => !optionNames.includes(name) && !otherOptions.includes(name))).toEqual([]);
    const scripts = code.flatMap((span) => span.match(/(?<=npm run (?:-s )?)\w[\w:-]*/g) ?? []);
    expect(scripts.filter((name) => !(name in manifest.scripts))).toEqual([]);
  });

  test('names only paths that exist', () => {
    const paths = code.flatMap((span) => span.match(pathInRepository) ?? []);
    expect(paths.filter((path) => !exists(path) && !usersOwnPaths.includes(path))).toEqual([]);
  });

  test('links only to files and headings that exist', () => {
    const broken = linksIn(page).filter((link) => {
      const [path, anchor] = link.split('#');
      const file = path ? join(dirname(page.file), path) : page.file;
      return !exists(file) || (anchor && !anchorsIn(readPage(file)).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

test('the README lists every page, and CONTRIBUTING.md every library', () => {
  const listed = [...linksIn(readPage('README.md')), ...spansIn(readPage('CONTRIBUTING.md').prose)];
  const libraries = globSync('libs/*/package.json', { cwd: repository }).map(dirname);
  expect(
    [...globSync('docs/*.md', { cwd: repository }), ...libraries].filter((path) => !listed.includes(path)),
  ).toEqual([]);
});

test('the pages that code and charts point to exist', () => {
  const sources = globSync('{charts,cli,deploy,e2e,libs,scripts,services}/**/*.{ts,tsx,py,sh,yaml,txt}', {
    cwd: repository,
    ignore: ['**/node_modules/**'],
  });
  const named = sources.flatMap(
    (file) => readFileSync(join(repository, file), 'utf8').match(/\bdocs\/[\w-]+\.md/g) ?? [],
  );
  expect(named).toContain('docs/kubernetes.md');
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

describe('these checks', () => {
  test('find what the manual shows', () => {
    expect(examples.length).toBeGreaterThan(15);
    expect(commandLines).toContainEqual(['README.md', 'qa-agent run']);
    expect(mentions).toContainEqual(['docs/cluster.md', 'qa-agent fleet rerun RUN']);
  });

  test.each([
    ['qa-agent run --frozzen', "unknown option '--frozzen'"],
    ['qa-agent run --junit', 'argument missing'],
    ['qa-agent run --frozen --accept', 'cannot be used with'],
    ['qa-agent init URL another', 'too many arguments'],
    ['qa-agent forget --step Open', 'missing required argument'],
    ['qa-agent suite lists', 'too many arguments'],
  ])('refuse %s', (line, problem) => {
    expect(() => parseCommandLine(line)).toThrow(problem);
    expect(() => parseMention(line)).toThrow(problem);
  });

  test.each([
    ['- tapp: Save', 'tapp'],
    ['steps: [{ see: Saved, inn: Jobs }]', 'inn'],
    ['inputs: [user, password]\nsteps: [{ tap: "${nobody}" }]', 'nobody'],
    ['target: { web: { url: "http://localhost" } }', 'target'],
    ['version: 1\nversion: 2', 'unique'],
  ])('refuse %j', (text, problem) => expect(readExample(text)).rejects.toThrow(problem));
});
