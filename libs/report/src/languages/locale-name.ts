const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function localeName(locale: string): string {
  try {
    return names.of(locale) ?? locale;
  } catch {
    return locale;
  }
}
