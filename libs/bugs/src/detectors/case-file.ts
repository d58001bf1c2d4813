// One attempt at a test, laid out for those that look for a bug in it.

import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  type Attempt,
  type LoggedCall,
  type Logs,
  LogsSchema,
  Noise,
  type RunTrace,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  type StepResult,
  type Suspect,
  SuspectSchema,
  type UsualAction,
  UsualActionSchema,
  Verdict,
} from '@qa-agent/proto';
import { routePatternOf } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import { hashOfJson } from '@qa-agent/text/digest';

export const shortHash = (...parts: string[]): string => hashOfJson(parts, 12);

const isNeeded = ({ action }: ActionRecord): boolean => !action?.optional && action?.kind !== ActionKind.WAIT;
const confirms = ({ verdict, check }: StepResult): boolean =>
  verdict === Verdict.PASSED && check !== undefined && check.facts.every(({ holds }) => holds);

type Finding = Omit<MessageInitShape<typeof SuspectSchema>, '$typeName' | '$unknown'>;

export class CaseFile {
  readonly steps: StepResult[];
  readonly logs: Logs;
  readonly lastPass: RunTrace | undefined;
  readonly checkCode: string;
  /** The step at which the attempt ended, if it did not pass. Earlier ones that left a doubt have been judged already. */
  readonly problem: StepResult | undefined;
  readonly actions: ActionRecord[];
  /** The actions whose outcome no check has confirmed. The last action is always one. */
  readonly unconfirmed: ActionRecord[];
  readonly #unique: string;
  readonly #artifacts: ArtifactStore;

  constructor(attempt: Attempt | undefined, artifacts: ArtifactStore) {
    if (!attempt) throw new Error('the request has no attempt');
    this.steps = attempt.steps.filter(({ verdict }) => verdict !== Verdict.VERDICT_UNSPECIFIED);
    this.logs = attempt.logs ?? create(LogsSchema);
    this.lastPass = attempt.lastPass;
    this.checkCode = attempt.checkCode;
    const open = this.steps.findLastIndex(({ verdict }) => verdict !== Verdict.PASSED);
    this.problem = this.steps.slice(open + 1).some(({ actions }) => actions.length > 0) ? undefined : this.steps[open];
    this.actions = this.steps.flatMap(({ actions }) => actions).filter(isNeeded);
    const since = this.steps
      .slice(this.steps.findLastIndex(confirms) + 1)
      .flatMap(({ actions }) => actions)
      .filter(isNeeded);
    this.unconfirmed = since.length > 0 ? since : this.actions.slice(-1);
    this.#unique = attempt.unique;
    this.#artifacts = artifacts;
  }

  /** Without what differs between two attempts. */
  general(text: string): string {
    return this.#unique ? text.replaceAll(this.#unique, '…') : text;
  }

  routeOf(url: string | undefined): string {
    return this.general(routePatternOf(url ?? ''));
  }

  keyOf({ before, description }: ActionRecord): string {
    return `${this.routeOf(before?.url)} ${this.general(description)}`;
  }

  /** What the action did in the last passing run, each time that it was taken. */
  usually(action: ActionRecord): UsualAction[] {
    const known = this.lastPass?.actions.filter(({ key }) => key === this.keyOf(action)) ?? [];
    const { contract } = action;
    if (known.length > 0 || !contract) return known;
    return [create(UsualActionSchema, { changed: contract.changed, appeared: this.general(contract.texts[0] ?? '') })];
  }

  /** The requests from this action up to the next, noise included. With no action, those of the first page. */
  trafficAfter(action: ActionRecord | undefined): LoggedCall[] {
    const next = this.actions[action ? this.actions.indexOf(action) + 1 : 0];
    const [from, until] = [action?.startedAtMs ?? 0, next?.startedAtMs ?? Infinity];
    return this.logs.calls.filter(
      ({ kind, startedAtMs }) =>
        kind !== 'beacon' && kind !== 'analytics' && startedAtMs >= from && startedAtMs < until,
    );
  }

  /** Those that the action itself led the app to make. */
  callsAfter(action: ActionRecord | undefined): LoggedCall[] {
    return this.trafficAfter(action).filter(({ noise }) => !noise || noise === Noise.RETRIED || noise === Noise.STAGED);
  }

  async tree(ref: ScreenRef | undefined): Promise<Screen | undefined> {
    return ref?.treeKey ? getMessage(this.#artifacts, ScreenSchema, ref.treeKey) : undefined;
  }

  suspect(cause: ActionRecord | undefined, finding: Finding): Suspect {
    const step = this.problem ?? this.steps.find(({ actions }) => cause && actions.includes(cause));
    const usualText = cause && this.usually(cause)[0]?.appeared;
    return create(SuspectSchema, {
      stepIndex: step ? this.steps.indexOf(step) : this.steps.length - 1,
      actionId: cause?.id,
      // Only a step that ends with its action needs another sign that the action worked.
      usualText: cause && step?.actions.includes(cause) && !usualText?.includes('…') ? usualText : '',
      expected: step?.expected || step?.text,
      ...finding,
    });
  }
}
