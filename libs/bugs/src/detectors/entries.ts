// A field whose handler throws as it is typed into. Unlike a button, a field seems to work whatever its handler does.
import { ActionKind, type ActionRecord, BugKind, type Suspect } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { CaseFile } from './case-file.ts';
import { errorSignature, exceptionTitle, thrownBy } from './errors.ts';

/** The field holds what it held before, which is not what was entered. */
export async function wasNotTaken(
  file: CaseFile,
  { action, before, after, elementIndex, effect }: ActionRecord,
): Promise<boolean> {
  if ((action?.kind !== ActionKind.TYPE && action?.kind !== ActionKind.SELECT) || effect?.alreadyEntered) return false;
  const field = (await file.tree(before))?.elements[elementIndex ?? -1];
  const now = (await file.tree(after))?.elements.find(({ ref }) => ref === field?.ref);
  return now !== undefined && now.value === field?.value && now.value !== display(action.value);
}

export async function throwingEntries(file: CaseFile): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const cause of file.unconfirmed) {
    const [error] =
      cause.action?.kind === ActionKind.TYPE || cause.action?.kind === ActionKind.SELECT ? thrownBy(cause) : [];
    if (!error) continue;
    const signature = errorSignature(file, error);
    const throwsIt = (action: ActionRecord): boolean =>
      thrownBy(action).some((one) => errorSignature(file, one) === signature);
    const isUsual = file.lastPass?.noise.includes(signature) || (cause.contract && cause.newErrors.length === 0);
    const cameEarlier = file.actions.slice(0, file.actions.indexOf(cause)).some(throwsIt);
    const isLost = await wasNotTaken(file, cause);
    // With no pass to compare with, or no failure on the screen, only a field that lost the text shows harm.
    if (isUsual || cameEarlier || !(isLost || (cause.contract && file.problem?.observed))) continue;
    const harm = isLost ? 'the field does not take the value' : file.problem?.observed;
    suspects.push(
      file.suspect(cause, {
        kind: BugKind.UNCAUGHT_EXCEPTION,
        signature,
        title: exceptionTitle(error),
        observed: `${cause.description} throws ${error}, and ${harm}`,
      }),
    );
  }
  return suspects;
}
