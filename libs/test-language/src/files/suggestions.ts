// Longer text is no slip of the finger, and would be slow to compare.
const longestName = 60;
const mostListed = 30;

/** The edits that turn one word into the other, where swapping two neighbours is one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const cell = (i: number, j: number): number => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const replace = cell(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cell(i - 2, j - 2) + 1 : replace;
      row.push(Math.min(replace, swap, cell(i - 1, j) + 1, cell(i, j - 1) + 1));
    }
  }
  return cell(a.length, b.length);
}

function nearest(word: string, known: readonly string[]): string | undefined {
  if (word.length > longestName || known.length > 200) return undefined;
  const allowed = word.length <= 4 ? 1 : 2;
  return known
    .filter((name) => Math.abs(name.length - word.length) <= allowed)
    .map((name) => ({ name, distance: editDistance(word.toLowerCase(), name.toLowerCase()) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance)[0]?.name;
}

/** Ends a message about an unknown name with the nearest known one, or else with the choices. */
export function suggest(word: string, known: readonly string[]): string {
  const match = nearest(word, known);
  if (match !== undefined) return `; did you mean "${match}"?`;
  return known.length > 0 && known.length <= mostListed ? `; the choices are ${known.join(', ')}` : '';
}
