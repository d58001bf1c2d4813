// Notices an element in another row than the one that its sentence names. Where that is not plain, it says nothing.
import { Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { itemsAround, ownPartsOf } from './items.ts';
import { leadsRow } from './row-titles.ts';
import { byId, isId, namingOf, quotes, readSentence, type Sentence, sharedWords, wordsIn } from './sentence.ts';
import { normalize, quote } from './text.ts';
import { elementAt, indexesWhere, isControl, isInside, labelOf } from './tree.ts';
import { hasDigit } from './words.ts';

interface Row {
  /** What it is called: its first words, and its number wherever that stands. */
  titles: string[];
  texts: string[];
}

const isReference = (text: string): boolean => /^(\p{L}+ \p{Nd}{3,}|(\p{L}+ )?(#|\p{L}+-)\p{Nd}+)$/u.test(text);

// With these, a sentence may be about rows other than the one that it names, and only a model could say which.
const meansSeveral = /\b(all|every|each|except|others?|rest)\b|\d ?(-|to|through) ?#?\d/;
const pointsBeside = /\b(but|not|than|after|before|above|below|under|beside|next to)( \S+){0,2} \W?$/;

function rowOf(screen: Screen, index: number, items: number[]): Row {
  const label = labelOf(elementAt(screen, index));
  // A link that bears an id is its row's title.
  const isTitle = leadsRow(screen, index) && wordsIn(label).some(isId);
  const row: Row = { titles: isTitle ? [label] : [], texts: [label] };
  for (const item of items) {
    const parts = ownPartsOf(screen, item, index).filter(({ isLabel }) => !isLabel);
    const texts = parts.map(({ text }) => text);
    const heading = parts.find(({ at }) => elementAt(screen, at).role === 'heading');
    const first = parts.find(({ text }) =>
      /\p{L}/u.test(text) ? !/^\p{Lu}{1,2}$/u.test(text) : /^#?\p{Nd}{3,}$/u.test(text),
    );
    const title = heading ?? first;
    row.titles.push(...(title ? [title.text] : []), ...texts.filter(isReference));
    row.texts.push(...texts);
  }
  return row;
}

/** The rows of the elements that look like this one, without what they share with its own. */
function rivalRows(screen: Screen, index: number, own: number[]): Row[] {
  const { role, name, text, picture } = elementAt(screen, index);
  const lookalikes = indexesWhere(
    screen,
    (other, at) =>
      at !== index &&
      other.role === role &&
      other.visibility !== Visibility.BEHIND_MODAL &&
      (text ? other.text === text : other.name === name && other.picture === picture),
  );
  const kindOf = (item: number): string => {
    const { grouping, parent } = elementAt(screen, item);
    return grouping === Grouping.ITEM ? 'item' : `in ${parent}`;
  };
  const kinds = new Set(own.map(kindOf));
  return lookalikes.map((at) => {
    const items = itemsAround(screen, at, true).filter((item) => !isInside(screen, index, item));
    return rowOf(
      screen,
      at,
      items.filter((item) => kinds.has(kindOf(item))),
    );
  });
}

/** Whether the sentence names the row by something that the other row does not say. */
function namesApart(sentence: Sentence, row: Row, other: string[]): boolean {
  const theirs = new Set(other.flatMap(wordsIn));
  return row.texts.some((text) => {
    const own = sharedWords(sentence, text).filter((word) => !theirs.has(word));
    const isTitle = row.titles.includes(text) && own.some((word) => word.length > 3 || sentence.names.has(word));
    // "Bob" beside "Bob Smith" has no word of its own.
    const isQuotedAlone =
      quotes(sentence, text) && !other.some((its) => quotes(sentence, its) && normalize(its).includes(normalize(text)));
    return isTitle || isQuotedAlone || (own.length > 0 && namingOf(sentence, text) > 0);
  });
}

function namedRival(sentence: Sentence, own: Row, rivals: Row[]): string | undefined {
  const ours = new Set(own.texts.flatMap(wordsIn));
  const named = rivals.flatMap(({ titles, texts }) =>
    titles
      .map((title) => ({ title, texts, telling: sharedWords(sentence, title).filter((word) => !ours.has(word)) }))
      .filter(({ title, telling }) => {
        const naming = telling.length > 0 ? namingOf(sentence, title) : 0;
        return naming > 2 || (naming === 2 && telling.some((word) => sentence.names.has(word)));
      }),
  );
  return named.find(({ title, texts, telling: [word = ''] }) => {
    const before = sentence.normalized.slice(0, Math.max(sentence.normalized.indexOf(word), 0));
    // Against an id, a status that the sentence mentions counts for nothing.
    const isStrong = (text: string): boolean => own.titles.includes(text) || namingOf(sentence, text) === byId;
    const telling = namingOf(sentence, title) === byId ? own.texts.filter(isStrong) : own.texts;
    return !pointsBeside.test(before) && !namesApart(sentence, { ...own, texts: telling }, texts);
  })?.title;
}

/** Each number with what says which kind of number it is: "order 1002", "inv 2", "# 1002". */
function numberedIn(text: string): { kind: string; id: string }[] {
  const found = normalize(text).matchAll(/(?<![\p{L}\p{N}])(\p{L}+[ -]?)?(#)?(\p{Nd}+)(?![\p{L}\p{N}]|[.,:/-]\p{N})/gu);
  return Array.from(found, ([, word = '', hash = '', id = '']) => ({ kind: word.replace(/[ -]$/, '') || hash, id }));
}

/** "order 1002" against "Order 1003", whether or not 1002 is on the screen. */
function otherNumber(sentence: Sentence, own: Row): string | undefined {
  const wanted = numberedIn(sentence.normalized);
  const isNamed = (text: string): boolean =>
    hasDigit(text) ? namingOf(sentence, text) === byId : own.titles.includes(text) && namingOf(sentence, text) > 0;
  if (own.texts.some(isNamed) || pointsBeside.test(sentence.normalized.replace(/\d.*/, ''))) return undefined;
  return own.titles.find((title) => {
    const numbers = numberedIn(title);
    if (numbers.some(({ id }) => wanted.some((other) => other.id === id))) return false;
    const isBare = wordsIn(title).length === 1;
    return numbers.some(({ kind, id }) =>
      wanted.some(
        (other) => (kind !== '' && kind === other.kind) || (isBare && id.length > 3 && id.length === other.id.length),
      ),
    );
  });
}

/** Says how the element's row contradicts the sentence, if it does. */
export function contradictionOf(screen: Screen, index: number, text: string): string | undefined {
  const sentence = readSentence(text);
  const items = itemsAround(screen, index, true);
  const element = elementAt(screen, index);
  if (sentence.words.length === 0 || items.length === 0 || !isControl(element)) return undefined;
  if (meansSeveral.test(sentence.normalized)) return undefined;
  const own = rowOf(screen, index, items);
  const [title] = own.titles;
  if (title === undefined) return undefined;
  const rival = namedRival(sentence, own, rivalRows(screen, index, items));
  const numbered = otherNumber(sentence, own);
  const where = `${element.role} ${quote(labelOf(element))} is in ${quote(numbered ?? title, 60)}`;
  if (rival) return `${where}, and the step names ${quote(rival, 60)}`;
  return numbered && `${where}, which is not what ${quote(text, 120)} names`;
}
