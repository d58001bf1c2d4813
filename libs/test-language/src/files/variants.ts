// One test over a matrix of locales, viewports, personas and experiment flags.
import { create } from '@bufbuild/protobuf';
import { type Target, type Test, VariableSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { needFields } from './accounts.ts';
import { locale, viewport } from './display-fields.ts';
import { headerName, named, section, text, variables, words } from './fields.ts';
import { limits } from './limits.ts';
import type { ProblemList } from './problems.ts';
import { suggest } from './suggestions.ts';
import type { Source } from './yaml/source.ts';

const profileFields = {
  vars: variables.optional(),
  headers: named(headerName, text).optional(),
  cookies: named(headerName, text).optional(),
};
const profile = section(profileFields);

export const variantsFormat = section({
  personas: named(words, section({ ...profileFields, account: needFields.account })).optional(),
  flags: named(words, profile).optional(),
  locales: named(locale, profile).optional().describe('Optional: variables, such as translated labels, for a locale.'),
}).describe("What the names in a test's `matrix` stand for.");

export type VariantSettings = z.output<typeof variantsFormat>;

function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodOptional<z.ZodType<Item[]>> {
  return z
    .preprocess((input) => (typeof input === 'string' ? [input] : input), z.array(item).min(1, 'must not be empty'))
    .optional();
}

export const matrixFormat = section({
  locale: oneOrMore(locale),
  viewport: oneOrMore(viewport),
  persona: oneOrMore(words),
  flags: oneOrMore(words),
}).describe('The test runs once for each combination, and is learned once for all.');

/** One value on one axis. */
interface Choice extends z.output<typeof profile> {
  name: string;
  account?: string;
  target?: Partial<Pick<Target, 'locale' | 'viewportWidth' | 'viewportHeight'>>;
}

export type Variant = Choice[];

/** A test with no matrix has one variant, with no choices in it. */
export function variantsOf(source: Source, settings: VariantSettings, problems: ProblemList): Variant[] {
  const matrix = matrixFormat.safeParse(source.get('matrix')?.toData() ?? '').data ?? {};
  const lookUp = (axis: 'persona' | 'flags', known: VariantSettings['flags'] = {}): Choice[] | undefined =>
    matrix[axis]?.map((name) => {
      const advice = suggest(name, Object.keys(known)) || '; define it under "variants" in qa-agent.yaml';
      if (!Object.hasOwn(known, name))
        problems.add(source.closest('matrix', axis).place, `unknown ${axis} "${name}"${advice}`);
      return { ...known[name], name };
    });
  const axes: (Choice[] | undefined)[] = [
    matrix.locale?.map((name) => ({ ...settings.locales?.[name], name, target: { locale: name } })),
    matrix.viewport?.map((size) => ({ name: `${size.viewportWidth}x${size.viewportHeight}`, target: size })),
    lookUp('persona', settings.personas),
    lookUp('flags', settings.flags),
  ];
  const given = axes
    .filter((axis) => axis !== undefined)
    .map((axis) => [...new Map(axis.map((choice) => [choice.name, choice])).values()]);
  if (given.reduce((count, axis) => count * axis.length, 1) > limits.variants) {
    problems.add(source.closest('matrix').keyPlace, `the matrix has more than ${limits.variants} combinations`);
    return [[]];
  }
  return given.reduce<Variant[]>(
    (variants, axis) => variants.flatMap((variant) => axis.map((choice) => [...variant, choice])),
    [[]],
  );
}

/** The variables that every variant sets, which the test may therefore use. */
export function sharedVariables(variants: Variant[]): string[] {
  const [first = [], ...others] = variants.map((variant) => variant.flatMap(({ vars = {} }) => Object.keys(vars)));
  return first.filter((name) => others.every((names) => names.includes(name)));
}

/** The pool that a variant's persona takes its account from. */
export function personaOf(variant: Variant): string | undefined {
  return variant.find(({ account }) => account)?.account;
}

/** Moves a target from the language of its tests to another. */
function inLocale(target: Target, locale: string): Target {
  const sourceLocale = locale === target.locale ? '' : target.locale;
  return { ...target, locale, sourceLocale, ...(target.mobile && { mobile: { ...target.mobile, locale } }) };
}

/** A variant's variables win over the test's own, and may name secrets. */
export function applyVariant(test: Test, variant: Variant): Test {
  if (variant.length === 0 || !test.target) return test;
  const merged = (key: 'vars' | 'headers' | 'cookies'): Record<string, string> =>
    Object.assign({}, ...variant.map((choice) => choice[key]));
  const vars = merged('vars');
  const { locale, ...size }: Choice['target'] & {} = Object.assign({}, ...variant.map((choice) => choice.target));
  const target: Target = {
    ...(locale ? inLocale(test.target, locale) : test.target),
    ...size,
    account: personaOf(variant) ?? test.target.account,
    headers: { ...test.target.headers, ...merged('headers') },
    cookies: { ...test.target.cookies, ...merged('cookies') },
  };
  return {
    ...test,
    target,
    variant: variant.map(({ name }) => name).join(' '),
    variables: [
      ...Object.entries(vars).map(([name, value]) => create(VariableSchema, { name, value })),
      ...test.variables.filter(({ name }) => !Object.hasOwn(vars, name)),
    ],
  };
}
