import * as z from 'zod';
import { expectedError } from './fields.ts';
import { skillFormat, testFormat } from './formats.ts';
import { settingsFormat } from './settings.ts';
import { anyStep, type StepKind } from './steps/step-kind.ts';
import { stepKinds } from './steps/step-kinds.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Editors type unquoted scalars, where we read them all as text. */
function acceptUnquoted(schema: Record<string, unknown>): void {
  if (schema.type !== 'string') return;
  if (Array.isArray(schema.enum)) {
    delete schema.type;
    if (schema.enum.includes('true')) schema.enum = [...schema.enum, true, false];
  } else {
    schema.type = ['string', 'number', 'boolean', ...(schema.minLength ? [] : ['null'])];
  }
}

/** In settings, any value may come from the environment. */
function acceptEnvironment(schema: Record<string, unknown>): void {
  for (const keyword of ['enum', 'pattern', 'format']) {
    if (!(keyword in schema)) continue;
    schema.anyOf = [{ [keyword]: schema[keyword] }, { type: 'string', pattern: '\\$\\{env\\.' }];
    delete schema[keyword];
  }
}

function convert(format: z.ZodType, stepDefinition: string): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(format, {
    target: 'draft-7',
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema === anyStep) jsonSchema.$ref = `#/definitions/${stepDefinition}`;
      acceptUnquoted(jsonSchema);
      if (zodSchema === expectedError)
        Object.assign(jsonSchema, { type: ['string', 'integer'], minimum: 400, maximum: 599 });
      if (format === settingsFormat) acceptEnvironment(jsonSchema);
    },
  });
  return schema;
}

function stepDefinitions(): Record<string, JsonSchema> {
  const kinds = [...stepKinds.values()];
  const shared: Record<string, JsonSchema> = {};
  const convertStep = ({ format, verb }: StepKind): JsonSchema => {
    const { definitions, ...schema } = convert(format, verb === 'if' ? 'step' : 'exactStep');
    Object.assign(shared, definitions);
    return schema;
  };
  const exactSteps = kinds.filter((kind) => kind.exact).map(convertStep);
  const otherSteps = kinds.filter((kind) => !kind.exact).map(convertStep);
  return {
    ...shared,
    step: { anyOf: [...otherSteps, { $ref: '#/definitions/exactStep' }] },
    exactStep: { anyOf: [{ enum: kinds.filter((kind) => kind.bare).map((kind) => kind.verb) }, ...exactSteps] },
  };
}

/** The text of each published JSON Schema, by file name. */
export function jsonSchemas(): Record<string, string> {
  const definitions = stepDefinitions();
  const print = (title: string, schema: JsonSchema): string =>
    `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema }, null, 2)}\n`;
  return {
    'test.schema.json': print('QA Agent test', { ...convert(testFormat, 'step'), definitions }),
    'skill.schema.json': print('QA Agent skill', { ...convert(skillFormat, 'step'), definitions }),
    'settings.schema.json': print('QA Agent settings', convert(settingsFormat, 'step')),
  };
}
