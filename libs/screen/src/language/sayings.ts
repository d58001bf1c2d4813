// Each thing that a screen says, with the sentences that links cut into pieces put together again.
import { Affordance, type Element, type Screen } from '@qa-agent/proto';
import { elementAt, endOf, perScreen } from '../tree.ts';
import { hasLetters } from './fold.ts';

export interface Saying {
  index: number;
  part: 'name' | 'text' | 'placeholder' | 'tooltip' | 'value' | 'option';
  /** Its position among a list's options. */
  option: number;
  text: string;
  /** For the longest piece of a sentence with links in it: all of that, and the links' texts. */
  sentence?: string;
  links: string[];
  /** The texts of the links inside it, such as an author's name. They are no unknown words that could negate it. */
  inner?: string[];
  /** It is another piece of such a sentence. */
  isPiece?: boolean;
}

const mostPieces = 9;
const mostOptions = 500;

/** Runs of siblings in which texts and links take turns. */
function sentencesOn(screen: Screen): number[][] {
  const runs: number[][] = [];
  const byNext = new Map<number, number[]>();
  for (const [index, { role, text, parent }] of screen.elements.entries()) {
    if (!text || (role !== 'text' && role !== 'link')) continue;
    const earlier = byNext.get(index);
    const last = screen.elements[earlier?.at(-1) ?? -1];
    const run = earlier && last?.parent === parent && last.role !== role ? earlier : [];
    if (run.push(index) === 2) runs.push(run);
    // A link's own text ends where the link does.
    if (!byNext.has(endOf(screen, index))) byNext.set(endOf(screen, index), run);
  }
  return runs.filter(({ length }) => length <= mostPieces);
}

/** Quotes and brackets stand right against the link that they are around. */
function joined(pieces: string[]): string {
  const isTight = (before: string, after: string): boolean =>
    /[\p{Ps}\p{Pi}\p{Pf}"'#]$/u.test(before) || /^[\p{Pe}\p{Pi}\p{Pf}"'.,:;!?]/u.test(after);
  return pieces.reduce((all, piece) => all + (isTight(all, piece) ? '' : ' ') + piece);
}

// What stands in a text field is data.
const showsChoice = ({ accepts, options }: Element): boolean =>
  options.length > 0 || accepts.includes(Affordance.SELECTABLE);

export const sayingsOn: (screen: Screen) => Saying[] = perScreen((screen) => {
  const inSentences = new Map<number, Partial<Saying>>();
  for (const run of sentencesOn(screen)) {
    const textAt = (at: number): string => elementAt(screen, at).text;
    const pieces = run.filter((at) => elementAt(screen, at).role === 'text');
    const [longest = -1] = pieces
      .filter((at) => hasLetters(textAt(at)))
      .sort((a, b) => textAt(b).length - textAt(a).length);
    const links = run.filter((at) => !pieces.includes(at)).map(textAt);
    for (const at of pieces)
      inSentences.set(at, at === longest ? { sentence: joined(run.map(textAt)), links } : { isPiece: true });
  }
  const inner = new Map<number, string[]>();
  for (const { role, text, parent } of screen.elements) {
    const known = inner.get(parent) ?? [];
    if (role === 'link' && text && known.length < mostPieces) inner.set(parent, [...known, text]);
  }
  return screen.elements.flatMap((element, index) => {
    const parts = [
      'name',
      'text',
      'placeholder',
      'tooltip',
      ...(showsChoice(element) ? ['value' as const] : []),
    ] as const;
    return [
      ...parts.map((part) => ({
        index,
        part,
        option: 0,
        text: element[part],
        links: [],
        ...(part === 'text' && { inner: inner.get(index), ...inSentences.get(index) }),
      })),
      ...element.options
        .slice(0, mostOptions)
        .map((text, option): Saying => ({ index, part: 'option', option, text, links: [] })),
    ].filter(({ text }) => text);
  });
});

export const wholeOf = ({ sentence, text }: Saying): string => sentence ?? text;

const drawnScreens = new WeakMap<Screen, Screen>();

/** The screen as its device showed it, whether or not it has been read back. */
export const asDrawn = (screen: Screen): Screen => drawnScreens.get(screen) ?? screen;

/** The same elements in the same order, saying other things. */
export function saying(drawn: Screen, texts: Map<Saying, string>, passedNotices: string[]): Screen {
  if (texts.size === 0 && passedNotices.every((notice, at) => notice === drawn.passedNotices[at])) return drawn;
  const elements = [...drawn.elements];
  for (const [{ index, part, option }, text] of texts) {
    const element = elements[index] as Element;
    elements[index] =
      part === 'option' ? { ...element, options: element.options.with(option, text) } : { ...element, [part]: text };
  }
  const screen = { ...drawn, elements, passedNotices };
  drawnScreens.set(screen, drawn);
  return screen;
}
