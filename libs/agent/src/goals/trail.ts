// The actions taken towards one goal, and which of them are worth remembering.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  EffectSchema,
  type Fact,
  type Locator,
  type PathAction,
  PathActionSchema,
  type ScreenRef,
  SideEffect,
  Source,
} from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';

export interface Footstep {
  record: ActionRecord;
  /** The `via` step that it came from, as written. */
  writtenAs?: string;
  /** The checks that came before it there. */
  awaits?: Fact[];
}

const recentWindow = 20;
const sendings = [SideEffect.SOCKET_FRAME, SideEffect.STORAGE_WRITE];
const inputKinds = [ActionKind.TYPE, ActionKind.SELECT, ActionKind.UPLOAD];

const wrote = ({ effect }: ActionRecord): boolean => (effect?.writes.length ?? 0) > 0;
const isInput = ({ action }: ActionRecord): boolean => action !== undefined && inputKinds.includes(action.kind);
const labelOf = (locator: Locator | undefined): string =>
  (locator?.signature?.text || locator?.signature?.name || '').toLowerCase();
const identityOf = (locator: Locator | undefined): string => {
  const { role, picture, item, dialog, section, twin } = locator?.signature ?? {};
  return JSON.stringify([role, labelOf(locator), picture, item, dialog, section, twin, locator?.offset]);
};

function effectInWords({ effect, idle, action, notAccepted }: ActionRecord): string {
  const appeared = effect?.appeared.map((text) => JSON.stringify(display(text))).join(', ');
  const parts = [
    notAccepted && `FAILED: ${notAccepted}`,
    effect?.route && `went to ${JSON.stringify(display(effect.route))}`,
    appeared && `appeared: ${appeared}`,
    effect?.writes.length && 'sent data',
    effect?.errors.length && `errors: ${JSON.stringify(effect.errors.map(display))}`,
    idle && 'NO element changed',
  ];
  return (
    parts.filter(Boolean).join('; ') ||
    (action?.kind === ActionKind.WAIT && !effect?.changed ? 'nothing changed' : 'done')
  );
}

export function asPathAction({ action, effect, instruction, description }: ActionRecord): PathAction {
  // How its writes ended is each test's own, and is kept with that test's contracts.
  const { changed, route, appeared, writes, requested, errors } = effect ?? create(EffectSchema);
  const hint = { changed, route, appeared, writes, requested, errors };
  return create(PathActionSchema, { instruction: literal(instruction || description), action, effect: hint });
}

export class Trail {
  /** Everything that was done. */
  readonly taken: ActionRecord[] = [];
  /** The same without detours. */
  #kept: Footstep[] = [];
  /** Where in `#kept` a wrong turn began, until the way back has been found. */
  #wrongTurn: number | undefined;
  readonly #mistakes = new Set<ActionRecord>();

  get start(): ScreenRef | undefined {
    return this.taken.find(({ action }) => !action?.optional)?.before;
  }

  get last(): ActionRecord | undefined {
    return this.taken.at(-1);
  }

  get hasWritten(): boolean {
    return this.taken.some(wrote);
  }

  /** What comes of a submission has to be read before anything else is done. */
  get lastMayHaveSubmitted(): boolean {
    const { last } = this;
    if (!last?.effect || isInput(last)) return false;
    return last.effect.requested || last.effect.sideEffects.some((one) => sendings.includes(one));
  }

  /** Whether anything came of the actions but a highlight under the pointer. */
  get hadEffect(): boolean {
    return this.taken.some(({ idle, effect }) => !idle || effect?.requested || effect?.sideEffects.length);
  }

  get turnedWrongAt(): ScreenRef | undefined {
    return this.#wrongTurn === undefined ? undefined : this.#kept[this.#wrongTurn]?.record.before;
  }

  /** Undefined if a wrong action changed data and was never undone: replaying that would do harm. */
  get path(): Footstep[] | undefined {
    return this.#kept.some(({ record }) => this.#mistakes.has(record) && wrote(record)) ? undefined : this.#kept;
  }

