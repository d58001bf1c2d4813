// Tries to break facts before they are kept: changes the screen in many small ways, and sees which of them the facts notice.
import { type Fact, FactKind, type Operand, RelationKind, type Screen, ValueKind } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { verifyFact } from '../facts.ts';
import { columnNames, columnOf, rowInWords } from '../lists/cells.ts';
import { listsOn } from '../lists/find-lists.ts';
import type { List, Row } from '../lists/list.ts';
import { nameOfList } from '../lists/list-names.ts';
import { isAbsence, operandsOf } from '../relations/fact-texts.ts';
import { findRelation } from '../relations/verify.ts';
import { readSentence, type Sentence, sharedWords, wordsIn } from '../sentence.ts';
import { containsWords, quote } from '../text.ts';
import { elementAt, isInside } from '../tree.ts';
import { captionedIn } from '../values/captioned.ts';
import { isFigure } from '../values/figures.ts';
import { isProse, type Part, pageParts } from '../values/parts.ts';
import { hasDigit } from '../words.ts';
import { withLine, without, withRow, withSwapped, withText, withToggled } from './edits.ts';

interface Change {
  words: string;
  apply(): Screen;
}

export interface Trial {
  /** Facts that no change made false. */
  unbreakable: Fact[];
  /** Changes near what the sentence names, under which all facts hold. None of them may make the sentence false. */
  unnoticed: string[];
  /** Changes to what the sentence does not name, under which a fact fails. Each must make the sentence false. */
  pinned: string[];
}

const mostLists = 2;
const mostTexts = 4;
const mostAsked = 10;
const mostWitnesses = 6;
const otherWord = 'Zinnia';

/** Raises the last number in it, and keeps its form. */
const raised = (text: string): string =>
  text.replace(/\d+(?=(?:[.,:/-]\d+)*\D*$)/, (digits) => String(Number(digits) + 7).padStart(digits.length, '0'));

function retext(screen: Screen, { at, text }: Pick<Part, 'at' | 'text'>, to: string, where = ''): Change {
  return { words: `${where}${quote(text)} becomes ${quote(to)}`, apply: () => withText(screen, at, text, to) };
}

function alter(screen: Screen, part: Part, where = ''): Change {
  if (part.kind !== 'checkbox') return retext(screen, part, hasDigit(part.text) ? raised(part.text) : otherWord, where);
  return { words: `${where}the box is no longer ${part.text}`, apply: () => withToggled(screen, part.at) };
}

function listChanges(screen: Screen, list: List): Change[] {
  const [first, last] = [list.rows[0], list.rows.at(-1)];
  if (!first || !last) {
    const words = `the empty list gains a row, "${otherWord}"`;
    return list.headers.length > 0 || list.start < 2 ? [] : [{ words, apply: () => withLine(screen, list, otherWord) }];
  }
  const name = `the list ${quote(nameOfList(screen, list) ?? '')}`;
  const title = last.parts.find((part) => isProse(part) && /\p{L}/u.test(part.text));
  // An order may go by letter case, so the new row's is that of the others.
  const called = /^\P{L}*\p{Ll}/u.test(title?.text ?? '') ? otherWord.toLowerCase() : otherWord;
  const added: Change = {
    words: `${name} gains a last row, which is like ${quote(last.parts.map(({ text }) => text).join(' · '), 100)} but is called "${called}"`,
    apply(): Screen {
      const [grown, at] = withRow(screen, list, screen, last.at);
      // Its amounts stay.
      const words = title && /\p{L}(.*\p{L})?/u.exec(title.text)?.[0];
      return title && words ? withText(grown, at + title.at - last.at, words, called) : grown;
    },
  };
  if (first === last) return [added];
  return [
    added,
    { words: `${name} loses its last row, ${rowInWords(last)}`, apply: () => without(screen, last.at) },
    {
      words: `in ${name} the first row, ${rowInWords(first)}, and the last, ${rowInWords(last)}, change places`,
      apply: () => withSwapped(screen, first.at, last.at),
    },
  ];
}

const names = (sentence: Sentence, text: string): boolean => {
  const words = wordsIn(text).filter((word) => !hasDigit(word));
  const shared = sharedWords(sentence, text).filter((word) => word.length > 2 && !hasDigit(word));
  return shared.length > 0 && shared.length * 2 >= words.length;
};

