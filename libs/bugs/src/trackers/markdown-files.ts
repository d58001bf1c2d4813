import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bug } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { bugAsMarkdown, escapeMarkdown, marker, newsAsMarkdown } from './markdown.ts';
import type { Filed, News, Tracker } from './tracker.ts';
import { isAfter, newsTag } from './wording.ts';

const closed = /^(---\r?\nstatus:) *(?:closed|fixed)\b/i;

async function save(path: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  await writeAtomically(path, text);
}

/** One folder a bug, with report.md and its evidence. A person closes a bug by setting `status: closed` in the report. */
export function createMarkdownFiles(folder: string, artifacts: ArtifactStore): Tracker {
  const pathOf = ({ id }: Pick<Bug, 'id'>): string => resolve(folder, id, 'report.md');
  const filed = (bug: Bug): Filed => ({ reference: bug.id, url: pathToFileURL(pathOf(bug)).href });

  async function create(news: News): Promise<Filed> {
    const { bug } = news;
    const home = dirname(pathOf(bug));
    await mkdir(home, { recursive: true });
    // The copy of the test must not be picked up by a run of the whole project.
    const fileOf = (name: string): string => basename(name).replace('.qa.yaml', '.yaml');
    for (const { name, key } of bug.attachments) await writeFile(join(home, fileOf(name)), await artifacts.get(key));
    const body = await bugAsMarkdown(news, artifacts, ({ name }) => fileOf(name));
    const head = `---\nstatus: open\n---\n${marker(newsTag(news))}\n\n# ${escapeMarkdown(bug.title)}`;
    await save(pathOf(bug), `${head}\n\n${body}`);
    return filed(bug);
  }

  return {
    name: 'markdown',
    owners: [],
    find: async (bug) => (existsSync(pathOf(bug)) ? filed(bug) : undefined),
    create,
    async closedAtMs({ reference }): Promise<number | undefined> {
      const path = pathOf({ id: reference });
      return existsSync(path) && closed.test(await readFile(path, 'utf8')) ? (await stat(path)).mtimeMs : undefined;
    },
    async update(_, news): Promise<{ regression: boolean }> {
      const path = pathOf(news.bug);
      if (!existsSync(path)) await create(news);
      const report = await readFile(path, 'utf8');
      if (report.includes(marker(newsTag(news)))) return { regression: false };
      const reopens = closed.test(report) && isAfter(news, (await stat(path)).mtime.toISOString());
      const addition = newsAsMarkdown(news, reopens || news.regression);
      await save(path, `${reopens ? report.replace(closed, '$1 open') : report}\n${addition}`);
      return { regression: reopens };
    },
  };
}
