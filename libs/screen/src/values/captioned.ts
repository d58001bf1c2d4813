// Finds what a caption stands for: "Total" for "$30" beside it, "items left" for the 3 of "3 items left".
import { Grouping, type Screen } from '@qa-agent/proto';
import { isJustBelow } from '../captions.ts';
import { bareLabel, sameLabel } from '../text.ts';
import { ancestorsOf, elementAt, endOf, isControl, nearest, onOneLine } from '../tree.ts';
import { hasDigit, sameStem, type Word, wordsOf } from '../words.ts';
import { periodIn } from './dates.ts';
import { figuresIn, isFigure, tidy, withoutFigures } from './figures.ts';
import { withoutOldPrices } from './old-prices.ts';
import type { Part } from './parts.ts';
import { styleOf } from './style.ts';

export interface Shown {
  text: string;
  at: number;
  /** It is only what comes next to the caption, and may be another thing altogether. */
  isBeside?: boolean;
  /** With what may be more of it, as in "Tags: a · b". */
  longer?: string;
}

type Cut = Pick<Shown, 'text' | 'longer'>;

export interface Captioned {
  caption: Part;
  /** The likeliest first. None if the caption stands alone. */
  values: Shown[];
}

/** Stands for the value inside a caption, as in "of {} results". */
const gap = '{}';
const longestText = 300;
// Catalan has the dot inside words.
const separator = /[|•]|(?<!l)·|·(?!l)/i;

const letterWords = (text: string): Word[] =>
  wordsOf(text).flatMap((one) => (hasDigit(one.word) ? [] : { ...one, word: one.word.toLowerCase() }));

/** Beside a number, "item" and "items" are one word. */
function areSame(words: Word[], sought: Word[], isCounted: boolean): boolean {
  const fits = ({ word }: Word, at: number): boolean => {
    const other = sought[at]?.word ?? '';
    return word === other || (isCounted && sameStem(word, other));
  };
  return words.length === sought.length && words.every(fits);
}

/** Those before the first that has a caption of its own. */
function untilCaption(texts: string[]): string[] {
  const end = texts.findIndex((text) => /\p{L}\s?:(?!\S)/u.test(text));
  return end < 0 ? texts : texts.slice(0, end);
}

function cut(text: string, run: string[]): Cut {
  const longer = run.join(' · ');
  return longer === text ? { text } : { text, longer };
}

function inGap(text: string, pattern: string): Cut | undefined {
  const [head = '', tail = ''] = pattern.split(gap);
  const [before, after, words] = [letterWords(head), letterWords(tail), letterWords(text)];
  if (before.length + after.length === 0)
    return text.startsWith(head) && text.endsWith(tail)
      ? { text: text.slice(head.length, text.length - tail.length) }
      : undefined;
  const find = (sought: Word[], from: number): number =>
    words.findIndex((_, at) => at >= from && areSame(words.slice(at, at + sought.length), sought, hasDigit(text)));
  const first = before.length > 0 ? find(before, 0) : 0;
  const next = after.length > 0 && first >= 0 ? find(after, first + before.length) : words.length;
  if (first < 0 || next < 0) return undefined;
  const between = text.slice(words[first + before.length - 1]?.end ?? 0, words[next]?.start);
  // At an open end, the value stops where the line turns to something else.
  const segments = between.split(separator);
  // The pattern may have separators of its own, as "Total | {}" does.
  const passed = (side: string): number => side.split(separator).length - 1;
  const [ahead, behind] = [passed(head.slice(before.at(-1)?.end)), passed(tail.slice(0, after[0]?.start))];
  const [value = '', ...rest] = (
    before.length === 0 ? segments.reverse().slice(behind) : after.length === 0 ? segments.slice(ahead) : [between]
  ).map((one) => one.replace(/^[\s:,]+|[\s:,.!]+$/g, ''));
  const run = [value, ...untilCaption(rest)];
  return cut(value, before.length === 0 ? run.reverse() : run);
}

