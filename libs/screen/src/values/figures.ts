// Reads numbers and amounts of money as a page writes them.

export interface Figure {
  amount: number;
  /** How many digits it has after its decimal mark. */
  decimals: number;
  /** As written, such as "$" or "EUR". */
  currency: string;
  isPercent: boolean;
  /** The word after it, unless that has gone into `amount` or `currency`. */
  unit: string;
  /** What its last digit is worth, if it is cut short as in "1.2k". */
  step?: number;
  /** In the tidied text, with its sign and currency. */
  start: number;
  end: number;
}

export type DecimalMark = '.' | ',';

const zeros = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const digits = /\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d.])\.\d+/gu;
const signs = `(?:US|CA|AU|NZ|HK|MX|[ACRS])?\\p{Sc}|kr\\.?|zł|Kč|Ft|lei|円|元|원|${Intl.supportedValuesOf('currency').join('|')}`;
const lead = new RegExp(`(?:(?<![\\p{L}\\d%-])(-))?(?:(?<!\\p{L})(${signs}) ?|(\\p{Sc}) ?)?(-)?$`, 'u');
const trail = new RegExp(`^ ?(?:(%)|(${signs})(?![a-zA-Z]|\\d)|((?:/ ?)?\\p{L}+))`, 'u');
// Nothing that belongs to a number is further from its digits.
const reach = 12;
const multiples = new Map<string, number>([
  ...Object.entries({ k: 1e3, K: 1e3, M: 1e6, kB: 1e3, thousand: 1e3, million: 1e6, mn: 1e6, billion: 1e9, bn: 1e9 }),
  ...[...'KMGT'].flatMap((prefix, at): [string, number][] => [
    [`${prefix}B`, 1000 ** (at + 1)],
    [`${prefix}iB`, 1024 ** (at + 1)],
  ]),
  ...['B', 'byte', 'bytes'].map((unit): [string, number] => [unit, 1]),
]);
const multiplesOfMoney = new Map(Object.entries({ m: 1e6, MM: 1e6, b: 1e9, B: 1e9, T: 1e12 }));
const costsNothing = /^(free|gratis|gratuit|gratuite|grátis|kostenlos|無料|免费|бесплатно)$/iu;

/** The text with plain digits, signs and spaces. It keeps its letter case, and its tabs, which part two numbers. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\P{Nd}\d]/gu, (digit) => {
      const code = digit.codePointAt(0) ?? 0;
      const zero = zeros.find((first) => code >= first && code < first + 10);
      return zero === undefined ? digit : String(code - zero);
    })
    .replace(/[‐‑‒–−]/g, '-')
    .replace(/[’٬]/g, "'")
    .replace(/٫/g, '.')
    .replace(/٪/g, '%')
    .trim();
}

/** The mark that these digits prove to be the decimal one. "1,234" proves neither. */
export function markProvedBy(written: string): DecimalMark | undefined {
  const marks = written.match(/[.,]/g) ?? [];
  const last = marks.at(-1) as DecimalMark | undefined;
  if (!last) return undefined;
  if (marks.length > 1) return marks[0] !== last ? last : last === '.' ? ',' : '.';
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(written) ? undefined : last;
}

/** Undefined for digits that are no number, such as a version. */
function amountOf(written: string, usual: DecimalMark): Pick<Figure, 'amount' | 'decimals'> | undefined {
  const [whole = '', fraction = '', ...more] = written.split(markProvedBy(written) ?? usual);
  const isGrouped = /^(\d*|\d{1,3}([ '.,]\d{2,3})*[ '.,]\d{3})$/.test(whole);
  if (more.length > 0 || !isGrouped || !/^\d*$/.test(fraction)) return undefined;
  return { amount: Number(`0${whole.replace(/\D/g, '')}.${fraction}0`), decimals: fraction.length };
}

/** `text` is tidy. */
export function figuresIn(text: string, usual: DecimalMark): Figure[] {
  if (costsNothing.test(text))
    return [{ amount: 0, decimals: 0, currency: '', isPercent: false, unit: '', start: 0, end: text.length }];
  const figures: Figure[] = [];
  for (const { 0: written, index } of text.matchAll(digits)) {
    const read = amountOf(written, usual);
    if (!read) continue;
    const after = index + written.length;
    const taken = figures.at(-1)?.end ?? 0;
    const [, minus = '', named, bare, inner = ''] = lead.exec(text.slice(Math.max(index - reach, 0), index)) ?? [];
    const sign = named ?? bare ?? '';
    const signAt = sign ? text.lastIndexOf(sign, index) : index;
    // In "5 € 7 €" the first sign is the first number's.
    const before = signAt >= taken ? sign : '';
    const isSigned = (minus !== '' && before === sign) || (inner !== '' && before !== '');
    const [tail = '', percent, currency = '', word = ''] = trail.exec(text.slice(after, after + reach)) ?? [];
    const isNext = currency !== '' && before !== '' && !/^[A-Z]{3}$/.test(currency);
    // There are no parts of a byte, so "1.2B" is billions too.
    const isShortened = tail === word && (before !== '' || (word === 'B' && read.decimals > 0));
    const multiple =
      (isShortened ? multiplesOfMoney.get(word) : undefined) ??
      multiples.get(word.length > 3 ? word.toLowerCase() : word);
    const from = (before ? signAt : index) - Number(isSigned && minus !== '');
    // Further into a text, a dash with a space after it only parts two things.
    const isSetOff = from <= 2 && /^-\s$/.test(text.slice(0, from));
    const [start, isNegative] = [isSetOff ? 0 : from, isSigned || isSetOff];
    const end = after + (percent || multiple || (currency && !isNext) ? tail.length : 0);
    figures.push({
      amount: (isNegative ? -read.amount : read.amount) * (multiple ?? 1),
      decimals: read.decimals,
      currency: before || currency,
      isPercent: percent !== undefined,
      unit: multiple ? '' : word,
      ...(multiple && multiple > 1 && { step: multiple / 10 ** read.decimals }),
      start,
      end,
    });
  }
  return figures;
}

export const isMoney = ({ currency }: Figure, text: string): boolean => currency !== '' || costsNothing.test(text);

/** `text` is tidy, and `figures` are its own. */
export function withoutFigures(text: string, figures: Figure[]): string {
  const between = figures.map(({ start }, at) => text.slice(figures[at - 1]?.end ?? 0, start));
  return [...between, text.slice(figures.at(-1)?.end ?? 0)].join(' ').replace(/\s+/g, ' ').trim();
}

/** Whether the text is one figure, with at most `mostWords` beside it. */
export function isFigure(text: string, mostWords = 0): boolean {
  const tidied = tidy(text);
  const figures = figuresIn(tidied, '.');
  return figures.length === 1 && (withoutFigures(tidied, figures).match(/\p{L}+/gu) ?? []).length <= mostWords;
}
