// How a reproducing test ends, so that it fails with no model and no memory until the bug is fixed.
import { create } from '@bufbuild/protobuf';
import {
  type ActionRecord,
  BugKind,
  type Fact,
  FactKind,
  FactSchema,
  Source,
  type StepResult,
  type Suspect,
  Verdict,
} from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';
import { isSocket, mapWrite, pairWrites } from '../traffic/index.ts';

export interface Ending {
  /** The steps that ran, up to the last that is needed. */
  results: StepResult[];
  /** The last of them fails by itself, if it is an exact step. */
  keepsLast?: boolean;
  /** Checks to close with. */
  facts: Fact[];
  /** A write that the last action owes. A mock refuses it, and the action expects that, which shows whether it is sent. */
  unsent?: string;
  checksLastAction?: boolean;
  /** Where only eyes can judge. */
  sentence?: string;
  /** Nothing but a contract can show the bug. */
  needsContract?: boolean;
}

const shownByLastAction = [
  BugKind.CRASH,
  BugKind.ERROR_PAGE,
  BugKind.FAILED_REQUEST,
  BugKind.UNCAUGHT_EXCEPTION,
  BugKind.BLANK_PAGE,
  BugKind.DEAD_CONTROL,
];

const fact = (kind: FactKind, text: string): Fact => create(FactSchema, { kind, text: literal(text) });

/** Its own that do not hold, or else the opposite of what a planner pointed at as the breakage. */
function factsOfCheck({ check }: StepResult): Fact[] {
  const unmet = check?.facts.flatMap(({ fact, holds, unclear }) => (fact && !holds && !unclear ? fact : [])) ?? [];
  if (unmet.length > 0 || check?.source !== Source.PLANNER) return unmet;
  return check.facts.flatMap(({ fact }) =>
    fact?.kind === FactKind.SHOWS && fact.fresh ? { ...fact, kind: FactKind.LACKS } : [],
  );
}

function factsOfModel({ mended, kind, quote }: Suspect): Fact[] {
  const hasWholeQuote = kind === BugKind.WRONG_COPY && quote !== '' && !quote.includes('…');
  return mended.length === 0 && hasWholeQuote ? [fact(FactKind.LACKS, quote)] : mended;
}

/** What the action did when the test last passed, and now does not. */
function factsOfContract({ contract, effect }: ActionRecord, { kind, usualText }: Suspect): Fact[] {
  if (contract?.route && (kind === BugKind.WRONG_NAVIGATION || !effect?.route))
    return [fact(FactKind.AT_ROUTE, contract.route)];
  const text = effect?.usualText ? '' : usualText || contract?.texts[0];
  return text ? [fact(FactKind.SHOWS, text)] : [];
}

function unsentBy({ contract, effect }: ActionRecord): string | undefined {
  const sent = effect?.sent.map((write) => mapWrite(write, display)) ?? [];
  const owed = pairWrites(contract?.writes ?? [], sent).pairs.find((pair) => !pair.sent && !isSocket(pair.usual));
  return owed && literal(owed.usual.operation.split(' ', 2).join(' '));
}

function upTo(results: StepResult[], cause: ActionRecord): StepResult[] {
  const at = results.findIndex(({ actions }) => actions.includes(cause));
  const step = results[at] as StepResult;
  return [...results.slice(0, at), { ...step, actions: step.actions.slice(0, step.actions.indexOf(cause) + 1) }];
}

/** `isExact` says whether the last step is written as one, and so needs no model. */
export function endingOf(results: StepResult[], suspect: Suspect, isExact: boolean): Ending {
  const last = results.at(-1);
  const { kind, incidental, expected, byModel, actionId } = suspect;
  const seen = factsOfModel(suspect);
  if (incidental) return { results, facts: seen, sentence: seen.length > 0 ? undefined : literal(expected) };
  // An action that was carried out is failed by its contract, which the new test does not have.
  const hasStopped =
    last && last.verdict !== Verdict.PASSED && (last.actions.length === 0 || last.missReason > 0 || last.check);
  if (!last || (isExact && hasStopped)) return { results, facts: [], keepsLast: true };

  const cause = results.flatMap(({ actions }) => actions).find(({ id }) => id === actionId);
  const unsent = cause && kind === BugKind.WRONG_REQUEST ? unsentBy(cause) : undefined;
  if (cause && unsent) return { results: upTo(results, cause), facts: [], unsent };
  const facts = [last.verdict === Verdict.PASSED ? [] : factsOfCheck(last), seen].find(({ length }) => length > 0);
  if (facts) return { results, facts };

  const usual = cause ? factsOfContract(cause, suspect) : [];
  const checksLastAction = usual.length === 0 && shownByLastAction.includes(kind) && (!byModel || cause?.idle === true);
  if (usual.length > 0 || checksLastAction)
    return { results: cause ? upTo(results, cause) : results, facts: usual, checksLastAction };
  return byModel
    ? { results, facts: [], sentence: literal(expected) }
    : { results, facts: [], keepsLast: true, needsContract: true };
}
