// Exact steps as a test file has them.
import { type Action, ActionKind, type Fact, FactKind } from '@qa-agent/proto';
import { writeRelation } from './written-relations.ts';

export type WrittenStep = Record<string, unknown>;

/** Its elements must be named by label. */
export function writeAction({ kind, value, element, destination, optional, moreFiles }: Action): WrittenStep {
  const label = element?.label || undefined;
  const verb = ActionKind[kind].toLowerCase().replace('_', '-');
  const forms: Partial<Record<ActionKind, WrittenStep>> = {
    [ActionKind.BACK]: { back: 'true' },
    [ActionKind.RELOAD]: { reload: 'true' },
    [ActionKind.UPLOAD]: { upload: moreFiles.length > 0 ? [value, ...moreFiles] : value, into: label },
    [ActionKind.SELECT]: { select: value, from: label },
    [ActionKind.DRAG]: { drag: label, to: destination?.label || undefined, 'to-in': destination?.within || undefined },
    [ActionKind.SCROLL]: value ? { scroll: value } : { 'scroll-to': label },
    [ActionKind.ACCEPT_DIALOG]: { dialog: 'accept', answer: value || undefined },
    [ActionKind.DISMISS_DIALOG]: { dialog: 'dismiss' },
  };
  const takesValue = [ActionKind.OPEN, ActionKind.TYPE, ActionKind.PRESS].includes(kind);
  const form = forms[kind] ?? (takesValue ? { [verb]: value, into: label } : { [verb]: label });
  return { ...form, in: element?.within || undefined, optional: optional ? 'true' : undefined };
}

export function writeCheck({ kind, text, within, value, relation }: Fact): WrittenStep {
  if (relation) return writeRelation(relation);
  const forms: Partial<Record<FactKind, WrittenStep>> = {
    [FactKind.LACKS]: { 'not-see': text },
    [FactKind.HAS_STATE]: { check: text, is: value },
    [FactKind.HAS_VALUE]: { check: text, value },
    [FactKind.HAS_COUNT]: { see: text, count: value },
    [FactKind.AT_ROUTE]: { 'see-url': text },
  };
  return { ...(forms[kind] ?? { see: text }), in: within || undefined };
}
