// Writes a screen's numbers, money and dates as the test does, where they have the same value.
import { dayMs } from '@qa-agent/text/time';
import { periodIn } from '../values/dates.ts';
import { type DecimalMark, type Figure, figuresIn, tidy } from '../values/figures.ts';

export interface Locales {
  sourceLocale: string;
  locale: string;
}

const dateForms: Intl.DateTimeFormatOptions[] = [
  ...(['full', 'long', 'medium'] as const).map((dateStyle) => ({ dateStyle })),
  { year: 'numeric', month: 'short', day: 'numeric' },
  { year: 'numeric', month: '2-digit', day: '2-digit' },
  { year: 'numeric', month: 'numeric', day: 'numeric' },
  { dateStyle: 'short' },
];

export const decimalMarkOf = (locale: string): DecimalMark =>
  new Intl.NumberFormat(locale).format(1.5).includes(',') ? ',' : '.';

function symbolOf(currency: string): string {
  if (!/^[A-Z]{3}$/.test(currency)) return currency.replace(/^US(?=\$)/, '');
  const parts = new Intl.NumberFormat('en', { style: 'currency', currency }).formatToParts(0);
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}

const isSame = (own: Figure, shown: Figure): boolean =>
  own.amount === shown.amount &&
  own.decimals === shown.decimals &&
  own.isPercent === shown.isPercent &&
  (!own.currency || symbolOf(own.currency) === symbolOf(shown.currency));

const formsOf = (day: number, locale: string): string[] =>
  dateForms.map((form) => tidy(new Intl.DateTimeFormat(locale, { ...form, timeZone: 'UTC' }).format(day)));

/** Pairs of a date as the locale writes it, and as the text does. */
function datesIn(text: string, { sourceLocale, locale }: Locales): [string, string][] {
  const order = new Intl.DateTimeFormat(sourceLocale).formatToParts(0).map(({ type }) => type);
  const style = { locale: sourceLocale, isDayFirst: order.indexOf('day') < order.indexOf('month'), nowMs: Date.now() };
  const day = periodIn(text, style);
  if (!day || day.to - day.from !== dayMs || day.agoMs !== undefined) return [];
  const isAllDate = text.split(' ').length <= 3 && /\d{4}/.test(text) && !/\p{L}{2}.* .*\p{L}{3}/u.test(text);
  const written = formsOf(day.from, sourceLocale).find((form) => text.includes(form)) ?? (isAllDate ? text : undefined);
  return written ? formsOf(day.from, locale).map((form) => [form, written]) : [];
}

/** Undefined if the texts have no number. */
export function respeller(sought: string[], locales: Locales): ((shown: string) => string) | undefined {
  const texts = sought.map(tidy).filter((text) => /\d/.test(text));
  if (texts.length === 0) return undefined;
  const dates = texts.flatMap((text) => datesIn(text, locales));
  const [ownMark, mark] = [decimalMarkOf(locales.sourceLocale), decimalMarkOf(locales.locale)];
  const wanted = texts.flatMap((text) =>
    figuresIn(text, ownMark).map((figure) => ({ figure, written: text.slice(figure.start, figure.end) })),
  );
  return (shown) => {
    if (!/\p{Nd}/u.test(shown)) return shown;
    // French has "$US", and Turkish puts its percent sign first.
    let text = tidy(shown)
      .replace(/\$ ?US\b/g, '$$')
      .replace(/(?<!\d ?)%(\d[\d.,]*)/g, '$1%');
    const date = dates.find(
      ([form]) =>
        text.includes(form) &&
        !/\d/.test(text.charAt(text.indexOf(form) - 1) + text.charAt(text.indexOf(form) + form.length)),
    );
    if (date) return text.replace(date[0], () => date[1]);
    for (const figure of figuresIn(text, mark).reverse()) {
      const own = wanted.find((one) => isSame(one.figure, figure));
      const rest = figure.currency && !own?.figure.currency ? ` ${figure.currency}` : '';
      if (own) text = text.slice(0, figure.start) + own.written + rest + text.slice(figure.end);
    }
    return text;
  };
}
