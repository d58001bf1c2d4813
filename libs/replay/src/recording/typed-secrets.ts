import type { Element, Screen } from '@qa-agent/proto';
import { labelOf } from '@qa-agent/screen';
import { identityOf } from './tape.ts';

/** The secrets of a recording: those of its target, and those that were typed. */
export class TypedSecrets {
  readonly values: Map<string, string>;
  readonly #passwordFields = new Set<string>();

  constructor(values: Map<string, string>) {
    this.values = values;
  }

  /** A password field stays one when its page offers to show what it holds. */
  isPasswordField(screen: Screen, { ref, inputType }: Element): boolean {
    if (inputType === 'password') this.#passwordFields.add(identityOf(screen, ref));
    return this.#passwordFields.has(identityOf(screen, ref));
  }

  nameOf(value: string): string | undefined {
    return [...this.values].find(([, known]) => known === value)?.[0];
  }

  /** Names it after its field. */
  add(value: string, field: Element, taken: string[]): string {
    const words =
      labelOf(field)
        .toUpperCase()
        .match(/[A-Z][A-Z\d]*/g) ?? [];
    const stem = words.slice(0, 3).join('_').slice(0, 40) || 'PASSWORD';
    let name = stem;
    for (let number = 2; this.values.has(name) || taken.includes(name); number++) name = `${stem}_${number}`;
    this.values.set(name, value);
    return name;
  }
}