/** The values that a text holds for the caption: none if it is only the caption, undefined if it is not the caption. */
function inText(screen: Screen, text: string, caption: string): Cut[] | undefined {
  if (sameLabel(text, caption)) return [];
  const sought = letterWords(caption);
  const isCaption = (words: string, isCounted = false): boolean =>
    sameLabel(words, caption) ||
    (!hasDigit(caption) && sought.length > 0 && areSame(letterWords(words), sought, isCounted));
  const bare = bareLabel(caption);
  const rest = text.toLowerCase().startsWith(bare) ? text.slice(bare.length) : '';
  const isWhole = /^[^\p{L}\p{N}]/u.test(rest) && !/^\s*\(/.test(rest);
  const value = rest.replace(/^\s*-\s+|^[\s:]+/, '');
  if (isWhole && isFigure(value)) return [{ text: value }];
  if (isWhole && /^(\S+ )?\d|^\S+$/.test(value) && periodIn(value, styleOf(screen))) return [{ text: value }];

  const segments = text.split(/[·|•;]|, (?=\d+ \p{L}|[\p{L} ]+:)/u).map((one) => one.trim());
  for (const [at, segment] of segments.entries()) {
    const plain = segment.replace(/\([^()]*\)/g, ' ').trim();
    const colon = plain.search(/(?<!\d):|:(?!\d)/);
    if (colon > 0 && isCaption(plain.slice(0, colon))) {
      const run = [segment.slice(segment.indexOf(':') + 1).trim(), ...untilCaption(segments.slice(at + 1))];
      return [cut(plain.slice(colon + 1).trim(), run)].filter((one) => one.text);
    }
    const figures = figuresIn(plain, '.');
    if (!isCaption(withoutFigures(plain, figures), figures.length > 0)) continue;
    // The rate in "Tax 10% $3.00" belongs to the caption.
    const amounts = figures.filter(({ isPercent }) => !isPercent);
    const own = (amounts.length > 0 ? amounts : figures).map(({ start, end }) => plain.slice(start, end));
    const found = own.length > 0 ? [own.join('\t')] : (/\(\s*(\d[\d.,]*)\s*\)/.exec(segment)?.slice(1) ?? []);
    return found.map((one) => ({ text: one }));
  }
  return undefined;
}

/** The texts that may go on from a value, as tags do: the rest of its box, or else its likes on its line and the lines that they wrap to. */
function likesAfter(screen: Screen, parts: Part[], caption: Part, value: Part): string[] {
  const { parent, role, bounds } = elementAt(screen, value.at);
  const boxes = ancestorsOf(screen, value.at).filter((at) => at > caption.at);
  const end = endOf(screen, Math.min(value.at, ...boxes));
  const last = Math.max(end, endOf(screen, parent));
  const later = parts.filter(({ at }) => at > value.at && at < last);
  const isAlike = ({ at }: Part): boolean => {
    const other = elementAt(screen, at);
    return other.parent === parent && other.role === role;
  };
  const isInLine = later.some((one) => isAlike(one) && onOneLine(bounds, elementAt(screen, one.at).bounds));
  const likes = later.filter((one) => one.at < end || (isInLine && isAlike(one)));
  return untilCaption(likes.map(({ text }) => text));
}

/** What follows the caption on its line or under it, or a figure that leads up to it. */
function besides(screen: Screen, parts: Part[], position: number): Shown[] {
  const [previous, caption, ...later] = [parts[position - 1], ...parts.slice(position, position + 6)];
  if (!caption) return [];
  const own = elementAt(screen, caption.at);
  const item = nearest(screen, caption.at, Grouping.ITEM);
  const next = later.find(
    ({ at, isRepeated, kind }) => !isRepeated && kind !== 'button' && at >= endOf(screen, caption.at),
  );
  const [ahead, behind] = [next, previous].map((part) => part && elementAt(screen, part.at));
  const follows =
    next &&
    ahead &&
    !/:$/.test(next.text) &&
    (item === undefined || next.at < endOf(screen, item)) &&
    (onOneLine(own.bounds, ahead.bounds) || isJustBelow(own, ahead));
  const opensGroup = previous && behind?.parent === own.parent && previous.at === own.parent + 1;
  const leads =
    previous &&
    behind &&
    opensGroup &&
    isFigure(previous.text) &&
    (onOneLine(own.bounds, behind.bounds) || isJustBelow(behind, own));
  const main = follows ? later[later.indexOf(next) + 1] : undefined;
  // A dashboard's tile has its trend beside the caption, and its value in larger type after that.
  if (main && next && /^[-+↑↓▲▼] ?[\d.,]+ ?%$/.test(tidy(next.text)) && isFigure(main.text)) {
    const [shown, trend] = [main, next].map(({ at }) => elementAt(screen, at).bounds?.height ?? 0);
    const isOwn = nearest(screen, main.at, Grouping.ITEM) === item && isJustBelow(own, elementAt(screen, main.at));
    if (isOwn && (shown ?? 0) > (trend ?? 0)) return [{ at: main.at, text: main.text, isBeside: true }];
  }
  const isPair = endOf(screen, own.parent) === endOf(screen, caption.at);
  const found = [follows && next, leads && previous].flatMap((part) => part || []);
  const withLikes = (own: Part): string[] => [
    own.text,
    ...(own === next ? likesAfter(screen, parts, caption, own) : []),
  ];
  return (isPair ? found.reverse() : found).map((one) => ({
    at: one.at,
    ...cut(one.text, withLikes(one)),
    isBeside: true,
  }));
}

/** Each place among the parts where the caption, or a field of that name, stands. */
export function captionedIn(screen: Screen, shown: Part[], written: string): Captioned[] {
  const parts = withoutOldPrices(screen, shown);
  const caption = tidy(written);
  return parts.flatMap((part, position): Captioned[] => {
    const { at, kind } = part;
    const element = elementAt(screen, at);
    if (kind === 'field' || kind === 'checkbox') {
      const isNamed = sameLabel(element.name || element.placeholder, caption);
      return isNamed ? [{ caption: part, values: [{ at, text: part.text }] }] : [];
    }
    if (part.text.length > longestText) return [];
    const text = tidy(part.text);
    if (caption.includes(gap)) {
      const value = inGap(text, caption);
      return value?.text ? [{ caption: part, values: [{ at, ...value }] }] : [];
    }
    const own = inText(screen, text, caption);
    // A badge shows its number under a name that only a screen reader is told.
    const isNamed = !own && isControl(element) && isFigure(text) && inText(screen, tidy(element.name), caption);
    const values = (isNamed ? [{ text }] : own)?.map((value) => ({ at, ...value }));
    if (!values) return [];
    const mayBeAside = values.length === 0 || /[(%]/.test(text);
    const beside = mayBeAside ? besides(screen, parts, position) : [];
    const isRate = values.length > 0 && text.includes('%') && beside.some((one) => isFigure(one.text));
    return [{ caption: part, values: isRate ? [...beside, ...values] : [...values, ...beside] }];
  });
}
