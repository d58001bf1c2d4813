// Knows an element in any language, by what it is in the markup and where it stands. Order and position never count.
import { create } from '@bufbuild/protobuf';
import { Grouping, type Landmark, LandmarkSchema, type Screen } from '@qa-agent/proto';
import { routeOf, routePatternOf } from '../route.ts';
import { bareLabel, containsWords } from '../text.ts';
import { ancestorsOf, elementAt, isInside, nearest, perScreen } from '../tree.ts';
import { withoutLocale } from './locale-prefix.ts';
import { type Saying, sayingsOn, wholeOf } from './sayings.ts';

// Each of these names one thing. A style, an icon and a place may be shared by many.
const naming = ['test', 'name', 'value', 'id', 'link'];
// An id may be generated, and an address translated.
const binding = ['test', 'name', 'value'];

const kindOf = (mark: string): string => mark.slice(0, mark.indexOf(':'));

export const routeIn = (url: string, { locales }: Screen): string => withoutLocale(routePatternOf(url), locales);

function linkMark(screen: Screen, link: string): string[] {
  if (!link || link.replace(/#$/, '') === screen.url.replace(/#$/, '')) return [];
  const query = /[?#].*/
    .exec(routeOf(link))?.[0]
    .replace(/=(\/[^&]*)/g, (_, path) => `=${withoutLocale(path, screen.locales)}`);
  return [`link:${routeIn(link, screen)}${query ?? ''}`];
}

const elementMarks = perScreen((screen) =>
  screen.elements.map(({ marks, link, selectors }, index) => {
    if (marks.length > 0) return [...marks, ...linkMark(screen, link)];
    // A phone's tree has no markup but its views' ids.
    const around = ancestorsOf(screen, index).map((at) => elementAt(screen, at).role);
    const own = screen.url.startsWith('app:') && selectors.length > 0 ? [`test:${selectors.join()}`] : [];
    return [...own, ...linkMark(screen, link), `place:${around.join('<')}`];
  }),
);

function marksOf(screen: Screen, { index, part, option }: Saying): string[] {
  const { optionMarks, options, value } = elementAt(screen, index);
  const chosen = optionMarks[part === 'option' ? option : part === 'value' ? options.indexOf(value) : -1];
  return [...(elementMarks(screen)[index] ?? []), ...(chosen ? [`value:${chosen}`] : [])];
}

function agrees(own: string[], other: string[]): boolean {
  const differing = [...own.filter((mark) => !other.includes(mark)), ...other.filter((mark) => !own.includes(mark))];
  if (differing.length === 0) return true;
  const shared = own.filter((mark) => other.includes(mark)).map(kindOf);
  const isNamed = shared.some((kind) => binding.includes(kind));
  const deciding = isNamed ? binding : shared.includes('id') ? [...binding, 'id'] : naming;
  return (
    shared.length >= 2 &&
    shared.some((kind) => naming.includes(kind)) &&
    !differing.some((mark) => deciding.includes(kindOf(mark)))
  );
}

const alike = (screen: Screen, { role, part }: Pick<Landmark, 'role' | 'part'>): Saying[] =>
  sayingsOn(screen).filter((one) => one.part === part && !one.isPiece && elementAt(screen, one.index).role === role);

/** Those that agree with the landmark in two ways or more, or that are the like of it in all. */
export function kinOf(screen: Screen, landmark: Pick<Landmark, 'role' | 'part' | 'marks'>): Saying[] {
  const kin = alike(screen, landmark).filter((one) => agrees(landmark.marks, marksOf(screen, one)));
  const [link = '', ...others] = new Set(kin.map(({ index }) => elementAt(screen, index).link));
  if (others.length > 0 || !/^https?:/.test(link) || linkMark(screen, link).length === 0) return kin;
  // They all lead to one page, so a single mark may choose among them.
  const equal = kin.filter((one) => marksOf(screen, one).join() === landmark.marks.join());
  return equal.length > 0 ? equal : kin;
}

/** One saying for each text. */
export function distinctAmong(sayings: Saying[]): Saying[] {
  return [...new Map(sayings.map((one) => [bareLabel(wholeOf(one)), one])).values()];
}

export const isNamed = ({ marks }: Landmark): boolean => marks.some((mark) => naming.includes(kindOf(mark)));

/** Those with which a mirrored page may have exchanged its arrow or its side, as "Next" does with "Previous". */
export function mirrorKinOf(screen: Screen, landmark: Landmark): Saying[] {
  const kinds = landmark.marks.map(kindOf);
  if (isNamed(landmark) || !(kinds.includes('icon') || kinds.includes('side'))) return [];
  const lasting = kinds.includes('side') ? ['place'] : ['place', 'style'];
  const marks = landmark.marks.filter((mark) => lasting.includes(kindOf(mark)));
  return alike(screen, landmark).filter((one) => marks.every((mark) => marksOf(screen, one).includes(mark)));
}

/** A row's title is data, unless the app has a name for that very row. */
function mayBeData(screen: Screen, { index }: Saying, marks: string[]): boolean {
  const item = nearest(screen, index, Grouping.ITEM);
  if (item === undefined || nearest(screen, index, Grouping.NOTICE) !== undefined) return false;
  if (marks.some((mark) => kindOf(mark) === 'link' && !mark.includes('*'))) return false;
  const first = sayingsOn(screen).find((one) => one.index >= item && one.part === 'text')?.index ?? index;
  return isInside(screen, index, first) || isInside(screen, first, index);
}

/** `named` are the texts of the step that it is for. */
export function landmarkOf(screen: Screen, own: Saying, named: string[]): Landmark {
  const [text, marks] = [wholeOf(own), marksOf(screen, own)];
  const known = { role: elementAt(screen, own.index).role, part: own.part, marks };
  const twins = distinctAmong(kinOf(screen, known)).map((one) => bareLabel(wholeOf(one)));
  const isUnsure = twins.length > 1 || (own.part !== 'option' && mayBeData(screen, own, marks));
  const isAnchor = (part: string): boolean =>
    twins.length > 1 &&
    bareLabel(part) !== bareLabel(text) &&
    containsWords(text, part) &&
    twins.filter((twin) => containsWords(twin, part)).length === 1;
  const anchor = named.find(isAnchor);
  const among = isUnsure ? { twin: twins.indexOf(bareLabel(text)) + 1, twins: twins.length, anchor } : {};
  return create(LandmarkSchema, { ...known, ...among, text, links: own.links, route: routeIn(screen.url, screen) });
}
