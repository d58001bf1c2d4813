import type { Place } from '../problems.ts';

export interface Scalar {
  text: string;
  /** Written without quotes, so YAML's core schema might give it a type. */
  bare: boolean;
}

export type Content = Scalar | Source[] | Map<string, Source>;

/** A value in a YAML file that knows where it was written. Every scalar is text. */
export class Source {
  readonly content: Content;
  readonly place: Place;
  /** Where its key starts, if it has one. */
  readonly keyPlace: Place;

  constructor(content: Content, place: Place, keyPlace: Place = place) {
    this.content = content;
    this.place = place;
    this.keyPlace = keyPlace;
  }

  get scalar(): Scalar | undefined {
    return 'text' in this.content ? this.content : undefined;
  }

  get items(): Source[] {
    return Array.isArray(this.content) ? this.content : [];
  }

  get entries(): [string, Source][] {
    return this.content instanceof Map ? [...this.content] : [];
  }

  /** An item by index, or an entry by key in any letter case. */
  get(key: PropertyKey): Source | undefined {
    if (!(this.content instanceof Map)) return this.items[Number(key)];
    return this.content.get(String(key)) ?? this.entries.find(([name]) => name.toLowerCase() === key)?.[1];
  }

  /** The value at a path, or the last one on the way that exists. */
  closest(...path: PropertyKey[]): Source {
    const [key, ...rest] = path;
    return (key === undefined ? undefined : this.get(key)?.closest(...rest)) ?? this;
  }

  /** Plain strings, arrays and objects. `rewrite` may replace each text. */
  toData(rewrite: (text: string, place: Place) => string = (text) => text): unknown {
    if (this.scalar) return rewrite(this.scalar.text, this.place);
    if (Array.isArray(this.content)) return this.content.map((item) => item.toData(rewrite));
    return Object.fromEntries(this.entries.map(([key, value]) => [key, value.toData(rewrite)]));
  }

  /** Every text in it, at any depth. */
  *texts(): Generator<{ text: string; place: Place }> {
    if (this.scalar) yield { text: this.scalar.text, place: this.place };
    for (const item of this.items) yield* item.texts();
    for (const [, value] of this.entries) yield* value.texts();
  }

  /** On one line, without quotes. */
  toLine(): string {
    if (this.scalar)
      return this.scalar.text
        .split('\n')
        .map((line) => line.trim())
        .join(' ')
        .trim();
    if (Array.isArray(this.content)) return `[${this.content.map((item) => item.toLine()).join(', ')}]`;
    return `{ ${this.entries.map(([key, value]) => `${key}: ${value.toLine()}`).join(', ')} }`;
  }
}
