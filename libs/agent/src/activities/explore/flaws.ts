// The visual flaws of a screen that has no baseline to be compared with.

import { bugIdOf } from '@qa-agent/bugs/bug-id';
import { BugKind, type Screen, type ScreenRef, type Suspect } from '@qa-agent/proto';
import { flawsOn, type VisualFlaw } from '@qa-agent/screen';
import { longInput } from '../../explore/inputs.ts';
import type { SurveyRequest } from '../../index.ts';
import type { Backends } from '../backends.ts';
import { flawSuspects } from '../sight/findings.ts';

const mostOfScreen = 3;

/** Healthy apps have pale texts and tight boxes, so only what nobody can have meant counts. */
function isGross({ rule, extent, isEllipsis, mayBeMeant }: VisualFlaw): boolean {
  if (mayBeMeant) return false;
  if (rule === 'cut-off') return !isEllipsis && extent >= 0.2;
  return rule !== 'contrast' || extent < 1.5;
}

export async function grossFlaws(
  { baselines }: Backends,
  { unique, target }: SurveyRequest,
  screen: Screen,
  ref: ScreenRef,
): Promise<Suspect[]> {
  const news = target?.noVisual || !ref.screenshotKey ? [] : flawsOn(screen).filter(isGross);
  // No layout is made for the exploration's own endless word.
  if (news.length === 0 || screen.elements.some(({ text }) => text.includes(longInput.slice(0, 24)))) return [];
  const accepted = await baselines?.accepted();
  return flawSuspects({ news, shot: { place: '', stepIndex: 0, ref } }, unique)
    .filter(({ signature }) => !accepted?.has(bugIdOf(target?.name ?? '', BugKind.BROKEN_LAYOUT, signature)))
    .slice(0, mostOfScreen);
}
