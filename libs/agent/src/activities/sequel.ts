// A form is filled in from one planner call. Each of its actions is still cross-checked.
import { Affordance, type Candidate, type Element, type Screen } from '@qa-agent/proto';

const counter = /^\d+\s*\/\s*\d+$/;

function wordingOf({ role, name, text, ticking, accepts }: Element): string {
  if (ticking || counter.test(text)) return role;
  const showsItsValue = accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);
  return JSON.stringify([role, counter.test(name) ? '' : name, showsItsValue ? '' : text]);
}

/** Elements may have moved or gone, and values and states may differ, but there is nothing new to read or fill in. */
function saysNothingNew(before: Screen, after: Screen): boolean {
  const isSamePage = (['documentId', 'url', 'nativeDialog'] as const).every((key) => before[key] === after[key]);
  const earlier = new Map(before.elements.map((element) => [element.ref, wordingOf(element)]));
  const unused = new Map<string, number>();
  for (const wording of before.elements.map(wordingOf)) unused.set(wording, (unused.get(wording) ?? 0) + 1);
  const wasThere = (element: Element): boolean => {
    const wording = wordingOf(element);
    const left = unused.get(wording) ?? 0;
    unused.set(wording, left - 1);
    // A list may reuse its elements for other rows.
    return left > 0 && (earlier.get(element.ref) ?? wording) === wording;
  };
  return isSamePage && after.passedNotices.length === 0 && after.elements.every(wasThere);
}

/** The actions that were named on `before`, with their elements' indexes in `after`, as far as they can still be taken. */
export function carriedOver(candidates: Candidate[], before: Screen, after: Screen): Candidate[] {
  if (!saysNothingNew(before, after)) return [];
  const indexes = new Map(after.elements.map(({ ref }, index) => [ref, index]));
  const moved = (index: number | undefined): number | undefined =>
    index === undefined ? undefined : (indexes.get(before.elements[index]?.ref ?? '') ?? -1);
  const all = candidates.map((one) => ({ ...one, element: moved(one.element), destination: moved(one.destination) }));
  const lost = all.findIndex(({ element, destination }) => element === -1 || destination === -1);
  return lost < 0 ? all : all.slice(0, lost);
}
