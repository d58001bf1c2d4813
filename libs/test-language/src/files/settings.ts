import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type ModelSettings, modelsSection, readMeasured, resolveModels } from '@qa-agent/models';
import { type AccountPool, type Budget, BudgetSchema, type Target, TargetSchema } from '@qa-agent/proto';
import type { z } from 'zod';
import { accountPrefix, accountsFormat, poolsOf } from './accounts.ts';
import { browserFields, browserKeysIn, browserTargetOf, takeProxyPasswords } from './browser-target.ts';
import { type BugSettings, bugFields, bugSettingsOf, eventFields, eventSourceOf } from './bug-settings.ts';
import { locale, pixelRatio, viewport } from './display-fields.ts';
import {
  budget,
  duration,
  flag,
  headerName,
  inAnyCase,
  jsonObject,
  list,
  named,
  oneOf,
  positiveInteger,
  section,
  text,
  words,
} from './fields.ts';
import { mailboxFormat } from './mailbox.ts';
import { mobileFields, mobileTargetOf } from './mobile-target.ts';
import { type Place, ProblemList, startOf } from './problems.ts';
import { translationsFormat } from './translations.ts';
import { absoluteUrl } from './urls.ts';
import { type VariantSettings, variantsFormat } from './variants.ts';
import { type WebServer, webServerFormat, webServersOf } from './web-server.ts';
import { readYaml } from './yaml/read-yaml.ts';
import { validate } from './yaml/validate.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  /** A target's `url` is empty if the file gives none. */
  targets: Map<string, Target>;
  /** Those that the file writes out, by the names that stand for them in `targets`. */
  secrets: ReadonlyMap<string, string>;
  variants: VariantSettings;
  accounts: AccountPool[];
  models: ModelSettings;
  budget: Budget;
  timeoutMs: number;
  workers?: number;
  webServers: WebServer[];
  bugs: BugSettings;
  browser: { binary?: string; driver?: string };
}

export interface SettingsOptions {
  folder: string;
  env: Environment;
}

export const targetDefaults = { viewportWidth: 1280, viewportHeight: 800, pixelRatio: 1, locale: 'en-US' };
const defaultBudget = create(BudgetSchema, { actions: 20, timeMs: 15 * 60_000, tokens: 150_000 });
const defaultTimeoutMs = 5000;

const origin = words
  .refine(
    (value) => /^https?:\/\/(\*\.)?[^/?#*@\s]+\/?$/i.test(value),
    'must be an origin such as https://id.example.com or https://*.example.com',
  )
  .transform((value) => value.toLowerCase().replace(/\/$/, ''));

const targetFormat = section({
  url: absoluteUrl.optional(),
  viewport: viewport.optional().describe('Width and height in CSS pixels, such as 1280x800.'),
  'pixel-ratio': pixelRatio.optional(),
  locale: locale.optional(),
  translations: translationsFormat.optional(),
  browser: oneOf(['chromium', 'firefox']).optional(),
  grid: section({ url: absoluteUrl, capabilities: jsonObject.optional() })
    .optional()
    .describe('A remote WebDriver endpoint, with further capabilities as JSON text.'),
  'allowed-origins': list(origin)
    .optional()
    .describe("Origins besides the URL's own. If any is given, no other page may load."),
  headers: named(headerName, text).optional(),
  cookies: named(headerName, text).optional(),
  labels: named(words, text).optional().describe('On a cluster, the labels that a device must have.'),
  audit: flag.optional().describe('Runs axe-core on each screen, for qa-agent audit. It makes tests slower.'),
  visual: flag.optional().describe('With false, screens are not compared with those of the last pass.'),
  mailbox: mailboxFormat.optional(),
  ...browserFields,
  ...mobileFields,
  ...eventFields,
  forbid: section({
    controls: list(words).optional(),
    routes: list(words.refine((route) => route.startsWith('/'), 'must be a path that starts with "/"')).optional(),
  })
    .optional()
    .describe('Labels of controls, and routes, that the planner may not use.'),
}).superRefine((fields, context) => {
  for (const key of fields.phone ? browserKeysIn(fields) : [])
    context.addIssue({ code: 'custom', path: [key], message: 'is for a browser, and this target is a phone' });
});

export const settingsFormat = section({
  targets: named(words, targetFormat).optional().describe('Where tests run. `default` is for tests that name none.'),
  variants: variantsFormat.optional(),
  accounts: accountsFormat.optional(),
  models: inAnyCase(modelsSection).optional(),
  budget: budget.optional(),
  timeout: duration.optional().describe('How long an exact step waits, such as 5s.'),
  workers: positiveInteger.optional().describe('How many tests run at once.'),
  'web-server': webServerFormat.optional(),
  browser: section({ binary: text.optional(), driver: text.optional() }).optional(),
  ...bugFields,
});

export function overrideBudget(base: Budget, given: z.output<typeof budget> = {}): Budget {
  const { actions = base.actions, time = base.timeMs, tokens = base.tokens } = given;
  return create(BudgetSchema, { actions, timeMs: time, tokens });
}

function toTarget(name: string, fields: z.output<typeof targetFormat>): Target {
  return create(TargetSchema, {
    ...targetDefaults,
    ...fields.viewport,
    name,
    url: fields.url,
    pixelRatio: fields['pixel-ratio'] ?? targetDefaults.pixelRatio,
    locale: fields.locale ?? targetDefaults.locale,
    translations: fields.translations,
    forbiddenControls: fields.forbid?.controls,
    forbiddenRoutes: fields.forbid?.routes,
    browser: fields.browser,
    gridUrl: fields.grid?.url,
    gridCapabilities: fields.grid?.capabilities,
    allowedOrigins: fields['allowed-origins'],
    headers: fields.headers,
    cookies: fields.cookies,
    labels: fields.labels,
    audit: fields.audit,
    noVisual: fields.visual === false,
    mailbox: fields.mailbox,
    ...browserTargetOf(fields),
    ...mobileTargetOf(fields),
    ...eventSourceOf(fields),
  });
}

function fillFromEnvironment(template: string, env: Environment, refuse: (cause: string) => undefined): string {
  return template.replace(
    /\$\{(?!secret\.\w+\}|account\.[\p{L}\p{N}_-]+\})(?:\$\}|env\.(\w+)(?::-([^{}]*))?\})?/gu,
    (whole: string, name?: string, fallback?: string): string => {
      if (whole === '${$}') return '$';
      if (name === undefined)
        return refuse('settings take only ${env.NAME}, ${env.NAME:-fallback} and ${secret.NAME}') ?? whole;
      const value = fallback === undefined ? env[name] : env[name] || fallback;
      return (
        value ??
        refuse(`the environment variable ${name} is not set; set it, or write \${env.${name}:-fallback}`) ??
        whole
      );
    },
  );
}

