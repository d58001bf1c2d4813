// A clean replay, laid out for choosing faults: each action with its input, its writes and its screens.
import { fitsPattern, maskIds, operationsOf } from '@qa-agent/bugs/traffic';
import type { PassingRequest } from '@qa-agent/devices';
import {
  ActionKind,
  type ActionRecord,
  Phase,
  type Screen,
  type StepResult,
  type Write,
  WriteOutcome,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { type Exchange, general, type Moment } from './fault.ts';
import type { Replay } from './replayer.ts';

export interface Deed {
  record: ActionRecord;
  step: StepResult;
  /** That of its last input. */
  moment: Moment;
  before: Screen | undefined;
  after: Screen | undefined;
  /** Those that the server accepted. `operation` has `${unique}` unfilled. */
  writes: { operation: string; exchange: Exchange }[];
  /** What its writes carried of what the test entered or named, secrets apart. */
  values: string[];
  /** Those of them that were typed. */
  typed: string[];
  /** Its writes carry a password and little else. */
  isSignIn: boolean;
}

const shortestValue = 3;

export function isWriteOf(operation: string, request: PassingRequest, unique: string): boolean {
  return operationsOf({ ...request, startedAtMs: 0, pending: false }).some(({ path, procedure }) => {
    const ending = procedure && ` ${procedure}`;
    const pattern = operation.slice(0, operation.length - ending.length);
    const own = general(path, unique);
    return (
      operation.endsWith(ending) && [own, maskIds(own)].some((one) => fitsPattern(pattern, `${request.method} ${one}`))
    );
  });
}

/** All that a screen says, but for what the test has just typed into it. */
export const textsOn = (screen: Screen | undefined): string[] =>
  screen?.elements.flatMap(({ text, value, edited }) => [text, edited ? '' : value].filter(Boolean)) ?? [];

/** The texts of each screen that a step ended or checked on, from the step at `first` on. */
export async function screensFrom({ result, tree }: Replay, first: number): Promise<string[][]> {
  const steps = result.steps.slice(first).filter(({ phase }) => phase !== Phase.TEARDOWN);
  const refs = steps.flatMap(({ actions, check }, at) => [
    ...actions.flatMap(({ before, after }) => (at === 0 ? [after] : [before, after])),
    check?.screen,
  ]);
  return Promise.all(refs.flatMap((ref) => ref ?? []).map(async (ref) => textsOn(await tree(ref))));
}

const isAccepted = ({ outcome, unknownSite }: Write): boolean => outcome === WriteOutcome.SUCCEEDED && !unknownSite;

/** Those of the test's steps. Setup only prepares, and what a test may skip is no fault to lose. */
export async function deedsOf({ result, moments, exchanges, unique, tree }: Replay): Promise<Deed[]> {
  const deeds: Deed[] = [];
  let entries: { isPassword: boolean; value: string }[] = [];
  for (const step of result.steps.filter(({ phase }) => phase === Phase.MAIN)) {
    for (const record of step.actions) {
      const { action, effect, startedAtMs, durationMs, elementIndex = -1 } = record;
      const moment = moments.findLast(({ atMs }) => atMs >= startedAtMs && atMs <= startedAtMs + durationMs);
      if (!action || action.optional || !moment) continue;
      const [before, after] = await Promise.all([tree(record.before), tree(record.after)]);
      const isPassword = before?.elements[elementIndex]?.inputType === 'password';
      if (action.kind === ActionKind.TYPE) entries.push({ isPassword, value: display(action.value) });
      const sent = effect?.sent.filter(isAccepted) ?? [];
      const writes = sent.flatMap((write) => {
        const operation = general(display(write.operation), unique);
        const exchange = exchanges.findLast(
          (one) => one.moment === moment && isWriteOf(operation, one.request, unique),
        );
        return exchange ? { operation, exchange } : [];
      });
      const passwords = entries.flatMap(({ isPassword, value }) => (isPassword ? value : []));
      const carried = sent
        .flatMap((write) => write.values.map(({ value }) => display(value)))
        .filter((value) => value.length >= shortestValue && !value.includes('${') && !passwords.includes(value));
      // A variable inside a longer value is tried with that.
      const values = carried.filter((value) => !carried.some((other) => other !== value && other.includes(value)));
      const isSignIn = Boolean(effect?.sent.length) && passwords.length === 1 && entries.length <= 2;
      const typed = values.filter((value) => entries.some((entry) => entry.value === value));
      deeds.push({ record, step, moment, before, after, writes, values: [...new Set(values)], typed, isSignIn });
      if (effect?.sent.length) entries = [];
    }
  }
  return deeds;
}
