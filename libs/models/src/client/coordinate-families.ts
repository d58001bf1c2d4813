/** The conventions in which a grounding model can give a point. The grounding service defines each one. */
export const COORDINATE_FAMILIES = [
  'pixels',
  'qwen3-vl',
  'qwen2.5-vl',
  'ui-tars-1.5',
  'gta1',
  'holo1.5',
  'holo2',
  'os-atlas',
  'uground',
  'gui-owl-1.5',
  'mai-ui',
  'gemini',
] as const;

export type CoordinateFamily = (typeof COORDINATE_FAMILIES)[number];

const NAME_PATTERNS: Record<Exclude<CoordinateFamily, 'pixels'>, RegExp> = {
  'qwen3-vl': /qwen-?3-?vl/,
  'qwen2.5-vl': /qwen-?2[.-]?5-?vl/,
  'ui-tars-1.5': /ui-?tars-?1[.-]5(?!\d|b)/,
  gta1: /\bgta1\b/,
  'holo1.5': /\bholo-?1[.-]5(?!\d|b)/,
  holo2: /\bholo-?2(?![.\d])/,
  'os-atlas': /\bos-?atlas/,
  uground: /\buground-?v1/,
  'gui-owl-1.5': /gui-?owl-?1[.-]5(?!\d|b)/,
  'mai-ui': /\bmai-?ui\b/,
  gemini: /\bgemini\b/,
};

/** Undefined unless the name points to exactly one family: a fine-tune may name its base and not follow it. */
export function guessCoordinateFamily(model: string): CoordinateFamily | undefined {
  const name = model.toLowerCase().replace(/[_ ]/g, '-');
  const matches = COORDINATE_FAMILIES.filter((family) => family !== 'pixels' && NAME_PATTERNS[family].test(name));
  return matches.length === 1 ? matches[0] : undefined;
}