/** In one row, the cells of the columns that the sentence names. */
function cellChanges(screen: Screen, list: List, row: Row, sentence: Sentence): Change[] {
  const columns = list.headers.length > 0 ? list.headers.map(({ text }) => text) : ['price', 'date', 'image'];
  const links = columnNames(screen, list).filter((name) => name.startsWith('link to '));
  // "/issues?labels=*" leads to a label.
  const isLinkNamed = (name: string): boolean => names(sentence, wordsIn(name).at(-1) ?? '');
  return [...columns.filter((name) => names(sentence, name)), ...links.filter(isLinkNamed)].flatMap((name) => {
    const column = columnOf(screen, list, name);
    const part = typeof column === 'string' ? undefined : row.parts.find(({ at }) => column(row).at.includes(at));
    if (!part) return [];
    const where = `in the row ${rowInWords(row)}, the ${name} `;
    const lost = { words: `${where}is missing`, apply: () => without(screen, part.at) };
    if (typeof column !== 'string' && links.includes(name))
      return [{ ...lost, apply: () => column(row).at.reduceRight((rest, at) => without(rest, at), screen) }];
    return part.kind === 'image' || !hasDigit(part.text) ? [lost] : [alter(screen, part, where)];
  });
}

/** The figures outside of lists whose captions the sentence names, as a cart's badge or a total. */
function figureChanges(screen: Screen, sentence: Sentence, saysNone: boolean): Change[] {
  const inRows = new Set(
    listsOn(screen).flatMap(({ rows, isMenu, isLoose }) =>
      isMenu || isLoose ? [] : rows.flatMap(({ parts }) => parts.map(({ at }) => at)),
    ),
  );
  const parts = pageParts(screen);
  return parts
    .filter((part) => !part.isRepeated && !inRows.has(part.at) && part.text.length < 40 && names(sentence, part.text))
    .flatMap((part, position) => {
      if (position >= 4 * mostTexts) return [];
      if (hasDigit(part.text)) return alter(screen, part);
      const [value] = captionedIn(screen, parts, part.text).find(({ caption }) => caption === part)?.values ?? [];
      if (value && isFigure(value.text))
        return retext(screen, value, raised(value.text), `beside ${quote(part.text)}, `);
      return saysNone && part.kind === 'link' && wordsIn(part.text).length === 1
        ? retext(screen, part, `${part.text} (1)`, 'the link ')
        : [];
    })
    .slice(0, mostTexts);
}

function literalsOf({ kind, text, value, relation }: Fact): string[] {
  if (!relation) {
    const own = { [FactKind.SHOWS]: text, [FactKind.HAS_VALUE]: value, [FactKind.HAS_COUNT]: value }[kind as number];
    return own ? [display(own)] : [];
  }
  const literals = operandsOf(relation).filter((operand) => operand.kind === ValueKind.LITERAL);
  return literals.map((operand) => display(operand.text));
}

function partsRead(screen: Screen, fact: Fact): Part[] {
  const witnesses = new Set(verifyFact(screen, fact).witnesses);
  const parts = pageParts(screen).filter(({ at }) => witnesses.has(at));
  return parts.length > mostWitnesses
    ? [...parts.slice(0, mostWitnesses / 2), ...parts.slice(-mostWitnesses / 2)]
    : parts;
}

function listsRead(screen: Screen, fact: Fact): List[] {
  const { witnesses } = verifyFact(screen, fact);
  const holdsWitness = ({ rows, isMenu, isLoose }: List): boolean =>
    !isMenu && !isLoose && rows.some((row) => witnesses.some((at) => isInside(screen, at, row.at)));
  const whole = fact.relation ? findRelation(screen, fact).lists : [];
  return whole.length > 0 ? whole : listsOn(screen).filter(holdsWitness).slice(0, 1);
}

