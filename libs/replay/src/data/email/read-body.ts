// Reads an email as its recipient sees it: its words, and its links.
import { unescape as decode } from 'node:querystring';
import { containsWords, quote } from '@qa-agent/screen';
import { escapeRegExp } from '@qa-agent/text/templates';
import type { Body } from './mailpit.ts';

export interface Link {
  /** Empty if it leads to no web page, as when a template has lost its address. */
  url: string;
  /** Its own text in HTML. In plain text, the words that lead up to it. */
  words: string;
}

export interface Letter {
  text: string;
  links: Link[];
}

const unshownTags = new Set(['head', 'style', 'script', 'template']);
const inlineTags = new Set(['a', 'b', 'i', 'u', 'em', 'strong', 'span', 'font', 'code', 'small']);

function linksInText(text: string): Link[] {
  let from = 0;
  return [...text.matchAll(/https?:\/\/[^\s<>"]+/gi)].map(({ 0: found, index }) => {
    // Plain mail is wrapped, so a line goes on in the next unless a sentence ends or begins there.
    const lines = text.slice(from, index).split(/(?<=[.:!?]\r?)\n|\n(?!\p{Ll})/u);
    from = index + found.length;
    return { url: found.replace(/[.,;:!?)\]']{1,5}$/, ''), words: lines.findLast((line) => /\p{L}/u.test(line)) ?? '' };
  });
}

export async function readBody({ text, html }: Body): Promise<Letter> {
  if (!html.trim()) return { text, links: linksInText(text) };
  const { Parser } = await import('htmlparser2');
  const [parts, links]: [string[], Link[]] = [[], []];
  let [hiddenDepth, open]: [number, Link | undefined] = [0, undefined];
  const add = (words: string): void => {
    if (hiddenDepth > 0) return;
    parts.push(words);
    if (open) open.words += words;
  };
  const parser = new Parser({
    onopentag(name, { href = '', alt = '', style = '' }): void {
      if (hiddenDepth > 0 || unshownTags.has(name) || /display\s*:\s*none/i.test(style)) hiddenDepth += 1;
      if (!inlineTags.has(name)) add(` ${alt} `);
      if (name !== 'a' || hiddenDepth > 0 || /^(mailto|tel|sms):/i.test(href.trim())) return;
      open = { url: /^https?:/i.test(href.trim()) ? href.trim() : '', words: '' };
      links.push(open);
    },
    ontext: add,
    onclosetag(name): void {
      if (!inlineTags.has(name)) add(' ');
      hiddenDepth = Math.max(0, hiddenDepth - 1);
      if (name === 'a') open = undefined;
    },
  });
  parser.end(html);
  const shown = parts.join('').replace(/\s+/g, ' ').trim();
  return { text: shown, links: links.some(({ url }) => url) ? links : [...links, ...linksInText(shown)] };
}

export type Chosen = { url: string } | { url?: undefined; why: string; isAmbiguous: boolean };

/** As whole words, so that `accept` is not in "/acceptable-use". */
function isInAddress(url: string, wanted: string): boolean {
  const [before, after] = [/^\p{L}/u.test(wanted) ? '(?<!\\p{L})' : '', /\p{L}$/u.test(wanted) ? '(?!\\p{L})' : ''];
  const part = new RegExp(before + escapeRegExp(wanted) + after, 'iu');
  return part.test(url) || part.test(decode(url));
}

/** By its words before its address. It never guesses among several. */
export function chooseLink(all: Link[], wanted: string): Chosen {
  const links = all.filter(({ url, words }) => url || words.trim());
  const named = links.filter(({ words }) => !wanted || containsWords(words, wanted));
  const fitting = named.length > 0 ? named : links.filter(({ url }) => isInAddress(url, wanted));
  const [url, another] = new Set(fitting.map((link) => link.url));
  if (url && another === undefined) return { url };
  if (url === '' && another === undefined)
    return { why: `has a link${wanted && ` ${quote(wanted)}`} that leads to no web page`, isAmbiguous: false };
  // An address may hold a token, so a link is told by its words alone.
  const told = (url !== undefined ? fitting : links).map(({ words }) =>
    quote(words.replace(/https?:\S+/gi, '…').trim(), 40),
  );
  const [which, list] = [wanted && ` ${quote(wanted)}`, [...new Set(told)].slice(0, 10).join(', ')];
  return url !== undefined
    ? { why: `has several links${which}: ${list}; say which under "follow"`, isAmbiguous: true }
    : { why: `has no link${which}${list && `, only ${list}`}`, isAmbiguous: false };
}
