// What is wrong with a request, in words that a form can show beside its fields.
import type { FieldProblem } from '@qa-agent/api';
import { HTTPException } from 'hono/http-exception';
import type * as z from 'zod';

type Issue = z.core.$ZodIssue;

const mostProblems = 10;
const types: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};
const units: Record<string, string> = { string: 'characters', array: 'entries' };

function bound(origin: string, amount: number | bigint, side: 'most' | 'least'): string {
  const unit = units[origin];
  if (unit && side === 'least' && Number(amount) === 1) return 'cannot be empty';
  return unit ? `must have at ${side} ${amount} ${unit}` : `must be ${amount} at ${side}`;
}

function problemIn(issue: Issue): string {
  // The contract has words of its own for patterns and refinements, and those of the validator start with a capital.
  if (/^[a-z]/.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      return /received undefined$/.test(issue.message)
        ? 'is missing'
        : `must be ${types[issue.expected] ?? 'an object'}`;
    case 'too_big':
      return bound(issue.origin, issue.maximum, 'most');
    case 'too_small':
      return bound(issue.origin, issue.minimum, 'least');
    case 'invalid_value':
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
    case 'invalid_format':
      return issue.format === 'datetime' ? 'must be a time such as 2030-01-31T06:00:00Z' : 'has the wrong form';
    case 'unrecognized_keys':
      return `cannot have ${issue.keys.map((key) => JSON.stringify(key)).join(' or ')}`;
    case 'invalid_key':
      return issue.issues[0] ? problemIn(issue.issues[0]) : 'is not allowed';
    case 'invalid_union':
      return issue.errors[0]?.[0] ? problemIn(issue.errors[0][0]) : 'is not allowed';
    default:
      return 'is not allowed';
  }
}

export class RequestProblems extends HTTPException {
  readonly fields: FieldProblem[];

  constructor({ issues }: Pick<z.ZodError, 'issues'>) {
    const fields = issues
      .slice(0, mostProblems)
      .map((issue) => ({ field: issue.path.join('.').slice(0, 200), problem: problemIn(issue).slice(0, 300) }));
    super(400, { message: fields.map(({ field, problem }) => `${field || 'the request'} ${problem}`).join('; ') });
    this.fields = fields;
  }
}
