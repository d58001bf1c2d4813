// Reads the value of a control from what it shows, where no input holds it.
import { squeeze } from './draft.ts';
import type { Composite } from './faces.ts';
import { childrenOf, selfAndAncestors } from './flat-tree.ts';
import { contrastOf, isBoxed } from './ink.ts';

interface Piece {
  text: string;
  owner: Element;
  box: DOMRect;
}

const popups = '[role=listbox],[role=menu],[role=dialog],[role=tooltip],[role=alert],[role=status],[aria-live]';
const onlyMarks = /^[\s\p{Cf}\p{Co}×✕✖▾▼▲▴⌄,]*$/u;
// Grey enough for a person to take it for a hint.
const faintContrast = 6;
const mostPieces = 5000;

function piecesIn(face: Element, isLeftOut: (element: Element) => boolean): Piece[] {
  const pieces: Piece[] = [];
  const range = new Range();
  function visit(owner: Element): void {
    for (const node of childrenOf(owner)) {
      if (pieces.length >= mostPieces) return;
      if (node instanceof Text) {
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        if (box.height > 0) pieces.push({ text: node.data, owner, box });
      } else if (node instanceof Element && !node.matches('textarea,select,svg') && !isLeftOut(node)) {
        const { display, visibility, opacity, overflow } = getComputedStyle(node);
        const isSquashed = overflow !== 'visible' && display !== 'inline' && node.clientHeight <= 1;
        if (display !== 'none' && visibility === 'visible' && opacity !== '0' && !isSquashed) visit(node);
      }
    }
  }
  visit(face);
  return pieces;
}

const between = (inner: Element, face: Element): Element[] => {
  const chain = [...selfAndAncestors(inner)];
  return chain.slice(0, Math.max(chain.indexOf(face), 0));
};

/** The small box of one choice among several, if the element is in one. */
export function chipAround(inner: Element, face: Element): Element | undefined {
  const widest = face.getBoundingClientRect().width * 0.7;
  return between(inner, face).findLast(
    (one) => one.textContent?.trim() && one.getBoundingClientRect().width < widest && isBoxed(one),
  );
}

function isPlaceholder({ text, owner }: Piece, control: Element, face: Element): boolean {
  const chain = [...between(owner, face), face];
  const hints = [control, face].flatMap((one) =>
    ['placeholder', 'aria-placeholder'].map((name) => one.getAttribute(name)),
  );
  return (
    hints.includes(squeeze(text)) ||
    chain.some((one) => ['', 'true'].includes(one.getAttribute('data-placeholder') ?? 'false')) ||
    (chain.some((one) => /placeholder/i.test(`${one.id} ${one.getAttribute('class')}`)) &&
      contrastOf(owner) < faintContrast)
  );
}

/** What a list that is closed shows as chosen. Several choices are joined as a native list's are. */
export function choiceShown(
  control: Element,
  face: Element,
  keeps: (box: DOMRect, isChip: boolean) => boolean = () => true,
): string {
  const isLeftOut = (element: Element): boolean => element.matches(`${popups},label,legend,kbd,[aria-hidden=true]`);
  const labelIds = control.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  // A list is often named by its label and by its own value. Only an input's name never includes that.
  const isLabel = ({ owner }: Piece): boolean =>
    control instanceof HTMLInputElement && between(owner, face).some(({ id }) => labelIds.includes(id));
  const choices = new Map<Element | undefined, string>();
  let end = Number.NEGATIVE_INFINITY;
  for (const piece of piecesIn(face, isLeftOut)) {
    if (onlyMarks.test(piece.text) && piece.owner.childNodes.length === 1) continue;
    const chip = chipAround(piece.owner, face);
    if (isLabel(piece) || isPlaceholder(piece, control, face) || !keeps(piece.box, chip !== undefined)) continue;
    choices.set(chip, (choices.get(chip) ?? '') + (Math.abs(piece.box.left - end) < 1 ? '' : ' ') + piece.text);
    end = piece.box.right;
  }
  return [...choices.values()]
    .map(squeeze)
    .filter((choice) => !onlyMarks.test(choice))
    .join(', ');
}

function withoutLineNumbers(lines: Piece[][]): Piece[][] {
  const numbers = lines.flatMap(([first]) => (first && /^\s*\d+\s*$/.test(first.text) ? first : []));
  const [top] = numbers;
  const gutter = numbers.filter(({ box }) => top && Math.abs(box.right - top.box.right) < 2);
  const counts = gutter.every(({ text }, at) => at === 0 || Number(text) > Number(gutter[at - 1]?.text));
  const isGutter = counts && top === lines[0]?.[0] && (gutter.length > 1 || Number(top?.text) === 1);
  return isGutter ? lines.map((line) => line.filter((piece) => !gutter.includes(piece))) : lines;
}

/** The lines that an editor has drawn, which in a long text are those near the view. */
function codeShown(face: Element): string {
  const pieces = piecesIn(face, (element) => element.matches(popups)).filter(({ box }) => box.width > 0);
  const lines: Piece[][] = [];
  for (const piece of pieces.sort((a, b) => a.box.top - b.box.top)) {
    const line = lines.at(-1);
    if (line?.[0] && piece.box.top - line[0].box.top < piece.box.height / 2) line.push(piece);
    else lines.push([piece]);
  }
  return withoutLineNumbers(lines.map((line) => line.sort((a, b) => a.box.left - b.box.left)))
    .map((line) => line.map(({ text }) => text).join(''))
    .join('\n')
    .replaceAll('\u00a0', ' ')
    .replace(/[\u200b\u200c]/g, '')
    .trim();
}

/** Undefined where the real input's own value is the control's. */
export function valueShown({ kind, control, face, isHidden }: Composite): string | undefined {
  if (kind === 'editor') return codeShown(face);
  if (kind === 'sections') {
    const text = squeeze((control.textContent ?? '').replace(/\p{Cf}/gu, ''));
    return /\p{Nd}/u.test(text) ? text : '';
  }
  if (kind === 'whole' || (control as HTMLInputElement).value) return undefined;
  // Beside an input that can be seen, other text is a prefix or a hint.
  const { left, top } = control.getBoundingClientRect();
  const start = left + Number.parseFloat(getComputedStyle(control).paddingLeft);
  const isChoice = (box: DOMRect, isChip: boolean): boolean =>
    isHidden || Math.abs(box.left - start) < 12 || (isChip && (box.left < left || box.bottom <= top));
  return choiceShown(control, face, isChoice) || undefined;
}
