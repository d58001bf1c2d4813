import { SideEffect } from '@qa-agent/proto';
import type { Move } from './moves.ts';
import type { Position } from './navigator.ts';
import type { Walked } from './walker.ts';

// Fewer are a button that changes its label, or a menu that closes.
const leastHidden = 8;

/** Whether a move hid many controls, and the device will remember that, as with a sidebar that is folded away. */
export function isPreference({ control, filling }: Move, { last }: Walked, before: Position, here: Position): boolean {
  const { sideEffects = [], requested } = last?.actions.at(-1)?.effect ?? {};
  const isPlain = !filling && !requested && !control.isInRecord && here.screen === before.screen;
  if (!isPlain || !sideEffects.includes(SideEffect.STORAGE_WRITE)) return false;
  const shown = new Set(here.survey.controls.map(({ likeness }) => likeness));
  const hidden = new Set(before.survey.controls.flatMap(({ likeness }) => (shown.has(likeness) ? [] : likeness)));
  return hidden.size >= leastHidden;
}
