// Reads a date or time as a person in a locale writes it, into the one form that a browser's picker holds.

const two = (part: number): string => String(part).padStart(2, '0');

function dateOf(text: string, locale: string): string | undefined {
  const parts = /^(\d{1,4}) ?[./年-] ?(\d{1,2}) ?[./月-] ?(\d{1,4})[.日]?$/.exec(text)?.slice(1);
  if (!parts) return undefined;
  const localOrder = new Intl.DateTimeFormat(locale, { calendar: 'gregory' }).formatToParts().map(({ type }) => type);
  const order = parts[0]?.length === 4 ? ['year', 'month', 'day'] : localOrder.filter((type) => type !== 'literal');
  const [year = '', month, day] = ['year', 'month', 'day'].map((type) => parts[order.indexOf(type)]);
  const value = `${year}-${two(Number(month))}-${two(Number(day))}`;
  // A year of two digits would be a guess, and 30 February must not turn into March.
  return year.length === 4 && new Date(value).toJSON()?.startsWith(value) ? value : undefined;
}

function timeOf(text: string): string | undefined {
  const [, hours, minutes, seconds = '', half] =
    /^(\d{1,2})[:.]([0-5]\d)(:[0-5]\d)? ?(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 23)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${two(hour)}:${minutes}${seconds}`;
}

function dateAndTimeOf(text: string, locale: string): string | undefined {
  const [, day = '', clock = ''] = /^(.+?)(?:,? |T)(\d{1,2}:.+)$/.exec(text) ?? [];
  const [date, time] = [dateOf(day, locale), timeOf(clock)];
  return date && time && `${date}T${time.replace(/^(..:..):00$/, '$1')}`;
}

/** What a field of this input type holds once `text` is entered. Text that is no date or time stays as it is. */
export function pickerValue(inputType: string, text: string, locale: string): string {
  if (text.length > 40) return text;
  const plain = text.normalize('NFKC').trim();
  if (inputType === 'date') return dateOf(plain, locale) ?? text;
  if (inputType === 'time') return timeOf(plain) ?? text;
  return (inputType === 'datetime-local' && dateAndTimeOf(plain, locale)) || text;
}
