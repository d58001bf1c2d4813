// The "/de" in "/de/orders". A workflow runs this too.

const firstPart = /^([A-Z]+ |[a-z]+:\/\/[^/]*)?(\/(?:#!?\/)?)([a-z]{2,3})((?:[-_][a-z\d]{2,4}){0,2})(?=[/?# ]|$)\/?/i;

export const languageOf = (locale: string): string => locale.toLowerCase().replace(/[-_].*/, '');

/** A route, an address or an operation, without a first part that names one of the locales' languages. */
export function withoutLocale(route: string, locales: string[]): string {
  return route.replace(firstPart, (whole: string, head: string | undefined, slash: string, language: string) =>
    locales.map(languageOf).includes(language.toLowerCase()) ? (head ?? '') + slash : whole,
  );
}
