/**
 * The outermost JSON objects in a text that may also hold prose and fences. Undefined if any of its JSON is broken,
 * because what survives of a broken reply may be an example or an inner part, and not the answer.
 */
export function findJsonObjects(text: string): unknown[] | undefined {
  const objects: unknown[] = [];
  for (let start = 0; start < text.length; start++) {
    if (text[start] === '}') return undefined;
    if (text[start] !== '{') continue;
    const end = findClosingBrace(text, start);
    if (end === undefined) return undefined;
    const span = text.slice(start, end + 1);
    try {
      objects.push(JSON.parse(span));
    } catch {
      // Braces with no colon are prose, such as a mention of ${name}.
      if (span.includes(':')) return undefined;
    }
    start = end;
  }
  return objects;
}

function findClosingBrace(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at;
  }
  return undefined;
}
