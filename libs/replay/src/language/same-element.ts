// Whether the element that a label has found is the one that had that label in the test's own language.
import type { Landmark, Screen } from '@qa-agent/proto';
import { elementAt, isInside, quote } from '@qa-agent/screen';
import { asDrawn, isNamed, kinOf, type Saying, type Want } from '@qa-agent/screen/language';
import { sureKinOf } from './align.ts';
import type { Reader, Reading } from './reader.ts';

export interface Label {
  want: Want;
  landmarks: Landmark[];
  isMirrored: boolean;
}

/** A test for what only shares the label's translation. Undefined if the label's own element is not known. */
export function namesakeTest({ screen, changes }: Reading, labels: Label[]): ((one: Saying) => boolean) | undefined {
  const drawn = asDrawn(screen);
  const kin = labels.flatMap(({ landmarks }) => landmarks.flatMap((landmark) => kinOf(drawn, landmark)));
  if (kin.length === 0) return undefined;
  return (one) =>
    labels.some(({ want }) => want.is(changes.get(one)?.text ?? '')) &&
    !kin.some(({ index }) => isInside(drawn, one.index, index));
}

/** Says so if the label is on another control than the one that had it, and that one says something else. */
export function mislabelling(
  { screen, changes }: Reading,
  index: number,
  labels: Label[],
  reader: Reader,
): string | undefined {
  const drawn = asDrawn(screen);
  const { role } = elementAt(drawn, index);
  for (const { want, landmarks: all, isMirrored } of labels) {
    const hasLabel = (at: number): boolean => [...changes].some(([one, { text }]) => one.index === at && want.is(text));
    const landmarks = hasLabel(index) ? all.filter((one) => one.role === role && want.is(one.text)) : [];
    if (landmarks.some((landmark) => kinOf(drawn, landmark).some((one) => one.index === index))) continue;
    const owners = landmarks.flatMap((landmark) => sureKinOf(drawn, landmark, isMirrored));
    if (owners.some((one) => hasLabel(one.index) || want.is(one.text))) continue;
    for (const { text } of owners) {
      const [meaning] = reader.readingsOf(text);
      if (meaning)
        return `the ${role} that should say ${quote(want.text)} says ${quote(text)} (${quote(meaning.text)}), and another has its label`;
    }
  }
  return undefined;
}

/** An id is the page's only one, so its element is no control that every row has. */
export const hasOwnId = ({ landmarks }: Label): boolean =>
  landmarks.every(({ marks }) => marks.some((mark) => mark.startsWith('id:')));

/** The markup names the element, so a guess at the title of its section has not chosen it. */
export function isTheOnlyOne(drawn: Screen, index: number, labels: Label[]): boolean {
  const kins = labels.flatMap(({ landmarks, isMirrored }) =>
    landmarks.map((landmark) => (isNamed(landmark) ? sureKinOf(drawn, landmark, isMirrored) : [])),
  );
  return kins.length > 0 && kins.every((kin) => kin.length === 1 && kin[0]?.index === index);
}
