// Reads a point or a box in whichever notation a model was trained on.
const N = String.raw`-?\d*\.?\d+`;
const PAIR = String.raw`${N}\s*,\s*${N}`;
const NAMED = (axis: string): RegExp => new RegExp(String.raw`\b${axis}["']?\s*[:=]\s*["']?(${N}|null)`, 'gi');
const LISTED = new RegExp(
  [
    String.raw`\(\s*${PAIR}\s*\)\s*,\s*\(\s*${PAIR}\s*\)`,
    String.raw`[[(]\s*${PAIR}(?:\s*,\s*${PAIR})?\s*[\])]`,
    String.raw`<(?:point|bbox)>[\d.,\s]+<`,
  ].join('|'),
  'g',
);

/** No numbers if the model says that nothing is there, and undefined unless it gives exactly one answer. */
export function findAnyPoint(text: string): number[] | undefined {
  const [xs = [], ys = []] = ['x', 'y'].map((axis) => [...text.matchAll(NAMED(axis))].map(([, value]) => value));
  if (xs.length !== ys.length) return undefined;
  const answers = [...xs.map((x, at) => `${x} ${ys[at]}`), ...(text.match(LISTED) ?? [])].map(
    (answer) => answer.match(new RegExp(N, 'g'))?.map(Number) ?? [],
  );
  return new Set(answers.map(String)).size === 1 ? answers[0] : undefined;
}
