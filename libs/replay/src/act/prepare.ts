// Notes what an action is expected to do, and which values its writes may carry.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  ActionKind,
  type Contract,
  EffectSchema,
  type Element,
  isQuietKind,
  type Screen,
} from '@qa-agent/proto';
import { containsWords, labelOf, normalize, noticesOn } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import type { Expectation, PastAction } from '../lease/past-action.ts';

const mostNamed = 40;
// A shorter value would be found by chance in a write that has nothing to do with it.
const shortestLasting = 3;

export function needsEffect(kind: ActionKind): boolean {
  return !isQuietKind(kind) && kind !== ActionKind.WAIT;
}

function enteredBy({ kind, value }: Action): string {
  return kind === ActionKind.TYPE || kind === ActionKind.SELECT ? display(value) : '';
}

/** Ids and quotations in the step, its row, the values of variables, and what the test has entered. */
function valuesNamed(lease: Lease, action: Action, variableValues: string[], contract: Contract | undefined): string[] {
  const { label = '', within = '', sentence = '', signature } = action.element ?? {};
  const words = display([label, within, sentence].join('\n'));
  const ids = words.match(/[\p{L}\p{N}_-]*\p{N}[\p{L}\p{N}_-]*/gu) ?? [];
  const quoted = [...words.matchAll(/["“]([^"”\n]+)["”]/g)].map(([, text = '']) => text);
  const rows = signature?.item.map(display).filter((text) => containsWords(words, text)) ?? [];
  const lastWrite = lease.history.findLastIndex(({ effect }) => effect.sent.length > 0);
  const entered = lease.history.flatMap((past, at) =>
    at > lastWrite || past.entered.length >= shortestLasting ? past.entered : [],
  );
  const named = [
    ...(contract?.writes.flatMap(({ values }) => values.map(({ value }) => value)) ?? []),
    ...[enteredBy(action), display(within), ...ids, ...quoted, ...rows, ...entered.reverse()],
    ...variableValues.filter((value) => value.length >= shortestLasting),
  ];
  return [...new Set(named.filter((value) => value.trim()).map(lease.redact))].slice(0, mostNamed);
}

/** Called just before the action is sent, since from then on every request is its doing. */
export function prepareAction(
  lease: Lease,
  action: Action,
  { before, element }: { before: Screen; element?: Element },
  variableValues: string[],
  expectation: Expectation,
): PastAction {
  const { kind } = action;
  const terms = {
    named: valuesNamed(lease, action, variableValues, expectation.contract),
    expected: expectation.contract?.writes.map(({ operation }) => operation) ?? [],
    expectedError: expectation.expectedError,
    isOpening: kind === ActionKind.OPEN || kind === ActionKind.RELOAD,
    pageUrl: before.url,
    isInFrame: before.elements.some((frame) => frame.role === 'frame' && element?.ref.startsWith(`${frame.ref}/`)),
  };
  return {
    ...expectation,
    kind,
    control: `${kind} ${element ? normalize(labelOf(element)) : action.value}`,
    ref: needsEffect(kind) && kind !== ActionKind.PRESS ? element?.ref : undefined,
    entered: enteredBy(action),
    before,
    element,
    noticesBefore: new Set(noticesOn(before).keys()),
    downloadsBefore: lease.device.logs.downloads?.length ?? 0,
    // A wait does nothing itself, so what comes during it is still the doing of the action before.
    span: kind === ActionKind.WAIT ? lease.requests.current : lease.requests.mark(terms),
    effect: create(EffectSchema),
    confirmed: false,
    isSettled: false,
    startedAtMs: Date.now(),
    endedAtMs: Date.now(),
  };
}
