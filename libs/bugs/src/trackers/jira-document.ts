// Atlassian Document Format. Its text nodes are plain, so nothing needs escaping, but none may be empty.

import { clip } from '@qa-agent/text/clip';
import type { News } from './tracker.ts';
import { factsOf, headingOf, newsTag, sightingInWords, stepsOf } from './wording.ts';

const longestDocument = 32_767;

const text = (plain: string): object => ({ type: 'text', text: plain || '-' });
const paragraph = (...content: object[]): object => ({ type: 'paragraph', content });
const labelled = (label: string, plain: string): object =>
  paragraph({ ...text(`${label}: `), marks: [{ type: 'strong' }] }, text(clip(plain, 1000)));
const heading = (plain: string): object => ({ type: 'heading', attrs: { level: 2 }, content: [text(plain)] });
const list = (type: string, items: string[]): object[] =>
  items.length > 0
    ? [{ type, content: items.map((item) => ({ type: 'listItem', content: [paragraph(text(item))] })) }]
    : [];

/** Drops parts from the end until it fits, but never the tag. */
function documentOf(parts: object[], news: News): object {
  const document = { type: 'doc', version: 1, content: [...parts, paragraph(text(newsTag(news)))] };
  return JSON.stringify(document).length > longestDocument ? documentOf(parts.slice(0, -1), news) : document;
}

export function bugAsDocument(news: News): object {
  const { bug } = news;
  const parts = [
    labelled('Expected', bug.expected),
    labelled('Observed', bug.observed),
    ...factsOf(bug).map(([label, fact]) => labelled(label, fact)),
    heading('Steps to reproduce'),
    ...list('orderedList', stepsOf(bug)),
    heading('A test that reproduces it'),
    { type: 'codeBlock', attrs: { language: 'yaml' }, content: [text(clip(bug.testFile, 8000))] },
  ];
  return documentOf(parts, news);
}

export function newsAsDocument(news: News, regression: boolean): object {
  const sightings = list('bulletList', news.sightings.map(sightingInWords));
  return documentOf([paragraph(text(headingOf(regression))), ...sightings], news);
}
