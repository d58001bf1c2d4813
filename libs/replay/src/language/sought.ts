// The texts that an action or a check looks for on a screen.
import {
  ActionKind,
  type CheckRequest,
  Comparison,
  type Contract,
  type Fact,
  FactKind,
  type Locator,
  type PathAction,
  ValueKind,
} from '@qa-agent/proto';
import { containsWords } from '@qa-agent/screen';
import { isAbsence, operandsOf, rewriteFact } from '@qa-agent/screen/fact-texts';
import { display } from '@qa-agent/text/templates';

export interface Sought {
  batchId: string;
  /** What it names. */
  main: string[];
  /** What it would like to find whole, and can do without. */
  beside: string[];
  /** Those of `main` whose absence makes it hold, or that a condition asks about. */
  absent?: Pick<Fact, 'text' | 'within'>[];
  /** Those of `main` that need only be missing, and so are never lined up with anything. */
  unwanted?: string[];
  /** Those of `main` that are counted, so that every place where they stand must be read. */
  counted?: string[];
  /** It reads its numbers by itself, in the screen's locale. */
  readsValues?: boolean;
  /** A check is looked at again. A text that has taken the place of its own is not lined up. */
  isRepeated?: boolean;
  action?: {
    kind: ActionKind;
    labels: string[];
    /** What only happened to stand in its element's row when it was learned: the step does not name it. */
    incidental: string[];
    contract: Contract | undefined;
    isOptional: boolean;
  };
}

const shown = (templates: (string | undefined)[]): string[] => [
  ...new Set(templates.flatMap((text) => (text ? display(text) : []))),
];

function labelsOf(locator: Locator | undefined): string[] {
  const { name, text, tooltip } = locator?.signature ?? {};
  return shown([locator?.picking?.labelSelects ? '' : locator?.label, name, text, tooltip]);
}

export function textsOf(locator: Locator | undefined): string[] {
  const { item = [], dialog, section } = locator?.signature ?? {};
  const within = locator?.picking?.withinSelects ? '' : locator?.within;
  return [...labelsOf(locator), ...shown([within, ...item, dialog, section?.replace(/^<\w+>$/, '')])];
}

function incidentalIn(locator: Locator | undefined): string[] {
  const said = display(locator?.sentence ?? '');
  return locator?.within ? [] : shown(locator?.signature?.item ?? []).filter((text) => !containsWords(said, text));
}

const inTheWay = (interruptions: PathAction[]): string[] =>
  interruptions.flatMap(({ action }) => textsOf(action?.element));

export function soughtByAction(
  batchId: string,
  { action, contract }: Pick<PathAction, 'action' | 'contract'>,
  interruptions: PathAction[] = [],
): Sought {
  const { kind = ActionKind.WAIT, element, destination, value, optional = false } = action ?? {};
  const option = shown([kind === ActionKind.SELECT ? value : '']);
  return {
    batchId,
    main: [...textsOf(element), ...textsOf(destination), ...option],
    beside: [...shown(contract?.texts ?? []), ...inTheWay(interruptions)],
    action: { kind, labels: labelsOf(element), incidental: incidentalIn(element), contract, isOptional: optional },
  };
}

export const soughtByRead = (batchId: string, element: Locator): Sought => ({
  batchId,
  main: textsOf(element),
  beside: [],
  readsValues: true,
});

function namedBy(fact: Fact): string[] {
  const { kind, relation, picking, value } = fact;
  const within = picking?.withinSelects ? '' : fact.within;
  if (kind === FactKind.AT_ROUTE) return [];
  if (!relation) return [picking?.labelSelects ? '' : fact.text, within, kind === FactKind.HAS_VALUE ? value : ''];
  const texts: string[] = [];
  const left = relation.left && { ...relation.left, before: '' };
  const right = relation.right.map((operand) => ({ ...operand, before: '' }));
  rewriteFact(
    { ...fact, text: '', relation: { ...relation, left, right } },
    (text) => texts[texts.push(text) - 1] ?? '',
  );
  return texts;
}

/** The texts that would make it false, or change its count, if they were there. */
function deniedBy(fact: Fact): string[] {
  const { relation, picking, text } = fact;
  if (!relation) return isAbsence(fact) && !picking?.labelSelects ? [text] : [];
  if (!isAbsence(fact) && ![Comparison.LACKS, Comparison.DIFFERS].includes(relation.comparison)) return [];
  const operands = operandsOf(relation);
  const filters = [relation, ...operands].flatMap(({ rows }) => rows?.where ?? []);
  return [...operands.filter(({ kind }) => kind === ValueKind.LITERAL), ...filters].map((one) => one.text);
}

export function soughtByCheck(
  batchId: string,
  facts: Fact[],
  { usual, interruptions = [], condition }: Partial<Pick<CheckRequest, 'usual' | 'interruptions' | 'condition'>> = {},
): Sought {
  const absent = facts.flatMap((fact) => {
    const asked = condition && fact.kind === FactKind.SHOWS && !fact.picking?.labelSelects ? [fact.text] : [];
    return shown([...deniedBy(fact), ...asked]).map((text) => ({ text, within: display(fact.within) }));
  });
  return {
    batchId,
    main: shown(facts.flatMap(namedBy)),
    beside: [
      ...shown([...facts.flatMap(({ matched }) => matched), ...(usual?.headings ?? []), ...(usual?.busyMarkers ?? [])]),
      ...inTheWay(interruptions),
    ],
    absent,
    unwanted: shown(facts.flatMap(deniedBy)),
    counted: shown(facts.map((fact) => (fact.kind === FactKind.HAS_COUNT && !isAbsence(fact) ? fact.text : ''))),
    readsValues: facts.some(({ relation }) => relation),
  };
}
