// Locales as projects spell them in the names of files and folders.

const modifiers: Record<string, string> = { latin: 'Latn', cyrillic: 'Cyrl' };
// Java and Android keep the old codes, and Norwegian goes by two.
const otherCodes: Record<string, string[]> = {
  he: ['iw'],
  id: ['in'],
  yi: ['ji'],
  nb: ['no'],
  no: ['nb'],
  fil: ['tl'],
};

/** Reads pt_BR, zh_Hans, pt-rBR, b+sr+Latn and sr_RS@latin. */
export function readLocale(spelled: string): Intl.Locale | undefined {
  const [tag = '', modifier = ''] = spelled.toLowerCase().split('@');
  const subtags = tag
    .replace(/^b\+/, '')
    .replace(/[_+]/g, '-')
    .replace(/-r([a-z]{2})$/, '-$1');
  try {
    return new Intl.Locale(subtags, { script: Object.hasOwn(modifiers, modifier) ? modifiers[modifier] : undefined });
  } catch {
    return undefined;
  }
}

const codesOf = ({ language }: Intl.Locale): string[] => [language, ...(otherCodes[language] ?? [])];

/** A regular expression for every spelling of a locale's language, with any script and region. */
export function spellingsOf(locale: Intl.Locale, inAnyCase: boolean): string {
  const codes = codesOf(locale).flatMap((code) => (inAnyCase ? [code, code.toUpperCase()] : code));
  const [script, region] = ['[A-Za-z]{4}', String.raw`r?[A-Za-z]{2}|\d{3}`];
  return String.raw`(?:b\+)?(?:${codes.join('|')})(?:[-_+]${script})?(?:[-_+](?:${region}))?(?:@(?:latin|cyrillic))?`;
}

export interface Closest<Item> {
  /** The closest first. */
  items: Item[];
  /** There is nothing but another region's, such as de-DE for de-AT. */
  isBorrowed: boolean;
}

/** What an app would use for a locale: its own, then its language's. Another script is never close. */
export function closest<Item extends { spelled: string }>(wanted: Intl.Locale, items: Item[]): Closest<Item> {
  const { script, region: likelyRegion } = wanted.maximize();
  const usualRegion = new Intl.Locale(wanted.language, { script }).maximize().region;
  const ranked = items
    .flatMap((item) => {
      const own = readLocale(item.spelled);
      if (!own || !codesOf(wanted).includes(own.language) || own.maximize().script !== script) return [];
      const rank = [wanted.region, undefined, likelyRegion, usualRegion, own.region].indexOf(own.region);
      return { item, rank };
    })
    .sort((a, b) => a.rank - b.rank || a.item.spelled.localeCompare(b.item.spelled, 'en'));
  const own = ranked.filter(({ rank }) => rank < 2);
  const chosen = own.length > 0 ? own : ranked.slice(0, 1);
  return { items: chosen.map(({ item }) => item), isBorrowed: chosen.some(({ rank }) => rank > 2) };
}
