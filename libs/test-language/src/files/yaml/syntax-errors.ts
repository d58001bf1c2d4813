import type { YAMLError } from 'yaml';
import type { YamlText } from './build-source.ts';

const unquotedColon = 'a colon inside the text starts a new key; put the whole text in quotes';

// The parser's own messages speak of mappings and scalars, and some quote the file, which may hold a password.
function explain({ code, message }: YAMLError, column: number, line: string, nextLine: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'a tab is used for indentation; use spaces';
  if (line.startsWith('```')) return 'this is a Markdown code fence; remove it and the closing one';
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'the file has an unresolved merge conflict';
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, '""');
  if (/(?<!\$)[{[]/.test(unquoted.slice(0, Math.max(0, unquoted.lastIndexOf('${'))))) {
    return 'inside { } or [ ], text with ${…} needs quotes, as in { user: "${name}" }';
  }
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    if (/:\s.*:(\s|$)/.test(unquoted)) return unquotedColon;
    if (/^ *\t/.test(nextLine)) return 'a tab is used for indentation on the next line; use spaces';
    if (!line.slice(0, column - 1).trim()) return 'this line is not lined up with those above';
    return 'the next line is indented too far, or continues a text that has a colon and needs quotes';
  }
  if (code === 'MISSING_CHAR' && /quote/.test(message)) return 'a quote is opened and never closed';
  if (code === 'BAD_DQ_ESCAPE') return 'a backslash in double quotes starts an escape; use single quotes';
  if (code === 'BAD_SCALAR_START' || /:\s+(["'[{].*["'\]}]\s*\w|[|>*&!]|[-?]\s)/.test(line.slice(0, 500))) {
    return 'the text starts with a character that has a meaning in YAML; put the whole text in quotes';
  }
  if (/^Flow (map|sequence)/.test(message)) return 'a { or [ is opened and never closed';
  return 'this is not valid YAML; check the indentation, the space after each colon, and the quotes';
}

/** Reports errors up to the first that derails the parser, because those after it are only its echo. */
export function explainSyntaxErrors(errors: YAMLError[], { text, placeAt, problems }: YamlText): undefined {
  const lines = text.split('\n');
  const explained = new Set<number>();
  for (const error of errors.toSorted((a, b) => a.pos[0] - b.pos[0])) {
    // An unclosed quote is noticed at the end of the file, far from its cause.
    const quote = error.code === 'MISSING_CHAR' ? /^Missing closing (["'])quote/.exec(error.message)?.[1] : undefined;
    const place = placeAt(quote ? text.lastIndexOf(quote, error.pos[0]) : error.pos[0]);
    if (explained.has(place.line)) continue;
    explained.add(place.line);
    const cause = explain(error, place.column, lines[place.line - 1] ?? '', lines[place.line] ?? '');
    problems.add(place, cause);
    if (cause !== unquotedColon) return;
  }
}
