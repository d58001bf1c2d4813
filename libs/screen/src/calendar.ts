// The words that dates and times are written with, as Intl knows them. In a phrase, `#` stands for a number.
import { normalize } from './text.ts';
import { hasDigit, wordsOf } from './words.ts';

export interface Calendar {
  /** "yesterday", "# minutes ago", "monday": a date wherever they stand. */
  phrases: Set<string>;
  /** "may", "sun", "pm": ordinary words too, so part of a date only beside the rest of it. */
  names: Set<string>;
}

// Each language takes some milliseconds to load, so only those of a text's own script are read.
const languagesByScript: [RegExp, string][] = [
  [/\p{sc=Latin}/u, 'en de fr es it pt nl sv pl tr'],
  [/\p{sc=Cyrillic}/u, 'ru uk'],
  [/\p{sc=Greek}/u, 'el'],
  [/\p{sc=Hebrew}/u, 'he'],
  [/\p{sc=Arabic}/u, 'ar fa'],
  [/\p{sc=Devanagari}/u, 'hi'],
  [/\p{sc=Thai}/u, 'th'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/[\p{sc=Han}\p{sc=Hiragana}]/u, 'ja zh'],
];
const units = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
// One for each common plural form.
const amounts = [-21, -5, -3, -2, -1, 0, 1, 2, 5];

/** What the usual date libraries write in English, and Intl does not. */
function looseEnglish(): string[] {
  const spans = units.flatMap((unit) => [`a ${unit}`, `an ${unit}`, `a few ${unit}s`, `1 ${unit}`, `2 ${unit}s`]);
  const hedged = ['', 'about', 'over', 'almost', 'less than'].flatMap((hedge) =>
    spans.map((span) => `${hedge} ${span}`),
  );
  return [
    'just now',
    'moments ago',
    '1 ago',
    '1 min ago',
    '2 mins ago',
    ...hedged.flatMap((span) => [`${span} ago`, `in ${span}`]),
  ];
}

function read(languages: string[]): Calendar {
  const calendar: Calendar = { phrases: new Set(), names: new Set() };
  const add = (list: keyof Calendar, text: string): void => {
    const words = wordsOf(normalize(text)).map(({ word }) => (hasDigit(word) ? '#' : word));
    if (list === 'phrases') calendar.phrases.add(words.join(' '));
    else for (const word of words) calendar.names.add(word);
  };
  for (const language of languages) {
    const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
    for (const unit of units) for (const amount of amounts) add('phrases', relative.format(amount, unit));
    for (const style of language === 'en' ? (['long', 'short'] as const) : (['long'] as const)) {
      const format = new Intl.DateTimeFormat(language, {
        weekday: style,
        year: 'numeric',
        month: style,
        day: 'numeric',
        timeZone: 'UTC',
      });
      // The first days of a year's months fall on every day of the week.
      for (let month = 0; month < 12; month++) {
        for (const { type, value } of format.formatToParts(Date.UTC(2001, month, 1)))
          add(type === 'weekday' && style === 'long' ? 'phrases' : 'names', value);
      }
    }
  }
  if (languages.includes('en')) {
    for (const phrase of looseEnglish()) add('phrases', phrase);
    add('names', 'am pm utc gmt at on sept');
  }
  return calendar;
}

const loaded = new Map<string, Calendar>();

function calendarOf(languages: string): Calendar {
  const calendar = loaded.get(languages) ?? read(languages.split(' '));
  loaded.set(languages, calendar);
  return calendar;
}

/** The page's own, which may be none of those that its script suggests. None for English, which they all know. */
export function ownCalendars(locale: string): Calendar[] {
  const tag = locale.replace('_', '-');
  return /^[a-z]{2,3}(-([a-z]{2}|[a-z]{4}|\d{3}))?$/i.test(tag) && !/^en\b/i.test(tag) ? [calendarOf(tag)] : [];
}

export const englishCalendar = (): Calendar => calendarOf('en');

export const calendarsFor = (text: string): Calendar[] =>
  languagesByScript.flatMap(([script, languages]) => (script.test(text) ? calendarOf(languages) : []));