function readFields(
  { folder, env }: SettingsOptions,
  problems: ProblemList,
): { fields?: z.output<typeof settingsFormat>; accounts?: AccountPool[]; modelsPlace: Place } {
  const [file, second] = ['qa-agent.yaml', 'qa-agent.yml'].filter((name) => existsSync(join(folder, name)));
  if (!file) return { fields: {}, modelsPlace: startOf('environment') };
  if (second) problems.add(startOf(second), `${file} is here too; keep one of them`);
  const source = readYaml(join(folder, file), file, problems);
  const data = source?.toData((value, place) =>
    fillFromEnvironment(value, env, (cause) => problems.addFinal(place, cause)),
  );
  for (const { text, place } of source?.get('targets')?.texts() ?? [])
    if (text.includes(`\${${accountPrefix}`)) problems.add(place, "a target cannot use an account's values");
  const fields = source && validate(settingsFormat, source, problems, data);
  const pools = source?.get('accounts');
  const fill = (value: string): string => fillFromEnvironment(value, env, () => undefined);
  return {
    fields,
    accounts: fields?.accounts && pools && poolsOf(fields.accounts, pools, fill, problems),
    modelsPlace: source?.get('models')?.keyPlace ?? startOf('environment'),
  };
}

/** Reads the optional qa-agent.yaml in `folder`. Throws `FileProblems`. */
export async function loadSettings(options: SettingsOptions): Promise<Settings> {
  const { env } = options;
  const problems = new ProblemList();
  const { fields, accounts = [], modelsPlace } = readFields(options, problems);
  let models: ModelSettings | undefined;
  try {
    models = fields && resolveModels(fields.models, env, readMeasured(options.folder));
  } catch (error) {
    problems.add(modelsPlace, (error as Error).message);
  }
  problems.throwIfAny();
  if (!fields || !models) throw problems.toError();

  const targets = new Map(Object.entries(fields.targets ?? {}).map(([name, target]) => [name, toTarget(name, target)]));
  return {
    targets,
    secrets: takeProxyPasswords(targets.values()),
    variants: fields.variants ?? {},
    accounts,
    models,
    budget: overrideBudget(defaultBudget, fields.budget),
    timeoutMs: fields.timeout ?? defaultTimeoutMs,
    workers: fields.workers,
    webServers: webServersOf(fields['web-server']),
    bugs: bugSettingsOf(fields),
    browser: {
      binary: env.QA_AGENT_BROWSER || fields.browser?.binary || undefined,
      driver: env.QA_AGENT_DRIVER || fields.browser?.driver || undefined,
    },
  };
}
