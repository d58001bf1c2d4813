import { ActionKind, Affordance, type Candidate, type Element, type Screen } from '@qa-agent/proto';
import { containsWords } from '@qa-agent/screen';

const isField = ({ accepts }: Element): boolean =>
  accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);

/**
 * Whether an entry's instruction names the chosen field, or an option of it, and no other. Grounding asks whether instruction and element
 * agree, and here the tree already says so. What is entered is read back from the field.
 */
export function namesOnlyItsField({ kind, instruction, value }: Candidate, screen: Screen, index: number): boolean {
  if (kind !== ActionKind.TYPE && kind !== ActionKind.SELECT) return false;
  const words = value ? instruction.replace(value, ' ') : instruction;
  const isNamed = ({ name, placeholder }: Element): boolean =>
    [name, placeholder].some((label) => /\p{L}/u.test(label) && containsWords(words, label.replace(/[\s:*]+$/, '')));
  const offersIt = ({ options }: Element): boolean => kind === ActionKind.SELECT && options.includes(value);
  const named = screen.elements.filter((element) => isField(element) && (isNamed(element) || offersIt(element)));
  return named.length === 1 && named[0] === screen.elements[index];
}
