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
} from '@qa-agent/proto';
import { type WrittenStep, writeAction, writeCheck } from '@qa-agent/test-language/recording-plan';
import { bind, generalize, literal, type Variables } from '@qa-agent/text/templates';
import { Document, isMap, isScalar, parse, visit } from 'yaml';
import { type Ending, endingOf } from './ending.ts';

function byLabel(locator: Locator | undefined): Locator | undefined {
  const { text, name, tooltip, item, section, dialog } = locator?.signature ?? {};
  return (
    locator && {
      ...locator,
      label: locator.label || text || name || tooltip || '',
      within: locator.within || item?.[0] || section || dialog || '',
    }
  );
}

/** Undefined where no exact step can name the element. */
function asExactAction({ action }: ActionRecord): WrittenStep | undefined {
  if (!action) return undefined;
  const [element, destination] = [byLabel(action.element), byLabel(action.destination)];
  if (element?.picking || destination?.picking || action.moreFiles.length > 0) return undefined;
  if (element && (!element.label || element.offset || (element.signature?.twins ?? 0) > 1)) return undefined;
  return writeAction({ ...action, element, destination });
}

const failedWith = ({ effect }: ActionRecord, status: number): boolean =>
  effect?.pageStatus === status || (effect?.sent ?? []).some((write) => write.status === status);

/** Undefined where the step has to stay as it was written. */
function asExactActions(step: Step, { actions }: StepResult): WrittenStep[] | undefined {
  const via = step.body.case === 'goal' ? step.body.value.via : [];
  if (via.some(({ body }) => body.case === 'check' && body.value.picking)) return undefined;
  const acted = actions.filter(({ action }) => action?.kind !== ActionKind.WAIT);
  const statuses = [step, ...via].flatMap(({ expectedError }) => expectedError || []);
  // `expect-error` moves to the action that met it, so one has to have.
  if (!statuses.every((status) => acted.some((record) => failedWith(record, status)))) return undefined;
  const taken = acted.map((record): WrittenStep | undefined => {
    const exact = asExactAction(record);
    return exact && { ...exact, 'expect-error': statuses.find((status) => failedWith(record, status))?.toString() };
  });
  return taken.every((one) => one !== undefined) ? taken : undefined;
}

/** A step's source has only text, so what is under `json` comes from its body, where values have their types. */
export function asWritten({ source, body }: Step): unknown {
  const written: Record<string, unknown> = JSON.parse(source);
  const key = Object.keys(written).find((name) => name.toLowerCase() === 'json');
  const http = body.case === 'request' || body.case === 'mock' ? body.value : undefined;
  return key && http?.json ? { ...written, [key]: parse(http.body, { intAsBigInt: true }) } : written;
}

/** An `if` is written with the steps under it. */
const outermost = (steps: Step[]): Step[] => steps.filter(({ depth }) => depth === 0);

function toYaml(file: object): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ['with', 'properties'].includes(String(key.value)) && isMap(value)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

const isSentence = ({ body }: Step): boolean => body.case === 'goal' || body.case === 'expectation';
const isOf = ({ location }: Step, { location: own }: StepResult): boolean =>
  location?.file === own?.file && location?.line === own?.line && location?.column === own?.column;
const refusal = '503';

/** With the run's own `${unique}` as the variable again, and nothing that is unset. */
function general(written: unknown, variables: Variables): unknown {
  if (typeof written === 'string') return generalize(written, variables);
  if (Array.isArray(written)) return written.map((item) => general(item, variables));
  if (!written || typeof written !== 'object') return written;
  const set = Object.entries(written).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([key, value]) => [key, general(value, variables)]));
}

function closed(steps: unknown[], { unsent, facts, sentence }: Ending, variables: Variables): unknown[] {
  const checks = [...facts.map(writeCheck), ...(sentence ? [{ expect: sentence }] : [])];
  const last = steps.at(-1);
  if (!unsent || typeof last !== 'object') return [...steps, ...checks.map((check) => general(check, variables))];
  const mock = general({ mock: unsent, status: refusal }, variables);
  return [...steps.slice(0, -1), mock, { ...last, 'expect-error': refusal }];
}

function noteOn({ unsent, sentence, needsContract }: Ending): string {
  if (unsent) return '# The mock is there to show whether the write is sent at all.\n';
  if (sentence) return '# Only eyes can judge this bug, so the last step needs a model.\n';
  return needsContract ? '# Only a contract shows this bug, so run it against a healthy build first.\n' : '';
}

export function writeTestFile(test: Test, ran: StepResult[], suspect: Suspect, unique: string): string {
  const variables = new Map([['unique', literal(unique)]]);
  // Values that were read or saved during the run would be fixed in the exact steps, and stale in the next run.
  const isFixed = (step: Step): boolean =>
    !bind(step.text, new Map([...variables, ...test.variables.map(({ name }) => [name, ''] as const)]))
      .replace(/\$\{(secret\.|\$)/g, '')
      .includes('${');
  const exactly = (step: Step, result: StepResult): WrittenStep[] | undefined =>
    isSentence(step) && isFixed(step) ? asExactActions(step, result) : undefined;
  const stop = ran.at(-1);
  const stopped = [...test.setup, ...test.steps].find((step) => stop && isOf(step, stop));
  const ending = endingOf(ran, suspect, !stop || !stopped || !exactly(stopped, stop));
  const { results, keepsLast } = ending;

  function rewrite(steps: Step[], phase: Phase): unknown[] {
    const own = results.filter((result) => result.phase === phase);
    const last = own.at(-1);
    if (!last) return [];
    // A skill's steps are listed in place of the step that uses it.
    const lastOwn = steps.findLastIndex((step) => own.some((result) => isOf(step, result)));
    const nextOwn = steps.findIndex(({ body }, position) => position > lastOwn && body.case !== 'use');
    const end = last.skills.length === 0 ? lastOwn + 1 : nextOwn < 0 ? steps.length : nextOwn;
    const written = outermost(steps.slice(0, end)).flatMap((step) => {
      const result = own.find((one) => isOf(step, one));
      const isLast = result === results.at(-1);
      // The step that failed is about another bug.
      if (isLast && suspect.incidental && result?.actions.length === 0) return [];
      const exact = result && !(isLast && keepsLast && !ending.needsContract) ? exactly(step, result) : undefined;
      return exact?.map((one) => general(one, variables)) ?? [asWritten(step)];
    });
    return last === results.at(-1) ? closed(written, ending, variables) : written;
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
    'check-last-action': test.checkLastAction || ending.checksLastAction || undefined,
    setup: steps.length > 0 ? orNothing(setup) : undefined,
    steps: orNothing(steps) ?? setup,
    teardown: orNothing(outermost(test.teardown).map(asWritten)),
  };
  return `# Save this as a .qa.yaml file beside ${JSON.stringify(test.location?.file)}, whose skills and files it may use.\n${noteOn(ending)}${toYaml(file)}`;
}
