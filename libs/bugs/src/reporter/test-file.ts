// The test up to the step at which the bug showed, with its goals turned into the exact actions that were taken.
import {
  ActionKind,
  type ActionRecord,
  type Locator,
  Phase,
  type Step,
  type StepResult,
  type Suspect,
  type Test,
  Verdict,
} from '@qa-agent/proto';
import { type WrittenStep, writeAction, writeCheck } from '@qa-agent/test-language/recording-plan';
import { bind, generalize, literal } from '@qa-agent/text/templates';
import { Document, isMap, isScalar, parse, visit } from 'yaml';

function byLabel(locator: Locator | undefined): Locator | undefined {
  const { text, name, item, section, dialog } = locator?.signature ?? {};
  return (
    locator && {
      ...locator,
      label: locator.label || text || name || '',
      within: locator.within || item?.[0] || section || dialog || '',
    }
  );
}

/** Undefined where no exact step can name the element. */
function asExactAction({ action }: ActionRecord): WrittenStep | undefined {
  if (!action) return undefined;
  const [element, destination] = [byLabel(action.element), byLabel(action.destination)];
  if (element && (!element.label || element.offset || (element.signature?.twins ?? 0) > 1)) return undefined;
  return writeAction({ ...action, element, destination });
}

const failedWith = ({ effect }: ActionRecord, status: number): boolean =>
  effect?.pageStatus === status || (effect?.sent ?? []).some((write) => write.status === status);

/** Undefined where the step has to stay as it was written. */
function asExactSteps(
  step: Step,
  { actions, check, verdict }: StepResult,
  usualText: string,
): WrittenStep[] | undefined {
  const acted = actions.filter(({ action }) => action?.kind !== ActionKind.WAIT);
  const statuses = [step, ...(step.body.case === 'goal' ? step.body.value.via : [])].flatMap(
    ({ expectedError }) => expectedError || [],
  );
  // `expect-error` moves to the action that met it, so one has to have.
  if (!statuses.every((status) => acted.some((record) => failedWith(record, status)))) return undefined;
  const taken = acted.map((record): WrittenStep | undefined => {
    const exact = asExactAction(record);
    return exact && { ...exact, 'expect-error': statuses.find((status) => failedWith(record, status))?.toString() };
  });
  if (!taken.every((one) => one !== undefined)) return undefined;
  const unmet = (check?.facts ?? []).flatMap(({ fact, holds }) => (fact && !holds ? [writeCheck(fact)] : []));
  if (unmet.length > 0) return [...taken, ...unmet];
  if (usualText) return [...taken, { see: literal(usualText) }];
  return verdict === Verdict.PASSED ? taken : undefined;
}

/** A step's source has only text, so what is under `json` comes from its body, where values have their types. */
export function asWritten({ source, body }: Step): unknown {
  const written: Record<string, unknown> = JSON.parse(source);
  const key = Object.keys(written).find((name) => name.toLowerCase() === 'json');
  const http = body.case === 'request' || body.case === 'mock' ? body.value : undefined;
  return key && http?.json ? { ...written, [key]: parse(http.body, { intAsBigInt: true }) } : written;
}

function toYaml(file: object): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ['with', 'properties'].includes(String(key.value)) && isMap(value)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export function writeTestFile(test: Test, results: StepResult[], suspect: Suspect, unique: string): string {
  const variables = new Map([['unique', literal(unique)]]);
  // Values that were read or saved during the run would be fixed in the exact steps, and stale in the next run.
  const isFixed = (step: Step): boolean =>
    !bind(step.text, new Map([...variables, ...test.variables.map(({ name }) => [name, ''] as const)]))
      .replace(/\$\{(secret\.|\$)/g, '')
      .includes('${');
  const isOf = ({ location }: Step, { location: own }: StepResult): boolean =>
    location?.file === own?.file && location?.line === own?.line && location?.column === own?.column;

  function rewrite(steps: Step[], phase: Phase): unknown[] {
    const ran = results.filter((result) => result.phase === phase);
    const last = ran.at(-1);
    if (!last) return [];
    // A skill's steps are listed in place of the step that uses it.
    const lastOwn = steps.findLastIndex((step) => ran.some((result) => isOf(step, result)));
    const nextOwn = steps.findIndex(({ body }, position) => position > lastOwn && body.case !== 'use');
    const end = last.skills.length === 0 ? lastOwn + 1 : nextOwn < 0 ? steps.length : nextOwn;
    return steps.slice(0, end).flatMap((step) => {
      const result = ran.find((one) => isOf(step, one));
      const isSentence = step.body.case === 'goal' || step.body.case === 'expectation';
      const usualText = result === results.at(-1) ? suspect.usualText : '';
      const exact = result && isSentence && isFixed(step) ? asExactSteps(step, result, usualText) : undefined;
      const general = (written: WrittenStep): WrittenStep =>
        Object.fromEntries(
          Object.entries(written).flatMap(([key, text]) =>
            text === undefined ? [] : [[key, generalize(text, variables)]],
          ),
        );
      if (exact) return exact.map(general);
      const mustFail = result?.verdict === Verdict.PASSED && usualText;
      return [asWritten(step), ...(mustFail ? [general({ see: literal(usualText) })] : [])];
    });
  }

  const [setup, steps] = [rewrite(test.setup, Phase.SETUP), rewrite(test.steps, Phase.MAIN)];
  const { name: target, mobile } = test.target ?? {};
  const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  const file = {
    name: literal(`Reproduce: ${suspect.title}`),
    target: target === 'default' ? undefined : target,
    url: mobile ? undefined : test.url,
    vars:
      test.variables.length > 0
        ? Object.fromEntries(test.variables.map(({ name, value }) => [name, value]))
        : undefined,
    account: test.target?.account || undefined,
    locks: orNothing(test.target?.locks ?? []),
    rerun: test.noRerun ? false : undefined,
    'check-last-action': test.checkLastAction || undefined,
    setup: steps.length > 0 ? orNothing(setup) : undefined,
    steps: orNothing(steps) ?? setup,
    teardown: orNothing(test.teardown.map(asWritten)),
  };
  return `# Save this as a .qa.yaml file beside ${JSON.stringify(test.location?.file)}, whose skills and files it may use.\n${toYaml(file)}`;
}
