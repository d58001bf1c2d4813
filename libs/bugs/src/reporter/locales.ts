// One bug is one bug in every language, and one that only some languages have says which.
import {
  type Bug,
  BugKind,
  type BugRecord,
  type ReportRequest,
  type Sighting,
  type Suspect,
  type Test,
} from '@qa-agent/proto';

const mostNamed = 3;

/** Empty unless the test's matrix chose it. */
const matrixLocaleOf = ({ target, variant }: Test): string =>
  target && variant.split(' ').includes(target.locale) ? target.locale : '';

/** A suspect's signature without a locale at the start of its routes, and with its labels in the test's language. */
export function signatureInAnyLocale({ kind, signature }: Suspect, test: Test, steps: ReportRequest['steps']): string {
  const locale = matrixLocaleOf(test);
  if (!locale) return signature;
  const prefix = new RegExp(
    `(?<=^|\\s)/${new Intl.Locale(locale).language}(?:[-_][a-z]{4})?(?:[-_][a-z]{2})?(?:/|(?=\\s|$))`,
    'gi',
  );
  const unprefixed = signature.replace(prefix, '/');
  // Wrong words in one language are not the wrong words of another.
  if (kind === BugKind.WRONG_COPY) return unprefixed;
  // A label ends a signature, or stands in quotes.
  const labels = steps.flatMap(({ translations }) => translations).filter(({ shown }) => shown);
  const quoted = unprefixed.replace(/"(?:[^"\\]|\\.)*"/g, (label) => {
    const known = labels.find(({ shown }) => JSON.stringify(shown) === label);
    return known ? JSON.stringify(known.text) : label;
  });
  const last = labels.find(({ shown }) => quoted.endsWith(` ${shown}`));
  return last ? quoted.slice(0, -last.shown.length) + last.text : quoted;
}

function localesInWords(locales: string[]): string {
  return `${locales.slice(0, mostNamed).join(', ')}${locales.length > mostNamed ? ' and more' : ''}`;
}

/** Adds the locales in which it was seen before. Once it has shown in a test's own language, it has none. */
export function withLocales(bug: Bug, before: Bug | undefined): Bug {
  const isGeneral = bug.locales.length === 0 || before?.locales.length === 0;
  const locales = isGeneral ? [] : [...new Set([...(before?.locales ?? []), ...bug.locales])];
  return { ...bug, locales, title: isGeneral ? bug.title : `${bug.title} (in ${localesInWords(locales)})` };
}

/** The trackers have heard of it from this test and run, and one more language would not change what they were told. */
export function isOnlyAnotherLocale(
  { confirmed, bug: before, sightings }: BugRecord,
  bug: Bug,
  now: Sighting,
): boolean {
  if (!confirmed || !before || bug.locales.length === 0) return false;
  const wasTold = sightings.some(
    ({ runId, test, variant }) => runId === now.runId && test === now.test && variant !== now.variant,
  );
  return wasTold && localesInWords(withLocales(bug, before).locales) === localesInWords(before.locales);
}
