import { basename, resolve } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Test, TestSchema, type Variable, VariableSchema } from '@qa-agent/proto';
import { literal, references } from '@qa-agent/text/templates';
import { claimAccounts } from './accounts.ts';
import { chooseTarget, type TargetChoices } from './choose-target.ts';
import { namedIn, type Row, readRows } from './data-rows.ts';
import { testFormat } from './formats.ts';
import { limits } from './limits.ts';
import { checkMailbox } from './mailbox.ts';
import { type Place, ProblemList, startOf } from './problems.ts';
import { projectPath } from './project-files.ts';
import type { Assignment } from './scope.ts';
import { type Project, Script } from './script.ts';
import { overrideBudget, type Settings } from './settings.ts';
import { checkPeople } from './steps/person.ts';
import { readSteps } from './steps/read-steps.ts';
import { withBases } from './variant-bases.ts';
import { applyVariant, personaOf, sharedVariables, variantsOf } from './variants.ts';
import { readYaml } from './yaml/read-yaml.ts';
import type { Source } from './yaml/source.ts';
import { validate } from './yaml/validate.ts';

export interface LoadedTest {
  test: Test;
  /** The test once for each combination in its matrix, and each row of its data. */
  variants: Test[];
  script: Script;
  namePlace: Place;
}

const defaultName = (path: string): string => basename(path).replace(/(\.(qa|skill))?\.ya?ml$/i, '');

/** The name under which a test or skill is remembered, read without the rest of the file having to be sound. */
export function nameOfTestFile(folder: string, file: string): string {
  const problems = new ProblemList();
  const source = readYaml(resolve(folder, file), file, problems);
  problems.throwIfAny();
  return source?.get('name')?.scalar?.text ?? defaultName(file);
}

/** Whether a test has steps of its own that are learned, read as leniently as its name. */
export function hasSentences(folder: string, file: string): boolean {
  const source = readYaml(resolve(folder, file), file, new ProblemList());
  const steps = ['setup', 'steps', 'teardown'].flatMap((phase) => source?.get(phase)?.items ?? []);
  const isLearned = (step: Source): boolean =>
    Boolean(step.get('do') ?? step.get('expect') ?? step.get('then')?.items.some(isLearned));
  return steps.some(isLearned);
}

/** Those of `--var` that the test names or sets. Any other would only be taken for a value that a page shows. */
function givenTo(test: Source, vars: Record<string, string> = {}): Assignment[] {
  const known = new Set([...namedIn(test), ...(test.get('vars')?.entries.map(([name]) => name) ?? [])]);
  return Object.entries(vars).flatMap(([name, value]) => (known.has(name) ? { name, value: literal(value) } : []));
}

/** `first` win, and come first, so that the others can use them. */
function overriding(variables: Assignment[], first: Assignment[]): Variable[] {
  const rest = variables.filter(({ name }) => !first.some((one) => one.name === name));
  return [...first, ...rest].map(({ name, value }) => create(VariableSchema, { name, value }));
}

export function readTest(
  path: string,
  project: Project,
  choices: TargetChoices & { vars?: Record<string, string> },
  settings: Settings,
): LoadedTest | undefined {
  const { problems } = project;
  const file = projectPath(project.folder, path);
  const source = readYaml(path, file, problems);
  if (!source) return undefined;
  const fields = validate(testFormat, source, problems);

  // Steps are read even when the keys above them are faulty, so that all problems show at once.
  const script = new Script(path, project);
  const matrix = variantsOf(source, settings.variants, problems);
  for (const name of sharedVariables(matrix)) script.scope.define(name);
  const personas = matrix.map((variant) => personaOf(variant) ?? source.get('account')?.scalar?.text);
  const accountPlace = source.closest(source.get('account') ? 'account' : 'matrix').place;
  if (personas.every((persona) => persona !== undefined))
    claimAccounts([...new Set(personas)], settings.accounts, { scope: script.scope, place: accountPlace, problems });
  const given = givenTo(source, choices.vars);
  for (const { name } of given) script.scope.define(name);
  const rows = readRows(source, script, new Set(given.map(({ name }) => name)));
  if (rows.length * matrix.length > limits.variants)
    return problems.add(
      source.closest('data').keyPlace,
      `the rows and the matrix make more than ${limits.variants} runs`,
    );
  const variables = script.scope.assign(source.get('vars')?.entries ?? []);
  const url = source.get('url');
  if (url) script.scope.check(url);
  for (const attachment of source.get('files')?.items ?? []) script.attach(attachment);
  const setup = readSteps(source.get('setup'), script);
  const steps = readSteps(source.get('steps'), script);
  const teardown = readSteps(source.get('teardown'), script);
  if (!fields) return undefined;

  const test = create(TestSchema, {
    name: fields.name ?? defaultName(path),
    location: startOf(file),
    tags: fields.tags,
    owner: fields.owner,
    skip: fields.skip,
    setup,
    steps,
    teardown,
    budget: overrideBudget(settings.budget, fields.budget),
    files: [...new Set(script.withSkills().flatMap(({ files }) => [...files.keys()]))],
    noRerun: fields.rerun === false,
    checkLastAction: fields['check-last-action'],
  });
  const { hotspots = [], account = '', locks } = fields;
  // A row may hold the host, so each has its own start.
  const forRow = ({ row, values = [] }: Partial<Row>): Test => {
    const all = overriding(variables, [...given, ...values]);
    const start = chooseTarget({ ...fields, variables: all }, source, choices, problems);
    if (start) Object.assign(start.target, { hotspots, account, locks: [...new Set(locks)] });
    return { ...test, ...start, variables: all, row };
  };
  const each = rows.length > 0 ? rows.map(forRow) : [forRow({})];
  const [first = test] = each;
  checkPeople(first, problems);
  checkMailbox(first, script);
  const ownSecrets = script.withSkills().flatMap(({ scope }) => [...scope.secrets.keys()]);
  const combinations = matrix.flatMap((variant) =>
    each.map((one) => withBases(applyVariant(one, variant), variant, matrix)),
  );
  const variants = combinations.map((combination) => {
    const varied = { ...combination, variables: overriding(combination.variables, given) };
    const fromSettings = references(JSON.stringify([varied.target, varied.variables])).secrets;
    for (const name of fromSettings)
      if (!script.scope.secrets.has(name)) script.scope.secrets.set(name, source.closest('matrix').keyPlace);
    return { ...varied, secretNames: [...new Set([...ownSecrets, ...fromSettings])].sort() };
  });
  // The broker adds the secrets of the one account that it lends, so these are only checked for being set.
  for (const pool of settings.accounts.filter(({ persona }) => personas.includes(persona))) {
    const here = pool.accounts.filter(({ targets }) => !targets.length || targets.includes(first.target?.name ?? ''));
    for (const name of references(JSON.stringify([here, pool.reset])).secrets)
      if (!script.scope.secrets.has(name)) script.scope.secrets.set(name, accountPlace);
  }
  return { test: first, variants, script, namePlace: source.closest('name').keyPlace };
}
