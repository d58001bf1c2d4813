// Moves a test's landmarks, wordings and absences between memory and a lease.
import { create } from '@bufbuild/protobuf';
import { AbsenceSchema, type Landmark, type Phrasebook, PhrasebookSchema } from '@qa-agent/proto';
import { bind, display, generalize, literal, type Variables } from '@qa-agent/text/templates';
import { withoutNumbers } from '../verdict/actions.ts';

const most = { landmarks: 400, wordings: 400, absences: 100, among: 600 };

function rewritten({ landmarks, wordings, absences }: Phrasebook, rewrite: (text: string) => string): Phrasebook {
  return create(PhrasebookSchema, {
    landmarks: landmarks.map((one) => ({
      ...one,
      text: rewrite(one.text),
      route: rewrite(one.route),
      anchor: rewrite(one.anchor),
      links: one.links.map(rewrite),
      marks: one.marks.map((mark) => (mark.startsWith('link:') ? `link:${rewrite(mark.slice('link:'.length))}` : mark)),
    })),
    wordings,
    absences: absences.map((one) => ({ ...one, text: rewrite(one.text) })),
  });
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
  return [...firsts.values()];
}

/** A new number, or a link that tells the time, is no reason to rewrite a file. */
const keyOf = ({ text, links, role, part, route, marks, twin, twins, anchor }: Landmark): string =>
  JSON.stringify([
    withoutNumbers(links.reduce((rest, link) => rest.replace(link, ''), text)),
    role,
    part,
    route,
    marks,
    twin,
    twins,
    anchor,
  ]);

/** Of two equal entries, the earlier book's is kept. */
export function merged(books: Phrasebook[]): Phrasebook {
  const absences = books.flatMap((book) => book.absences);
  return create(PhrasebookSchema, {
    landmarks: distinct(
      books.flatMap((book) => book.landmarks),
      keyOf,
    ),
    wordings: distinct(
      books.flatMap((book) => book.wordings),
      ({ text, shown }) => `${text}\n${shown}`,
    ),
    absences: [...new Set(absences.map(({ text }) => text))].map((text) => {
      const among = absences.flatMap((one) => (one.text === text ? one.among : []));
      return create(AbsenceSchema, { text, among: [...new Set(among)] });
    }),
  });
}

export const bound = (book: Phrasebook, variables: Variables): Phrasebook =>
  rewritten(book, (text) => display(bind(text, variables)));

/** As they are stored: the test's own, and what the variants that it starts from have. */
export interface Phrasebooks {
  own: Phrasebook;
  inherited: Phrasebook;
  /** The test's, as it begins. */
  variables: Variables;
}

interface Lesson extends Phrasebooks {
  /** In the form that is shown: what this run met in the test's own language, and what a model confirmed in another. */
  surveyed: Phrasebook;
  confirmed: Phrasebook;
  /** Every step ran, so a landmark that was not met again is out of date. */
  isWhole: boolean;
}

/** What to store. Undefined if that is nothing. */
export function phrasebookAfter({
  own,
  inherited,
  surveyed,
  confirmed,
  variables,
  isWhole,
}: Lesson): Phrasebook | undefined {
  const long = new Map([...variables].filter(([, value]) => value.length > 2));
  const fresh = rewritten(merged([surveyed, confirmed]), (text) => generalize(literal(text), long, 'exact'));
  const [current, known] = [new Set(fresh.landmarks.map(keyOf)), new Set(inherited.landmarks.map(keyOf))];
  const all = merged([own, fresh]);
  const landmarks = all.landmarks.filter((one) => !known.has(keyOf(one)) && (!isWhole || current.has(keyOf(one))));
  const absences = all.absences.flatMap((one) => {
    const old = own.absences.find(({ text }) => text === one.text);
    // In the test's own language they only spare other locales a question, and new data would rewrite the file each time.
    const isSettled = old && confirmed.absences.length === 0;
    const cleared = inherited.absences.find(({ text }) => text === one.text)?.among ?? [];
    const among = isSettled ? old.among : one.among.filter((hash) => !cleared.includes(hash)).slice(-most.among);
    return among.length > 0 ? { ...one, among } : [];
  });
  const book = {
    landmarks: landmarks.slice(-most.landmarks),
    wordings: all.wordings.slice(-most.wordings),
    absences: absences.slice(-most.absences),
  };
  return Object.values(book).some(({ length }) => length > 0) ? create(PhrasebookSchema, book) : undefined;
}
