// What a row or a page says, piece by piece and each piece once.
import { Affordance, type Element, type Screen } from '@qa-agent/proto';
import { elementAt, endOf, onOneLine, perScreen } from '../tree.ts';

export interface Part {
  at: number;
  kind: 'text' | 'link' | 'button' | 'field' | 'checkbox' | 'image';
  /** For a checkbox, "checked" or "unchecked". */
  text: string;
  /** It is a link inside a text, which says it too. */
  isRepeated?: boolean;
}

const leastRisePx = 2;

const isField = ({ role, accepts, inputType }: Element): boolean =>
  ['textbox', 'searchbox', 'spinbutton', 'combobox', 'progressbar'].includes(role) ||
  inputType !== '' ||
  accepts.includes(Affordance.EDITABLE);

/** A sign or the cents, set in a tag of their own. */
function continuesAmount(screen: Screen, previous: Part, at: number): boolean {
  const [a, b] = [elementAt(screen, previous.at), elementAt(screen, at)];
  if (previous.kind !== 'text' || a.parent !== b.parent || !onOneLine(a.bounds, b.bounds)) return false;
  const isLead = /^(-|−)?\p{Sc}$|^.{0,12}\d[.,]$/u.test(previous.text) && /^\d/.test(b.text);
  return isLead || (/\d$/.test(previous.text) && /^([.,]\d{0,2}|\p{Sc}|%)$/u.test(b.text));
}

/** The decimal mark that is left out before raised cents, if the element is such. */
function markBefore(screen: Screen, previous: Part, at: number): string | undefined {
  const [{ bounds: whole }, { bounds: own, text }] = [elementAt(screen, at - 1), elementAt(screen, at)];
  if (!whole || !own || !/^\d\d$/.test(text) || !/^(\p{Sc} ?)?\d+([., ]\d{3})*$/u.test(previous.text)) return undefined;
  const isRaised = own.y + own.height < whole.y + whole.height - leastRisePx && own.y + own.height > whole.y;
  const isClose = Math.abs(own.x - whole.x - whole.width) < own.height / 2;
  const isMoney = /\p{Sc}/u.test(previous.text) || /^\p{Sc}$/u.test(screen.elements[at + 1]?.text ?? '');
  if (!isRaised || !isClose || !isMoney) return undefined;
  return previous.text.includes('.') ? ',' : '.';
}

export function partsOf(screen: Screen, container: number): Part[] {
  const parts: Part[] = [];
  let repeatedUntil = 0;
  for (let at = container; at < endOf(screen, container); at++) {
    const element = elementAt(screen, at);
    const { role, text, name, value, checked } = element;
    const end = endOf(screen, at);
    const isRepeated = at < repeatedUntil;
    const previous = parts.at(-1);
    if (checked !== undefined) parts.push({ at, kind: 'checkbox', text: checked ? 'checked' : 'unchecked' });
    if (isField(element)) {
      parts.push({ at, kind: 'field', text: value || text });
      at = end - 1;
    } else if (role === 'img') {
      parts.push({ at, kind: 'image', text: name || 'image' });
    } else if (text && end > at + 1 && (role === 'text' || role === 'heading') && !isRepeated) {
      const buttons = screen.elements.slice(at + 1, end).filter((inner) => inner.role === 'button' && inner.text);
      const prose = buttons.reduce((rest, button) => rest.replace(button.text, ''), text).trim();
      if (prose) parts.push({ at, kind: 'text', text: prose });
      repeatedUntil = end;
    } else if (end > at + 1) {
      // A container says nothing but what is in it.
    } else if (role === 'button') {
      if (text || name) parts.push({ at, kind: 'button', text: text || name });
    } else if (text && previous && !isRepeated && continuesAmount(screen, previous, at)) {
      previous.text += text;
    } else if (previous && !isRepeated && markBefore(screen, previous, at)) {
      previous.text += `${markBefore(screen, previous, at)}${text}`;
    } else if (text) {
      parts.push({ at, kind: role === 'link' ? 'link' : 'text', text, isRepeated });
    }
  }
  return parts;
}

export const pageParts: (screen: Screen) => Part[] = perScreen((screen) => partsOf(screen, 0));

export const isProse = ({ kind }: Part): boolean => kind === 'text' || kind === 'link';

/** What the parts say together. Buttons, ticks and pictures speak only where nothing else does. */
export function textOfParts(parts: Part[]): string {
  const once = parts.filter(({ isRepeated, text }) => !isRepeated && text);
  const spoken = once.filter((part) => isProse(part) || part.kind === 'field');
  // With a space, "2" and "100" would read as one number.
  return (spoken.length > 0 ? spoken : once).map(({ text }) => text).join('\t');
}
