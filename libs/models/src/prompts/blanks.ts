// Keys that may not apply. A union with null costs tokens in every request, and Claude takes few, so only a reply may have one.
import * as z from 'zod';

export const orEmpty = <Type>(format: z.ZodType<Type>, empty: Type & {}): z.ZodType<Type> =>
  z.preprocess((given) => given ?? empty, format).prefault(empty);

export const textOrEmpty: z.ZodType<string> = z
  .preprocess((given) => (typeof given === 'number' ? String(given) : (given ?? '')), z.string())
  .prefault('');