  add(record: ActionRecord, origin: Omit<Footstep, 'record'> = {}): void {
    this.taken.push(record);
    const last = this.#kept.at(-1)?.record;
    const retypes = record.source === Source.PLANNER && last && isInput(last) && isInput(record) && !wrote(last);
    if (
      retypes &&
      record.action?.kind === ActionKind.TYPE &&
      identityOf(last.action?.element) === identityOf(record.action.element)
    )
      this.#kept.pop();
    // A wait that brought nothing is not part of the way.
    if (record.action?.kind !== ActionKind.WAIT || record.effect?.changed) this.#kept.push({ record, ...origin });
  }

  markLastAsMistake(): void {
    const { last } = this;
    if (!last || this.#kept.at(-1)?.record !== last) return;
    this.#mistakes.add(last);
    if (last.idle && !wrote(last)) this.#kept.pop();
    else this.#wrongTurn ??= this.#kept.length - 1;
  }

  /** Drops the detour if it has led back to where it began, or if the next action could be taken from there. */
  closeDetour(screen: ScreenRef | undefined, canSkip: boolean): void {
    if (this.#wrongTurn === undefined) return;
    const detour = this.#kept.slice(this.#wrongTurn).map(({ record }) => record);
    const onlyWandered = detour.every((record) => record.effect?.route && !wrote(record));
    if (screen?.fingerprint !== this.turnedWrongAt?.fingerprint && !(canSkip && onlyWandered)) return;
    this.#kept = this.#kept.slice(0, this.#wrongTurn);
    this.#wrongTurn = undefined;
  }

  /** Marks the way back to the page before this one as a detour. Answers why not, if going back is not safe. */
  prepareBacktrack(): string | undefined {
    const arrival = this.#kept.findLastIndex(
      ({ record }) => record.effect?.route && record.action?.kind !== ActionKind.BACK,
    );
    if (arrival < 0) return 'No action for this goal has left its first page, so there is nothing to go back to.';
    if (this.#kept.slice(arrival).some(({ record }) => wrote(record)))
      return 'Going back is not allowed across an action that sent data.';
    this.#wrongTurn = Math.min(this.#wrongTurn ?? arrival, arrival);
    return undefined;
  }

  /** Answers why an action may not follow those taken so far. */
  objectionTo({ action }: PathAction, screen: ScreenRef | undefined): string | undefined {
    if (!action?.element || inputKinds.includes(action.kind) || action.kind === ActionKind.SCROLL) return undefined;
    const sinceInput = this.taken
      .slice(this.taken.findLastIndex(isInput) + 1)
      .filter((record) => record.action?.kind === action.kind && !this.#mistakes.has(record));
    const isSame = (record: ActionRecord): boolean => identityOf(record.action?.element) === identityOf(action.element);
    if (sinceInput.some((record) => wrote(record) && isSame(record) && record.before?.place === screen?.place)) {
      return 'That action has already sent data, and is never sent twice. Wait for its result, or say how things stand.';
    }
    const label = labelOf(action.element);
    const isNamesake = (record: ActionRecord): boolean =>
      label !== '' && labelOf(record.action?.element) === label && !isSame(record);
    if (sinceInput.some((record) => record.idle && isNamesake(record))) {
      return 'A control of that name has already done nothing. Never work around a dead control: report the app as broken.';
    }
    return undefined;
  }

  /** Whether the same action has been taken twice before on this very screen. */
  wouldLoop({ action }: PathAction, screen: ScreenRef | undefined): boolean {
    const keyOf = (one: PathAction['action']): string =>
      JSON.stringify([one?.kind, identityOf(one?.element), one?.value]);
    const repeats = this.taken.filter(
      (record) => record.before?.fingerprint === screen?.fingerprint && keyOf(record.action) === keyOf(action),
    );
    // Scrolling moves the view without changing the content.
    return repeats.length >= (action?.kind === ActionKind.SCROLL ? 8 : 2);
  }

  recentInWords(): string[] {
    return this.taken.slice(-recentWindow).map((record) => {
      const { action, description, instruction } = record;
      const isNameless = action?.element && instruction && !/\p{L}/u.test(labelOf(action.element));
      return `${description}${isNameless ? ` (meant as: ${instruction})` : ''} -> ${effectInWords(record)}`;
    });
  }
}
