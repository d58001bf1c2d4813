// The manual's pages, taken apart into their blocks, code spans, links and headings.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

export const repository = fileURLToPath(new URL('../../..', import.meta.url));

export interface Page {
  file: string;
  blocks: { language: string; text: string }[];
  /** All but the fenced blocks. */
  prose: string;
}

const fenced = /^ *```(\w*)\n([\s\S]*?)^ *```$/gm;

export function readPage(file: string): Page {
  const text = readFileSync(join(repository, file), 'utf8');
  const blocks = [...text.matchAll(fenced)].map(([, language = '', text = '']) => ({ language, text }));
  return { file, blocks, prose: text.replace(fenced, '') };
}

export const pages: Page[] = globSync(['*.md', 'docs/*.md', 'examples/README.md', 'skills/**/*.md'], {
  cwd: repository,
})
  .sort()
  .map(readPage);

export function spansIn(prose: string): string[] {
  return [...prose.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span.replace(/\s+/g, ' '));
}

/** A table that is headed by a command lists its subcommands or options in the first column. */
export function tabledCommands({ prose }: Page): string[] {
  const tables = prose.matchAll(/^\| `(qa-agent [^`]+)`.*\n\|[-| ]+\n((?:\|.*\n)+)/gm);
  return [...tables].flatMap(([, command, rows = '']) =>
    rows.split('\n').flatMap((row) => spansIn(row.split('|')[1] ?? '').map((rest) => `${command} ${rest}`)),
  );
}

export function shellLines({ blocks }: Page): string[] {
  return blocks
    .filter(({ language }) => language === 'sh')
    .flatMap(({ text }) => text.replaceAll('\\\n', '').split('\n'));
}

export function linksIn({ prose }: Page): string[] {
  return [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link = '']) => link).filter((link) => !/^https?:/.test(link));
}

/** As GitHub makes them. */
export function anchorsIn({ prose }: Page): string[] {
  return [...prose.matchAll(/^#+ (.+)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}
