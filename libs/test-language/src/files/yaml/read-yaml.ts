import { Composer, CST, type Document, Lexer, LineCounter, Parser } from 'yaml';
import { limits } from '../limits.ts';
import { type Place, type ProblemList, startOf } from '../problems.ts';
import { readBounded } from '../project-files.ts';
import { buildSource, tooDeep, type YamlText } from './build-source.ts';
import type { Source } from './source.ts';
import { explainSyntaxErrors } from './syntax-errors.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Feeds the parser by hand, to stop at once when nesting is too deep and to see each comment. */
function tokenize({ text, placeAt, problems }: YamlText, lines: LineCounter): CST.Token[] | undefined {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let previous = '';
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    if (previous !== CST.SCALAR && /^#\S/.test(lexeme)) {
      const place = placeAt(parser.offset);
      if (text.slice(parser.offset - place.column + 1, parser.offset).trim()) {
        problems.add(
          place,
          'YAML drops everything from this "#" on; put the whole text in quotes, or a space after "#" for a comment',
        );
      }
    }
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > limits.nesting + 2) return problems.add(placeAt(parser.offset), tooDeep);
    previous = lexeme;
  }
  return [...tokens, ...parser.end()];
}

function isBlank({ contents, errors }: Document.Parsed): boolean {
  return errors.length === 0 && (contents === null || contents.range[0] === contents.range[1]);
}

function parseYaml(text: string, file: string, problems: ProblemList): Source | undefined {
  const lines = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  // Text copied from a web page has these where YAML needs a space, and often still parses, as something else.
  const noBreak = /^ *(?:- +)?(?:-|[\w-]+:)?\u00a0/m.exec(text);
  if (noBreak) {
    const place = { file, line: text.slice(0, noBreak.index).split('\n').length, column: noBreak[0].length };
    return problems.add(place, 'this is a no-break space; replace it, and any like it, with a plain space');
  }
  const yaml = { text, placeAt, problems };
  const tokens = tokenize(yaml, lines);
  if (!tokens) return undefined;

  // The failsafe schema keeps every scalar as typed. Its check for duplicate keys is quadratic, so that is done later.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, second] = [...composer.compose(tokens)].filter((each) => !isBlank(each));
  if (second) {
    return problems.add(placeAt(second.range[0]), 'a second YAML document starts here; give it a file of its own');
  }
  if (document?.errors.length) return explainSyntaxErrors(document.errors, yaml);
  return buildSource(document?.contents ?? null, yaml);
}

/** Reads the YAML file at `path`, which messages call `file`. Returns nothing if it has no usable structure. */
export function readYaml(path: string, file: string, problems: ProblemList): Source | undefined {
  const read = readBounded(path, limits.fileBytes);
  if ('refusal' in read) return problems.add(startOf(file), `the file ${read.refusal}`);
  const text = decode(read.bytes);
  if (text === undefined || text.includes('\0')) {
    return problems.add(startOf(file), 'the file is not UTF-8 text; save it as UTF-8');
  }
  return parseYaml(text.replace(/\r\n?/g, '\n'), file, problems);
}
