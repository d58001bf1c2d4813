// Places in a text, and the same text with its layers of escaping taken off.

export interface Span {
  start: number;
  end: number;
}

const deepest = 3;
const escaped = /%([2-7][\da-f])|\\u00([2-7][\da-f])|\\(["'/\\])|&amp;/gi;

/** Runs `find` on the text and on each decoding of it, such as an address inside `?redirect=` or JSON inside JSON. */
export function findAtAnyDepth<Found extends Span>(text: string, find: (text: string) => Found[], depth = 0): Found[] {
  const found = find(text);
  if (depth === deepest || !/[%\\]|&amp;/.test(text)) return found;
  /** For each escape: where it is once decoded, and how much shorter the text is after it. */
  const shifts: { at: number; lost: number }[] = [];
  const decoded = text.replace(escaped, (whole: string, ...[percent, unicode, mark, index]) => {
    const lost = shifts.at(-1)?.lost ?? 0;
    shifts.push({ at: index - lost, lost: lost + whole.length - 1 });
    const code = percent ?? unicode;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : (mark ?? '&');
  });
  if (shifts.length === 0) return found;
  const inText = (place: number): number => {
    let [low, high] = [0, shifts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((shifts[middle]?.at ?? 0) < place) low = middle + 1;
      else high = middle;
    }
    return place + (shifts[low - 1]?.lost ?? 0);
  };
  const inner = findAtAnyDepth(decoded, find, depth + 1);
  return found.concat(inner.map((span) => ({ ...span, start: inText(span.start), end: inText(span.end) })));
}

/** In order, with spans that overlap made one. Of two that are alike, the first given is kept. */
export function merged<Found extends Span>(spans: Found[], join = (first: Found, _: Found): Found => first): Found[] {
  const result: Found[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (!last || span.start >= last.end) result.push(span);
    else if (span.end > last.end) result[result.length - 1] = { ...join(last, span), start: last.start, end: span.end };
  }
  return result;
}

/** The spans must be in order, and not overlap. */
export function replaced<Found extends Span>(text: string, spans: Found[], by: (span: Found) => string): string {
  let [result, from] = ['', 0];
  for (const span of spans) {
    result += text.slice(from, span.start) + by(span);
    from = span.end;
  }
  return result + text.slice(from);
}
