import * as z from 'zod';

type JsonSchema = z.core.JSONSchema.JSONSchema;

// OpenAI's limits for strict schemas.
const MAX_DEPTH = 10;
const MAX_PROPERTIES = 5000;
const MAX_ENUM_VALUES = 1000;

// Claude refuses these keywords, so the model is told in words.
const BOUNDS = [
  ['minimum', 'at least', ''],
  ['maximum', 'at most', ''],
  ['minItems', 'at least', ' in the list'],
  ['maxItems', 'at most', ' in the list'],
] as const;

function describe(node: JsonSchema): string {
  const bounds = BOUNDS.flatMap(([keyword, before, after]) => {
    const value = node[keyword];
    // Zod bounds every integer by the safe range.
    return value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER ? `${before} ${value}${after}` : [];
  });
  return [node.description, bounds.join(', ')].filter(Boolean).join('; ');
}

/** Gemini may refuse a list of types, and takes the same as choices. */
function choicesOf(node: JsonSchema): JsonSchema[] | undefined {
  if (!Array.isArray(node.type)) return node.anyOf ?? node.oneOf;
  const { description: _, minimum: _least, maximum: _most, ...rest } = node;
  return node.type.map((type) =>
    type === 'null' ? { type } : { ...rest, type, enum: node.enum?.filter((value) => value !== null) },
  );
}

/**
 * A JSON schema in the subset that strict endpoints take, or undefined if there is none (a union at the root, a
 * record, a tuple, recursion). Every field is required, so one that a model may leave empty must be nullable.
 * Keywords that servers disagree on are dropped: zod still checks them.
 */
export function toStrictSchema(schema: z.ZodType): JsonSchema | undefined {
  let properties = 0;
  let enumValues = 0;
  let fits = true;

  function convert(node: JsonSchema['items'], depth: number): JsonSchema {
    if (typeof node !== 'object' || Array.isArray(node) || !isExpressible(node)) {
      fits = false;
      return {};
    }
    const strict: JsonSchema = {};
    const description = describe(node);
    if (description) strict.description = description;
    const choices = choicesOf(node);
    if (choices) return { ...strict, anyOf: choices.map((choice) => convert(choice, depth)) };

    strict.type = node.type;
    const values = node.const === undefined ? node.enum : [node.const];
    if (values) strict.enum = values;
    enumValues += values?.length ?? 0;
    if (node.type === 'array') strict.items = convert(node.items, depth + 1);
    if (node.type === 'object') {
      const fields = Object.entries(node.properties ?? {});
      properties += fields.length;
      if (depth > MAX_DEPTH) fits = false;
      strict.properties = Object.fromEntries(fields.map(([name, field]) => [name, convert(field, depth + 1)]));
      strict.required = fields.map(([name]) => name);
      strict.additionalProperties = false;
    }
    return strict;
  }

  const root = convert(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), 1);
  return fits && root.type === 'object' && properties <= MAX_PROPERTIES && enumValues <= MAX_ENUM_VALUES
    ? root
    : undefined;
}

function isExpressible(node: JsonSchema): boolean {
  if (node.$ref || node.allOf || node.not || node.prefixItems) return false;
  if (node.type === 'object') return node.properties !== undefined;
  return Boolean(node.type ?? node.anyOf ?? node.oneOf);
}
