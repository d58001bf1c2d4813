// Hard signals in a list: an action that leaves it as it was, and rows that came from the server and are not shown.
import {
  ActionKind,
  type ActionRecord,
  BugKind,
  type Element,
  type Fact,
  FactKind,
  Grouping,
  RelationKind,
  type Screen,
  type StepResult,
  type Suspect,
} from '@qa-agent/proto';
import { containsWords, isControl, isInside, labelOf, listsOn, nearest, normalize, quote } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { CaseFile } from './case-file.ts';
import { controlOf } from './view-tree.ts';

const openings = [ActionKind.OPEN, ActionKind.RELOAD];
const entries = [ActionKind.TYPE, ActionKind.SELECT];
const causes = [...entries, ActionKind.TAP, ActionKind.PRESS, ActionKind.ACCEPT_DIALOG];
const orders = [RelationKind.ASCENDING, RelationKind.DESCENDING, RelationKind.IN_ORDER];
const controlsBeside = 3;

const kindOf = ({ action }: ActionRecord): ActionKind => action?.kind ?? ActionKind.WAIT;
const isIn = (screen: Screen, at: number, grouping: Grouping): boolean => nearest(screen, at, grouping) !== undefined;

/** What the rows say, in order. A header is left out, since it shows the sort that was asked for. */
function rowsOn(screen: Screen | undefined): string[] {
  const headers = new Set(
    screen?.elements.flatMap(({ role }, at) => (role === 'columnheader' ? nearest(screen, at, Grouping.ITEM) : [])),
  );
  return (
    screen?.elements.flatMap(({ text, value, checked, ticking }, at) => {
      const row = nearest(screen, at, Grouping.ITEM);
      const isData = row !== undefined && !headers.has(row) && !ticking;
      const isPassing = isIn(screen, at, Grouping.DIALOG) || isIn(screen, at, Grouping.NOTICE);
      const content = [text, value, checked].filter((part) => part !== undefined && part !== '').join(' ');
      return isData && !isPassing && content ? content : [];
    }) ?? []
  );
}

/** The action that a step's check is about. Loading the page again only shows what that did. */
function causeOf({ steps, actions }: CaseFile, step: StepResult): ActionRecord | undefined {
  const taken = new Set(steps.slice(0, steps.indexOf(step) + 1).flatMap((one) => one.actions));
  const cause = actions.findLast((action) => taken.has(action) && !openings.includes(kindOf(action)));
  return cause && causes.includes(kindOf(cause)) ? cause : undefined;
}

/** Undefined where there was no list, or the screen is another page. */
export async function keptRows(
  file: CaseFile,
  action: ActionRecord,
  now: Screen | undefined,
): Promise<boolean | undefined> {
  // A native dialog hides the page that it is about.
  const opener = kindOf(action) === ActionKind.ACCEPT_DIALOG ? file.actions[file.actions.indexOf(action) - 1] : action;
  const before = await file.tree(opener?.before);
  const rows = rowsOn(before);
  if (!now || rows.length === 0 || file.routeOf(before?.url) !== file.routeOf(now.url)) return undefined;
  return rows.join('\n') === rowsOn(now).join('\n');
}

/** For a passing run: the actions after which a check saw other rows. */
export async function rowChangers(file: CaseFile): Promise<Set<ActionRecord>> {
  const checked = new Map(
    file.steps.flatMap((step) => (step.check?.screen ? [[causeOf(file, step), step.check.screen]] : [])),
  );
  const changers = new Set<ActionRecord>();
  for (const [cause, screen] of checked)
    if (cause && (await keptRows(file, cause, await file.tree(screen))) === false) changers.add(cause);
  return changers;
}

const unmetFacts = ({ check }: StepResult): Fact[] =>
  check?.facts.flatMap(({ fact, holds, unclear }) => (fact && !holds && !unclear ? fact : [])) ?? [];
const controlsOn = (screen: Screen | undefined): string[] =>
  screen?.elements.filter(isControl).map((control) => labelOf(control).replace(/\P{L}/gu, '')) ?? [];

/** The app asks, refuses, or offers a further step, any of which may be meant. */
async function saysOtherwise(file: CaseFile, cause: ActionRecord, now: Screen): Promise<boolean> {
  const { newTexts = [], usualText } = cause.effect ?? {};
  const entered = display(cause.action?.value ?? '');
  const isEcho = (text: string): boolean => containsWords(display(text), entered);
  const before = await file.tree(cause.before);
  const known = new Set([...controlsOn(before), entered.replace(/\P{L}/gu, '')]);
  const isNewControl = !before?.nativeDialog && controlsOn(now).some((label) => !known.has(label));
  const isAsking = now.nativeDialog !== '' || now.elements.some(({ grouping }) => grouping === Grouping.DIALOG);
  const isNews = !before?.nativeDialog && newTexts.some((text) => !isEcho(text));
  return isAsking || now.loading || now.elements.some(({ busy }) => busy) || (!usualText && (isNewControl || isNews));
}

