/** Those of no one maker, which no name implies. `doctor` tries them in this order. */
export const GENERAL_FAMILIES = [
  'pixels',
  'thousandths',
  'thousandths-yx',
  'pixels-in-text',
  'hundredths',
  'fractions',
] as const;

/** The conventions in which a grounding model can give a point. The grounding service defines each one. */
export const COORDINATE_FAMILIES = [
  ...GENERAL_FAMILIES,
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
  'glm-v',
  'gemini',
] as const;

export type CoordinateFamily = (typeof COORDINATE_FAMILIES)[number];

const NAME_PATTERNS: Record<Exclude<CoordinateFamily, (typeof GENERAL_FAMILIES)[number]>, RegExp> = {
  // From 3.5 on, every Qwen sees. A digit before "b" is a size.
  'qwen3-vl': /qwen(-?3-?vl|-?3[.-][5-9](?![\d.]*b)|[4-9](?![\d.]*b))/,
  'qwen2.5-vl': /qwen-?2[.-]?5-?vl/,
  'ui-tars-1.5': /ui-?tars-?1[.-]5(?!\d|b)/,
  gta1: /\bgta1\b/,
  'holo1.5': /\bholo-?1[.-]5(?!\d|b)/,
  holo2: /\bholo-?(2(?![.\d])|3(?![\d.]*b|\d))/,
  'os-atlas': /\bos-?atlas/,
  uground: /\buground-?v1/,
  'gui-owl-1.5': /gui-?owl-?1[.-]5(?!\d|b)/,
  'mai-ui': /\bmai-?ui\b/,
  'glm-v': /\bglm-?(4[.-][1-9]|[5-9]([.-]\d)?)-?v\b/,
  gemini: /\bgemini\b/,
};

/** Undefined unless the name points to exactly one family: a fine-tune may name its base and not follow it. */
export function guessCoordinateFamily(model: string): CoordinateFamily | undefined {
  const name = model.toLowerCase().replace(/[_ ]/g, '-');
  const matches = Object.entries(NAME_PATTERNS).filter(([, pattern]) => pattern.test(name));
  return matches.length === 1 ? (matches[0]?.[0] as CoordinateFamily) : undefined;
}
