import { BadInput } from '@qa-agent/runner/bad-input';
import type * as z from 'zod';

/** For callers with no type checker, to whom a misspelt option would otherwise do nothing. Values are never quoted. */
export function checked<Options>(caller: string, format: z.ZodType, options: Options): Options {
  const issues = format.safeParse(options).error?.issues ?? [];
  const causes = issues.map(({ path, message }) => [caller, path.join('.'), message].filter(Boolean).join(': '));
  if (causes.length > 0) throw new BadInput(causes.join('\n'));
  return options;
}
