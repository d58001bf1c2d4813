import * as z from 'zod';
import type { ProblemList } from '../problems.ts';
import { suggest } from '../suggestions.ts';
import type { Source } from './source.ts';

const beforeKey = '\0';

// Values are never quoted back: in settings they may come from the environment.
function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    // Only here is the schema at hand, so its keys travel in the message.
    return issue.inst instanceof z.ZodObject ? ['', ...Object.keys(issue.inst.shape)].join(beforeKey) : undefined;
  }
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_value') {
    const slip = typeof issue.input === 'string' ? suggest(issue.input, issue.values.map(String)) : '';
    return `must be one of ${issue.values.join(', ')}${slip.endsWith('?') ? slip : ''}`;
  }
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'string') return 'must be text; if it starts with [ or {, or has a colon, put it in quotes';
  return issue.expected === 'array' ? 'must be a list, with "- " before each item' : 'must hold "key: value" pairs';
}

/** Of a choice of formats, the faults in the one that takes a value of this shape. */
function ownIssues(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const isOtherShape = ({ code, path }: z.core.$ZodIssue): boolean => code === 'invalid_type' && path.length === 0;
  const choices = issue.errors.map((issues) => issues.flatMap(ownIssues));
  const fitting = choices.find((issues) => !issues.some(isOtherShape)) ?? choices[0] ?? [issue];
  return fitting.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

/** Checks a value against its format, and reports each fault where it was written. */
export function validate<Format extends z.ZodType>(
  format: Format,
  source: Source,
  problems: ProblemList,
  data: unknown = source.toData(),
): z.output<Format> | undefined {
  const result = format.safeParse(data, { error: describe });
  for (const issue of result.error?.issues.flatMap(ownIssues) ?? []) {
    const at = source.closest(...issue.path);
    if (issue.code === 'unrecognized_keys') {
      const known = issue.message.split(beforeKey).slice(1);
      for (const key of issue.keys)
        problems.add(at.closest(key).keyPlace, `unknown key "${key}"${suggest(key, known)}`);
    } else {
      const key = issue.path.findLast((part) => typeof part === 'string');
      const subject =
        key === undefined ? 'the file' : `${typeof issue.path.at(-1) === 'number' ? 'an item of ' : ''}"${key}"`;
      const predicate = /^(must|is|needs|takes) /.test(issue.message)
        ? issue.message
        : `is not valid: ${issue.message}`;
      problems.add(at.scalar && issue.code !== 'invalid_key' ? at.place : at.keyPlace, `${subject} ${predicate}`);
    }
  }
  return result.data;
}
