// Templates as TypeScript expressions.
import { bind, display, type Variables } from '@qa-agent/text/templates';

/** A step that a spec cannot carry out as the test does. */
export class Untranslatable extends Error {}

/** Binds a template's variables, and writes it as an expression. */
export type Writer = (template: string) => string;

const reference = /(\$\{(?:secret\.)?[\p{L}\p{N}_.-]+\})/u;

export const quoted = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(
      /\\"|\\.|['\u2028\u2029]/g,
      (part) => ({ '\\"': '"', "'": "\\'", '\u2028': '\\u2028', '\u2029': '\\u2029' })[part] ?? part,
    )}'`;

/** What is known only as the spec runs stays a reference, which is looked up then. `wrap` encloses each such value. */
export function expression(template: string, variables: Variables, wrap = (value: string): string => value): string {
  const parts = bind(template, variables)
    .split(reference)
    .flatMap((part, position) => {
      if (position % 2 === 0) return part ? quoted(display(part)) : [];
      const name = part.slice(2, -1);
      return wrap(
        name.startsWith('secret.') ? `secret(${quoted(name.slice('secret.'.length))})` : `values[${quoted(name)}]`,
      );
    });
  return parts.join(' + ') || "''";
}

export const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
export const comment = (text: string): string => `// ${text.replace(/[\r\n\u2028\u2029]+/g, ' ')}`;
