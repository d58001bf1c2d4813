// Fields that hold a tag, a hash or a key, and never words from a page or a person.
const notWords = new Set(['$typeName', 'case', 'role', 'picture', 'patch', 'screen']);

/** A copy of a recorded message with each of its texts rewritten. `field` is the name of the field that holds it. */
export function rewriteTexts<Value>(value: Value, rewrite: (text: string, field: string) => string, field = ''): Value {
  if (typeof value === 'string') return rewrite(value, field) as Value;
  if (Array.isArray(value)) return value.map((item) => rewriteTexts(item, rewrite, field)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([name, inner]) => [
    name,
    notWords.has(name) ? inner : rewriteTexts(inner, rewrite, name),
  ]);
  return Object.fromEntries(entries) as Value;
}
