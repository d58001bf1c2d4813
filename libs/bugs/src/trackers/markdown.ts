// A bug as Markdown, in which nothing from a page or a model can format, link or notify.

import type { Attachment, Sighting } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { clip } from '@qa-agent/text/clip';
import type { News } from './tracker.ts';
import { factsOf, headingOf, newsTag, oneLine, sightingInWords, stepsOf } from './wording.ts';

const longestTestFile = 12_000;
const longestLog = 2500;

/** A backslash does not stop a mention or a reference, and an invisible joiner does. */
export const escapeMarkdown = (text: string): string =>
  oneLine(text)
    .replace(/[\\`*[\]<>|~&$]|(?<![a-z\d])_|_(?![a-z\d])|^[#+-]/gi, '\\$&')
    .replace(/[@#](?=\w)/g, '$&\u2060');

function fenced(text: string, language: string): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

export const marker = (tag: string): string => `<!-- ${tag} -->`;

const listOf = (sightings: Sighting[]): string =>
  sightings.map((sighting) => `- ${escapeMarkdown(sightingInWords(sighting))}`).join('\n');

export function newsAsMarkdown(news: News, regression: boolean): string {
  return `${marker(newsTag(news))}\n**${headingOf(regression)}**\n\n${listOf(news.sightings)}\n`;
}

/** `linkTo` answers undefined where evidence is not served. */
export async function bugAsMarkdown(
  { bug, sightings }: News,
  artifacts: ArtifactStore,
  linkTo: (attachment: Attachment) => string | undefined,
): Promise<string> {
  const text = (plain: string, most: number): string => escapeMarkdown(clip(plain, most));
  const evidence = bug.attachments.map((attachment) => {
    const [link, caption] = [linkTo(attachment), text(attachment.caption, 200)];
    if (!link) return `- ${caption}: \`${attachment.key}\` in the run's artifacts`;
    return attachment.name.endsWith('.jpg') ? `\n${caption}\n\n![${caption}](${link})\n` : `- [${caption}](${link})`;
  });
  const logs: string[] = [];
  for (const { name, key, caption } of bug.attachments) {
    if (!name.endsWith('.log')) continue;
    const log = (await artifacts.get(key)).toString();
    // A crash report starts with what matters, and the other logs end with it.
    const part =
      name === 'crash.log' || log.length <= longestLog ? clip(log, longestLog) : `…${log.slice(-longestLog)}`;
    logs.push(`## ${caption}`, fenced(part, 'text'));
  }
  return `${[
    `**Expected:** ${text(bug.expected, 1000)}`,
    `**Observed:** ${text(bug.observed, 1000)}`,
    factsOf(bug)
      .map(([label, fact]) => `- **${label}:** ${text(fact, 300)}`)
      .join('\n'),
    '## Steps to reproduce',
    stepsOf(bug)
      .map((step, position) => `${position + 1}. ${escapeMarkdown(step)}`)
      .join('\n'),
    '## Evidence',
    evidence
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    '## A test that reproduces it',
    fenced(clip(bug.testFile, longestTestFile), 'yaml'),
    ...logs,
    '## Sightings',
    listOf(sightings),
  ].join('\n\n')}\n`;
}
