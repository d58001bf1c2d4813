// A link that has come to lead to another link's page. A route that was renamed is not that: no other link has it.
import {
  ActionKind,
  type ActionRecord,
  BugKind,
  FactKind,
  Grouping,
  type Screen,
  type Suspect,
  type UsualAction,
} from '@qa-agent/proto';
import { containsWords, elementAt, labelOf, nearest, normalize, routeOf, routePatternOf } from '@qa-agent/screen';
import { fitsPattern } from '../traffic/index.ts';
import { type CaseFile, shortHash } from './case-file.ts';
import { controlOf } from './view-tree.ts';

interface Link {
  label: string;
  address: string;
  /** The row or card that it is in. */
  item: number | undefined;
}

const mostLinks = 300;
const hashOf = ({ label, address }: Link): string => shortHash(label, address).slice(0, 8);

function linkAt(file: CaseFile, screen: Screen, index: number): Link[] {
  const element = elementAt(screen, index);
  if (!element.link) return [];
  const label = file.general(normalize(labelOf(element)));
  return [{ label, address: file.general(routeOf(element.link)), item: nearest(screen, index, Grouping.ITEM) }];
}

/** The link that the action followed, straight to its own address, and all the links around it. */
async function followed(file: CaseFile, record: ActionRecord): Promise<{ own: Link; all: Link[] } | undefined> {
  const { action, before, after, elementIndex } = record;
  if (action?.kind !== ActionKind.TAP || action.element?.signature?.role !== 'link') return undefined;
  const screen = await file.tree(before);
  if (!screen || elementIndex === undefined) return undefined;
  const [own] = linkAt(file, screen, elementIndex);
  if (own?.address !== file.general(routeOf(after?.url ?? ''))) return undefined;
  return { own, all: screen.elements.flatMap((_, index) => linkAt(file, screen, index)).slice(0, mostLinks) };
}

export async function linkTrace(
  file: CaseFile,
  record: ActionRecord,
): Promise<Partial<Pick<UsualAction, 'landedAt' | 'links'>>> {
  const links = await followed(file, record);
  return links ? { landedAt: links.own.address, links: [...new Set(links.all.map(hashOf))] } : {};
}

async function misdirection(file: CaseFile, record: ActionRecord): Promise<Suspect | undefined> {
  const usuals = file.usually(record);
  const [usual] = usuals;
  const address = file.general(routeOf(record.after?.url ?? ''));
  // A machine with no history has the contract, which does not say what other links there were.
  const usualRoute = record.contract?.route;
  const landedAt =
    usual?.landedAt || (usualRoute && !fitsPattern(usualRoute, routePatternOf(record.after?.url ?? '')) && usualRoute);
  if (!usual || !landedAt || usuals.some((one) => one.landedAt === address)) return undefined;
  const wasThere = (link: Link): boolean =>
    usual.landedAt ? usual.links.includes(hashOf(link)) : link.item === undefined;
  const { own, all = [] } = (await followed(file, record)) ?? {};
  const isOther = ({ label, item }: Link): boolean =>
    item === own?.item ? item === undefined && label !== own?.label : true;
  const owner = all.find((link) => link.address === address && isOther(link) && wasThere(link));
  if (!own || !owner) return undefined;

  // Two pages may have been merged on purpose. The page then still says what it is, or the test asks for its address.
  const headings = (await file.tree(record.after))?.elements.filter(({ role }) => role === 'heading') ?? [];
  const ownStep = file.steps.findIndex(({ actions }) => actions.includes(record));
  const facts = file.steps.slice(ownStep, ownStep + 2).flatMap(({ check }) => check?.facts ?? []);
  const namesOwn = (text: string): boolean => containsWords(text, own.label) && !containsWords(text, owner.label);
  const isHeaded = headings[0]?.text === usual.appeared || headings.slice(0, 2).some(({ text }) => namesOwn(text));
  if (
    isHeaded ||
    facts.some(({ fact, holds }) => holds && fact?.kind === FactKind.AT_ROUTE && !fact.text.includes('*'))
  )
    return undefined;

  const control = file.general(controlOf(record));
  return file.suspect(record, {
    kind: BugKind.WRONG_NAVIGATION,
    signature: `${control} ${file.routeOf(record.after?.url)}`,
    title: `The ${control} leads to the wrong page`,
    expected: `${record.description} leads to ${landedAt}, as it did when the test last passed`,
    observed: `it leads to ${address}, which is the page of the link ${JSON.stringify(owner.label)}`,
  });
}

/** Over every action, since a check on the wrong page can pass by accident. */
export async function wrongTurns(file: CaseFile): Promise<Suspect[]> {
  const suspects = await Promise.all(file.actions.map((record) => misdirection(file, record)));
  return suspects.filter((suspect) => suspect !== undefined);
}
