// A credential that a test can read, save or check for becomes one of its secrets, named `found.1` and so on.
// So it can be told from another, and be typed or opened later, while only its name leaves the broker.
import type { Screen } from '@qa-agent/proto';
import { blank, findCredentials, looksGenerated } from '@qa-agent/text/secrets';

interface Keeper {
  redact(text: string): string;
  keepSecret(name: string, value: string): void;
}

const mostOnScreens = 100;
const longestName = 70;

export class FoundCredentials {
  readonly #keeper: Keeper;
  readonly #names = new Map<string, string>();

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  /** Answers with what stands for the value. */
  keep(value: string): string {
    const name = this.#names.get(value) ?? `found.${this.#names.size + 1}`;
    if (!this.#names.has(value)) this.#keeper.keepSecret(name, value);
    this.#names.set(value, name);
    return `\${secret.${name}}`;
  }

  keepFrom(text: string, most = Number.POSITIVE_INFINITY): void {
    const found = this.#names.size < most ? findCredentials(text) : [];
    if (found.length === 0 || !this.#keeper.redact(text).includes(blank)) return;
    for (const { start, end } of found) {
      if (this.#names.size >= most) return;
      const value = text.slice(start, end);
      if (this.#names.has(value) || value.includes('${')) continue;
      if (/^\$\{secret\.[^}]*\}$/.test(this.#keeper.redact(value))) continue;
      // A plain word is a secret only after its name, as in `token=example`.
      const lead = /[\w-]*\W*$/.exec(text.slice(Math.max(0, start - longestName), start))?.[0] ?? '';
      this.keep(looksGenerated(value) ? value : lead + value);
    }
  }

  /** Beyond the limit, they are blanked like those in addresses and logs. */
  keepShown({ elements }: Screen): void {
    for (const { text, value, inputType } of elements) {
      if (text) this.keepFrom(text, mostOnScreens);
      if (value && inputType !== 'password') this.keepFrom(value, mostOnScreens);
    }
  }

  /** Keeps those that `other` has found and that a template names, and gives the template under their names here. */
  adopt(template: string, other: ReadonlyMap<string, string>): string {
    return template.replace(/\$\{secret\.(found\.\d+)\}/g, (whole: string, name: string) => {
      const value = other.get(name);
      return value === undefined ? whole : this.keep(value);
    });
  }

  /** The values, by name. */
  get all(): Map<string, string> {
    return new Map([...this.#names].map(([value, name]) => [name, value]));
  }
}