/** Whether any change to what it reads makes a relation false. */
function canFail(screen: Screen, fact: Fact): boolean {
  const lists = listsRead(screen, fact);
  const { relation } = fact;
  const isOrder = relation?.kind === RelationKind.ASCENDING || relation?.kind === RelationKind.DESCENDING;
  // A list with no rows has none to copy, and a count that has a bound needs many.
  const isCount = operandsOf(relation).some(({ kind, before }) => kind === ValueKind.COUNT && !before);
  if (lists.some(({ rows }) => rows.length === 0)) return true;
  const sides = operandsOf(relation).map((operand) => JSON.stringify({ ...operand, operator: 0 }));
  if (sides.length === 2 && sides[0] === sides[1]) return false;
  const isItself = ({ kind, text, before, rows }: Operand): boolean =>
    kind === ValueKind.COLUMN &&
    !before &&
    text === relation?.left?.text &&
    [relation.rows?.list, ''].includes(rows?.list ?? '') &&
    JSON.stringify(rows?.where ?? []) === JSON.stringify(relation.rows?.where ?? []);
  if (relation?.right.some(isItself)) return false;
  if (isCount || relation?.kind === RelationKind.NONE || relation?.kind === RelationKind.DISTINCT) return true;
  const parts = isOrder ? [] : partsRead(screen, fact);
  const changes = [
    ...lists.flatMap((list) => listChanges(screen, list).slice(isOrder ? 2 : 0)).map(({ apply }) => apply),
    ...parts.map((part) => alter(screen, part).apply),
    ...parts.map(
      ({ at, text }) =>
        () =>
          withText(screen, at, text, ''),
    ),
    // Several rows may each satisfy "some", and a cell may have several parts.
    ...[otherWord, ''].map(
      (to) => (): Screen =>
        verifyFact(screen, fact).witnesses.reduce((changed, at) => {
          const { text, value, name, checked } = elementAt(changed, at);
          if (isOrder) return changed;
          return checked === undefined ? withText(changed, at, text || value || name, to) : withToggled(changed, at);
        }, screen),
    ),
  ];
  return changes.some((apply) => !verifyFact(apply(), fact).result.holds);
}

/** Changes to the data that a fact spells out and the sentence does not. */
function pinChanges(screen: Screen, fact: Fact, sentence: string): Change[] {
  const unnamed = literalsOf(fact).filter((text) => !containsWords(sentence, text));
  const hasOwnNumber = unnamed.some((text) =>
    wordsIn(text).some((word) => hasDigit(word) && !containsWords(sentence, word)),
  );
  const lists = listsRead(screen, fact);
  const isCount = fact.kind === FactKind.HAS_COUNT || fact.relation?.left?.kind === ValueKind.COUNT;
  if (unnamed.length === 0) return [];
  if (isCount) return lists.flatMap((list) => listChanges(screen, list).slice(0, 1));
  // A message that the sentence paraphrases is no row of data, though a page may list its messages.
  const isAboutIt = ({ text }: Part): boolean =>
    sharedWords(readSentence(sentence), text).filter((word) => word.length > 2).length >= 2;
  const isData = (part: Part): boolean =>
    unnamed.some((text) => containsWords(part.text, text)) &&
    (hasDigit(part.text) ? hasOwnNumber : lists.length > 0 && isProse(part) && !isAboutIt(part));
  const [part] = partsRead(screen, fact).filter(isData);
  if (!part) return [];
  const previous = pageParts(screen).findLast(({ at, text }) => at < part.at && /\p{L}/u.test(text));
  if (hasDigit(part.text)) return [alter(screen, part, previous && `after ${quote(previous.text, 40)}, `)];
  // With its first letters, a row keeps its place in the alphabet.
  return [retext(screen, part, `${part.text.slice(0, -1)}${otherWord.toLowerCase()}`, 'in a row, ')];
}

/** The facts all hold on the screen. */
export function tryToBreak(screen: Screen, facts: Fact[], text: string): Trial {
  const sentence = readSentence(text);
  const failsUnder = (some: Fact[], { apply }: Change): boolean => {
    const changed = apply();
    return some.some((fact) => !verifyFact(changed, fact).result.holds);
  };
  const isNamed = (list: List): boolean =>
    !list.isMenu && !list.isLoose && names(sentence, nameOfList(screen, list) ?? '');
  const read = facts.flatMap((fact) => listsRead(screen, fact));
  const lists = [...new Set([...read, ...listsOn(screen).slice(0, 20).filter(isNamed)])].slice(0, mostLists);
  const near = [
    ...figureChanges(
      screen,
      sentence,
      facts.some((fact) => isAbsence(fact) && !fact.relation),
    ),
    ...lists.flatMap((list) => [
      ...listChanges(screen, list),
      ...list.rows.slice(-1).flatMap((row) => cellChanges(screen, list, row, sentence)),
    ]),
  ];
  const wordsOfAll = (changes: Change[]): string[] =>
    [...new Set(changes.map(({ words }) => words))].slice(0, mostAsked);
  return {
    unbreakable: facts.filter((fact) => fact.relation && !canFail(screen, fact)),
    unnoticed: wordsOfAll(near.filter((change) => !failsUnder(facts, change))),
    pinned: wordsOfAll(
      facts.flatMap((fact) => pinChanges(screen, fact, text).filter((change) => failsUnder([fact], change))),
    ),
  };
}
