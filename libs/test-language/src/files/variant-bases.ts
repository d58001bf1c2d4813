// Which variants' memory each variant of a matrix starts from.
import type { Test } from '@qa-agent/proto';
import type { Variant } from './variants.ts';

const localeOf = (variant: Variant): string | undefined => variant[0]?.target?.locale;
const languageOf = (locale: string): string => new Intl.Locale(locale).maximize().baseName.replace(/-[^-]*$/, '');

/** `test` is `own` of the matrix, already applied. The first variant in the test's own language learns for all. */
export function withBases(test: Test, own: Variant, matrix: Variant[]): Test {
  const [first = []] = matrix;
  const locale = localeOf(own);
  if (own.length === 0 || !test.target) return test;
  const source = test.target.sourceLocale || test.target.locale;
  const locales = matrix.flatMap((variant) => localeOf(variant) ?? []);
  const home =
    locales.find((one) => one === source) ?? locales.find((one) => languageOf(one) === languageOf(source)) ?? source;
  const nameOf = (variant: Variant, language: string | undefined): string =>
    variant.map(({ name }, at) => (at === 0 && locale ? language : name)).join(' ');
  const bases = [nameOf(own, home), nameOf(first, locale), nameOf(first, home), ''];
  return {
    ...test,
    target: { ...test.target, keepsLandmarks: locale === home },
    startsFrom: [...new Set(bases)].filter((name) => name !== test.variant),
    localeVariables: Object.keys((locale && own[0]?.vars) || {}),
  };
}
