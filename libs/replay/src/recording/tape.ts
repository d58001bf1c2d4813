// The events of a recording, without what a person does only on the way: resting the pointer, focusing, retyping.
import { ActionKind, type RecordedEvent, type Screen, type ScreenRef, Visibility } from '@qa-agent/proto';
import { actionInWords } from '../act/action-words.ts';

export interface Take {
  event: RecordedEvent;
  /** Its element, with the document that it is in. */
  element: string | undefined;
  /** It did nothing but move the focus. */
  onlyFocused?: boolean;
}

interface Rest {
  take: Take;
  /** The elements that were there before the pointer came. */
  before: Set<string>;
}

const mostRests = 20;

export const identityOf = ({ documentId }: Screen, ref: string): string => `${documentId} ${ref}`;

const pathOf = (take: Take | undefined): Extract<RecordedEvent['what'], { case: 'acted' }>['value'] | undefined =>
  take?.event.what.case === 'acted' ? take.event.what.value : undefined;

export class Tape {
  readonly #takes: Take[] = [];
  #rests: Rest[] = [];

  get events(): RecordedEvent[] {
    return this.#takes.map(({ event }) => event);
  }

  get screens(): (ScreenRef | undefined)[] {
    return [...this.#takes, ...this.#rests.map(({ take }) => take)].map(({ event }) => event.screen);
  }

  rest(take: Take, screen: Screen): void {
    // A bare point on the page or a canvas is fragile, so it counts only if it changed something at once.
    const { action, effect } = pathOf(take) ?? {};
    if (action?.element?.offset && !effect?.changed) return;
    const shown = screen.elements.filter(({ visibility }) => visibility === Visibility.IN_VIEW);
    const before = new Set(shown.map(({ ref }) => identityOf(screen, ref)));
    this.#rests = [...this.#rests.slice(1 - mostRests), { take, before }];
  }

  /** The hover that revealed an element, after those that revealed what was hovered over. */
  #hoversFor(element: string | undefined, rests: Rest[]): Take[] {
    const at = element === undefined ? -1 : rests.findLastIndex(({ before }) => !before.has(element));
    const { take } = rests[at] ?? {};
    return take && take.element !== element ? [...this.#hoversFor(take.element, rests.slice(0, at)), take] : [];
  }

  /** Typing replaces a field's text, so only the last of several goes counts. */
  #retype(take: Take): boolean {
    const last = this.#takes.at(-1);
    const [earlier, later] = [pathOf(last), pathOf(take)];
    if (!last || last.element !== take.element || earlier?.action?.kind !== ActionKind.TYPE || !later?.action)
      return false;
    earlier.action.value = later.action.value;
    earlier.effect = later.effect;
    if (last.event.exact) last.event.exact.value = later.action.value;
    last.event.description = actionInWords(earlier.action);
    last.event.warning = take.event.warning;
    return true;
  }

  /** `screen` is the one that it was done on. */
  add(take: Take, screen: Screen): void {
    // What has gone since, such as a spinner, did not reveal anything: the page was only loading.
    const present = new Set(screen.elements.map(({ ref }) => identityOf(screen, ref)));
    const rests = this.#rests.filter((rest) => present.has(rest.take.element ?? ''));
    const hovers = this.#hoversFor(take.element, rests);
    // A check leaves the pointer where it is, so what it reveals may still be needed.
    if (take.event.what.case === 'acted' || hovers.length > 0) this.#rests = [];

    const types = pathOf(take)?.action?.kind === ActionKind.TYPE;
    if (types && this.#retype(take)) return;
    // Typing that names its field needs no tap or Tab before it.
    while (types && take.event.exact?.element && this.#takes.at(-1)?.onlyFocused) this.#takes.pop();
    if (types && this.#retype(take)) return;
    this.#takes.push(...hovers, take);
  }
}
