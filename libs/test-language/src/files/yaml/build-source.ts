import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { limits, megabyte } from '../limits.ts';
import type { Place, ProblemList } from '../problems.ts';
import { type Content, Source } from './source.ts';

export interface YamlText {
  text: string;
  placeAt: (offset: number) => Place;
  problems: ProblemList;
}

interface Built {
  content: Content;
  /** With aliases expanded, so that a bomb is measured without being set off. */
  characters: number;
  depth: number;
}

export const tooDeep = `values are nested more than ${limits.nesting} deep`;
const useQuotes = 'put the whole text in quotes';
const empty: Built = { content: { text: '', bare: true }, characters: 1, depth: 0 };

function collection(content: Content, children: Built[], keyCharacters: number): Built {
  return {
    content,
    characters: children.reduce((sum, child) => sum + child.characters, keyCharacters + 2),
    depth: 1 + children.reduce((deepest, child) => Math.max(deepest, child.depth), 0),
  };
}

/** Turns parsed YAML into a `Source`, and refuses whatever YAML would read as other than the text that was typed. */
export function buildSource(root: ParsedNode | null, { text, placeAt, problems }: YamlText): Source | undefined {
  const anchors = new Map<string, Built>();
  const unusedAnchors = new Map<string, Place>();
  let aliasedCharacters = 0;
  let overLimit = false;

  function exceed(place: Place, cause: string): Built {
    if (!overLimit) problems.add(place, cause);
    overLimit = true;
    return empty;
  }

  function expandAlias(name: string, place: Place): Built {
    const target = anchors.get(name);
    if (!target) {
      problems.addFinal(place, `text that starts with "*" is read as a YAML alias; ${useQuotes}`);
      return empty;
    }
    unusedAnchors.delete(name);
    aliasedCharacters += target.characters;
    if (aliasedCharacters <= limits.aliasedCharacters) return target;
    return exceed(place, `YAML aliases repeat more than ${limits.aliasedCharacters / megabyte} MB of text`);
  }

  function buildMap(map: YAMLMap.Parsed): Built {
    const entries = new Map<string, Source>();
    const children: Built[] = [];
    for (const { key, value } of map.items) {
      const keyPlace = placeAt((key ?? map).range[0]);
      if (!isScalar(key) || (map.flow && value === null)) {
        problems.add(
          keyPlace,
          `expected "key: value" here; if the braces or the comma are part of a text, ${useQuotes}`,
        );
        continue;
      }
      const name = String(key.value ?? '');
      const first = entries.get(name);
      if (first) problems.add(keyPlace, `duplicate key "${name}", first given on line ${first.keyPlace.line}`);
      const child = build(value);
      children.push(child);
      if (!first) entries.set(name, new Source(child.content, value ? placeAt(value.range[0]) : keyPlace, keyPlace));
    }
    return collection(entries, children, [...entries.keys()].join('').length);
  }

  function buildValue(node: ParsedNode, place: Place): Built {
    if (isAlias(node)) return expandAlias(node.source, place);
    if (isMap(node)) return buildMap(node);
    if (isSeq(node)) {
      const children = node.items.map((item) => ({ ...build(item), place: placeAt((item.range ?? node.range)[0]) }));
      return collection(
        children.map((child) => new Source(child.content, child.place)),
        children,
        0,
      );
    }
    const content = { text: node.source ?? '', bare: node.type === 'PLAIN' };
    if (content.bare && /\n *- /.test(text.slice(node.range[0], node.range[1]))) {
      problems.add(
        place,
        'a list item below is indented so far that it continues this text; line it up with the others',
      );
    }
    return { content, characters: content.text.length + 1, depth: 0 };
  }

  function build(node: ParsedNode | null): Built {
    if (node === null) return empty;
    const place = placeAt(node.range[0]);
    if (node.tag) problems.addFinal(place, `text that starts with "!" is read as a YAML tag; ${useQuotes}`);
    const built = buildValue(node, place);
    if (built.depth > limits.nesting) return exceed(place, tooDeep);
    if (node.anchor) {
      anchors.set(node.anchor, built);
      if (isScalar(node)) unusedAnchors.set(node.anchor, place);
    }
    return built;
  }

  const { content } = build(root);
  if (overLimit) return undefined;
  for (const place of unusedAnchors.values()) {
    problems.addFinal(
      place,
      `text that starts with "&" is read as a YAML anchor, and no alias uses this one; ${useQuotes}`,
    );
  }
  return new Source(content, placeAt(root?.range[0] ?? 0));
}
