// Pools of test accounts in the settings, and a test's claim on one.
import { create } from '@bufbuild/protobuf';
import { type AccountPool, AccountPoolSchema } from '@qa-agent/proto';
import { references } from '@qa-agent/text/templates';
import * as z from 'zod';
import { list, named, section, text, variableName, words } from './fields.ts';
import type { Place, ProblemList } from './problems.ts';
import type { Scope } from './scope.ts';
import { httpFields, requestLine, toJson, withJsonType } from './steps/data.ts';
import { suggest } from './suggestions.ts';
import type { Source } from './yaml/source.ts';

export const accountPrefix = 'account.';

const personaName = text.regex(/^[a-z\d][a-z\d-]{0,62}$/, 'must be lower-case letters, digits and hyphens');
const accountName = text.regex(/^\w[\w.@+-]{0,99}$/, 'needs a name of letters, digits and . @ + - _');

const lockName = words
  .max(100, 'may have 100 characters')
  .refine((name) => !name.includes('${'), 'cannot hold ${…}, because locks are taken before the test starts')
  .transform((name) => name.toLowerCase());

export const needFields = {
  account: personaName
    .optional()
    .describe('A persona. The test has one of its accounts to itself, as ${account.NAME}.'),
  locks: z
    .preprocess((input) => (typeof input === 'string' && input ? [input] : input), list(lockName))
    .refine((names) => names.length <= 20, 'may name 20 locks')
    .optional()
    .describe('Names of shared data. No two tests hold one at once.'),
};

const resetRequest = section({ request: requestLine, ...httpFields })
  .refine(({ json, body }) => json === undefined || body === undefined, 'takes "json" or "body", not both')
  .refine(
    ({ request, json, body }) => !['GET', 'HEAD'].includes(request.method) || (json ?? body) === undefined,
    'cannot have a body with this method',
  );

const poolFormat = section({
  pool: named(
    accountName,
    section({
      vars: named(variableName, text).optional().describe('What ${account.NAME} stands for.'),
      targets: list(words).optional().describe('The targets on which it exists. Default: all.'),
    }),
  ).refine((pool) => Object.keys(pool).length > 0, 'must have at least one account'),
  reset: list(resetRequest).optional().describe('Sent after each test, before the account is lent again.'),
});

export const accountsFormat = named(personaName, poolFormat).describe('Pools of test accounts, by persona.');

/** The names that every account of a pool has a value for. */
function sharedNames({ accounts }: AccountPool): string[] {
  const names = Object.keys(accounts[0]?.vars ?? {}).filter((name) => accounts.every(({ vars }) => name in vars));
  return [...new Set(['name', ...names])].map((name) => accountPrefix + name);
}

/** `fill` puts the environment into a text, as it has been put into `fields`. */
export function poolsOf(
  fields: z.output<typeof accountsFormat>,
  source: Source,
  fill: (text: string) => string,
  problems: ProblemList,
): AccountPool[] {
  const taken = new Set<string>();
  return source.entries.flatMap(([persona, written]) => {
    const { pool = {}, reset = [] } = fields[persona] ?? {};
    for (const name of Object.keys(pool)) {
      if (taken.has(name)) problems.add(written.closest('pool').keyPlace, `the account ${name} is in two pools`);
      taken.add(name);
    }
    const requests = reset.map(({ request, headers = {}, body }, index) => {
      const json = written.get('reset')?.items[index]?.get('json');
      return json
        ? { ...request, headers: withJsonType(headers), body: toJson(json, problems, fill), json: true }
        : { ...request, headers, body };
    });
    const accounts = Object.entries(pool).map(([name, account]) => ({ name, ...account }));
    const read = create(AccountPoolSchema, { persona, accounts, reset: requests });
    const known = sharedNames(read);
    for (const name of references(JSON.stringify(requests)).variables.filter((one) => !known.includes(one)))
      problems.add(written.closest('reset').keyPlace, `not every account has \${${name}}${suggest(name, known)}`);
    if (references(JSON.stringify(accounts)).variables.length > 0)
      problems.add(written.closest('pool').keyPlace, "an account's values cannot use ${account.NAME}");
    return read;
  });
}

/** Lets a test use the values that all of its personas' accounts have. With no pools here, a cluster's decide. */
export function claimAccounts(
  personas: string[],
  pools: AccountPool[],
  { scope, place, problems }: { scope: Scope; place: Place; problems: ProblemList },
): void {
  const found = personas.flatMap((persona) => pools.find((pool) => pool.persona === persona) ?? []);
  const known = pools.map(({ persona }) => persona);
  for (const persona of pools.length > 0 ? personas.filter((name) => !known.includes(name)) : [])
    problems.add(place, `"accounts" in qa-agent.yaml has no persona "${persona}"${suggest(persona, known)}`);
  if (found.length < personas.length) scope.defineAll(accountPrefix);
  const [first = [], ...others] = found.map(sharedNames);
  for (const name of first) if (others.every((names) => names.includes(name))) scope.define(name);
}
