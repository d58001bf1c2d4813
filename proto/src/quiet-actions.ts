import { ActionKind } from '../gen/index.ts';

const quietKinds = new Set([
  ActionKind.TYPE,
  ActionKind.SELECT,
  ActionKind.HOVER,
  ActionKind.SCROLL,
  ActionKind.OPEN,
  ActionKind.SWITCH_PERSON,
  ActionKind.RELOAD,
]);

/** Whether an action of this kind may have worked although the app gave no sign of it. */
export const isQuietKind = (kind: ActionKind): boolean => quietKinds.has(kind);
