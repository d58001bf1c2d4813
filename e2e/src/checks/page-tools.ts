// Runs in the page. What a sentence's `truth`, `before` and `page` may call. Each throws if its element is not shown.
type Target = string | Element;

const isShown = (element: Element): boolean =>
  element.checkVisibility() ||
  (getComputedStyle(element).display === 'contents' && [...element.children].some(isShown));

export const all = (selector: string, within: ParentNode = document): Element[] =>
  [...within.querySelectorAll(selector)].filter(isShown);

function found<Item>(item: Item | null | undefined): Item {
  if (item === undefined || item === null) throw new Error('It is not shown');
  return item;
}

export const one = (target: Target, within?: ParentNode): Element =>
  typeof target === 'string' ? found(all(target, within)[0]) : target;

export function text(target: Target, within?: ParentNode): string {
  const element = one(target, within);
  return (element instanceof HTMLInputElement ? element.value : (element.textContent ?? ''))
    .replace(/\s+/g, ' ')
    .trim();
}

/** The first of them that has these words. */
export const having = (selector: string, words: string): Element =>
  found(all(selector).find((element) => text(element).includes(words)));

const digits = /-?\d(?:[\d.,]*\d)?/;

function numberIn(words: string): number {
  const [written] = found(digits.exec(words));
  const isGerman = document.documentElement.lang === 'de';
  return Number(isGerman ? written.replaceAll('.', '').replace(',', '.') : written.replaceAll(',', ''));
}

export const number = (target: Target, within?: ParentNode): number => numberIn(text(target, within));
export const texts = (selector: string): string[] => all(selector).map((element) => text(element));
export const numbers = (selector: string): number[] => texts(selector).map(numberIn);
export const dates = (selector: string): number[] =>
  texts(selector).map((words) => Date.parse(words.replace(/(?<=\d)(st|nd|rd|th)\b/, '')));
export const count = (selector: string): number => all(selector).length;
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const same = (a: number, b: number): boolean => Math.abs(a - b) < 0.006;

export const ascending = (values: (number | string)[]): boolean =>
  values.length > 1 && values.slice(1).every((value, place) => found(values[place]) <= value);
export const descending = (values: (number | string)[]): boolean => ascending(values.toReversed());

export function each(selector: string, holds: (element: Element) => boolean): boolean {
  const elements = all(selector);
  return elements.length > 0 && elements.every(holds);
}

/** Places count from 0, or back from -1. */
export function swap(selector: string, first: number, second: number): void {
  const [a, b, marker] = [found(all(selector).at(first)), found(all(selector).at(second)), new Comment()];
  a.replaceWith(marker);
  b.replaceWith(a);
  marker.replaceWith(b);
}

export function reword(target: Target, from: string | RegExp, to: string): void {
  const walker = document.createTreeWalker(one(target), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.data.replace(from, to) === node.data) continue;
    node.data = node.data.replace(from, to);
    return;
  }
  throw new Error('It has no such words');
}

/** Adds to the first number, and keeps the way that it is written. */
export function bump(target: Target, more: number): void {
  const [written] = found(digits.exec(text(target)));
  const minimumFractionDigits = /[.,]\d\d$/.test(written) ? 2 : 0;
  const language = document.documentElement.lang || 'en';
  reword(target, written, (number(target) + more).toLocaleString(language, { minimumFractionDigits }));
}

/** Answers with a copy, which follows the element. */
export function copy(target: Target): Element {
  const element = one(target);
  const twin = element.cloneNode(true) as Element;
  element.after(twin);
  return twin;
}

export function add(target: Target, where: InsertPosition, markup: string): void {
  one(target).insertAdjacentHTML(where, markup);
}

/** Adds a column to a table, before the cell at `place`. */
export function addColumn(table: string, place: number, header: string, cellOf: (row: number) => string): void {
  for (const [row, element] of all('tr', one(table)).entries()) {
    const cell = document.createElement(row === 0 ? 'th' : 'td');
    cell.textContent = row === 0 ? header : cellOf(row);
    element.insertBefore(cell, element.children[place] ?? null);
  }
}

export function restyle(rules: string): void {
  document.head.insertAdjacentHTML('beforeend', `<style>${rules}</style>`);
}