/** A choice that used to act at once may now wait for the button beside it. */
async function mayAwaitButton(file: CaseFile, cause: ActionRecord): Promise<boolean> {
  const [screen, index] = [await file.tree(cause.before), cause.elementIndex];
  if (!screen || index === undefined || cause.effect?.requested) return false;
  if (!entries.includes(kindOf(cause)) && screen.elements[index]?.checked === undefined) return false;
  const isSubmit = ({ role }: Element, at: number): boolean => role === 'button' && !isIn(screen, at, Grouping.ITEM);
  const section = nearest(screen, index, Grouping.SECTION);
  const later = [...screen.elements.entries()].filter(([at, element]) => at > index && isControl(element));
  const isInForm = (at: number): boolean =>
    screen.elements[section ?? -1]?.role === 'form' && nearest(screen, at, Grouping.SECTION) === section;
  return later.some(([at, element], nth) => isSubmit(element, at) && (nth < controlsBeside || isInForm(at)));
}

/** A filter that every row already meets has nothing to take away: the data has changed, and not the app. */
async function hadNothingToHide(file: CaseFile, cause: ActionRecord): Promise<boolean> {
  const [screen, index = -1] = [await file.tree(cause.before), cause.elementIndex];
  const control = screen?.elements[index];
  if (!screen || !control) return false;
  const choice = entries.includes(kindOf(cause)) ? display(cause.action?.value ?? '') : labelOf(control);
  const sought = normalize(choice.replace(/\(?\d+\)?$/, '')) || normalize(choice);
  const meets = ({ parts }: { parts: { text: string }[] }): boolean =>
    parts.some(({ text }) =>
      kindOf(cause) === ActionKind.TYPE ? normalize(text).includes(sought) : normalize(text) === sought,
    );
  return listsOn(screen).some(
    ({ rows, isMenu }) =>
      !isMenu && rows.length > 0 && rows.every((row) => meets(row) && !isInside(screen, index, row.at)),
  );
}

/** Whether the failed check is about what this action does to the rows. */
function dependsOn(file: CaseFile, cause: ActionRecord, fact: Fact): boolean {
  const { kind, text, within, relation } = fact;
  if (relation && orders.includes(relation.kind) && kindOf(cause) !== ActionKind.TYPE) return true;
  const rows = file.unconfirmed.flatMap(({ action }) => action?.element?.signature?.item.map(display) ?? []);
  if (kind === FactKind.LACKS && rows.some((row) => containsWords(row, display(text)))) return true;
  // A text with no place may be a message, which a redesign is free to drop.
  const isAboutRows =
    kind === FactKind.SHOWS ? within !== '' || entries.includes(kindOf(cause)) : kind !== FactKind.AT_ROUTE;
  return isAboutRows && file.usually(cause).some(({ changedRows }) => changedRows);
}

export async function unchangedList(file: CaseFile, now: Screen | undefined): Promise<Suspect[]> {
  const cause = file.problem && causeOf(file, file.problem);
  // A write that is missing is the better report, and the contract makes it.
  const isComplete = cause?.contract && (cause.effect?.sent.length ?? 0) >= cause.contract.writes.length;
  if (!file.problem || !cause || !now || !isComplete) return [];
  if (!unmetFacts(file.problem).some((fact) => dependsOn(file, cause, fact)) || !(await keptRows(file, cause, now)))
    return [];
  if ((await saysOtherwise(file, cause, now)) || (await mayAwaitButton(file, cause))) return [];
  const isOrder = unmetFacts(file.problem).some(({ relation }) => relation && orders.includes(relation.kind));
  if (!isOrder && (await hadNothingToHide(file, cause))) return [];
  const control = file.general(
    controlOf(cause.action?.element ? cause : (file.actions[file.actions.indexOf(cause) - 1] ?? cause)),
  );
  const route = file.routeOf(now.url);
  return [
    file.suspect(cause, {
      kind: BugKind.DEAD_CONTROL,
      signature: `${route} ${control}`,
      title: `The ${control} on ${route} leaves the list as it was`,
      observed: `after ${cause.description} the rows are the same, and ${file.problem.observed}`,
    }),
  ];
}

export async function unshownRows(file: CaseFile, now: Screen | undefined): Promise<Suspect[]> {
  const cause = file.actions.at(-1);
  const read = file.callsAfter(cause).findLast(({ rows, noise }) => !noise && rows?.missingTexts.length);
  if (!cause?.contract || !now || !read?.rows || read.rows.shown > 0) return [];
  // Rows that wait behind "Show results", or a question, are not lost.
  const known = new Set(controlsOn(await file.tree(cause.before)));
  if (controlsOn(now).some((label) => !known.has(label)) || now.elements.some(({ busy }) => busy)) return [];
  const { count, missingTexts } = read.rows;
  const request = `${read.method} ${file.routeOf(read.url)}`;
  const title = `The results of ${request} are not shown`;
  const observed = `after ${cause.description}, ${request} answers with ${count} row${count === 1 ? '' : 's'} and ${quote(missingTexts[0] ?? '')} in them, and the page shows none`;
  return [file.suspect(cause, { kind: BugKind.WRONG_RESULT, signature: title, title, observed })];
}
