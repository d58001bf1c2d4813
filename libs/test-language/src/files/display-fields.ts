// What a target and a variant can both set.
import { text } from './fields.ts';

export const viewport = text.transform((value, context) => {
  const [, width, height] = /^([1-9]\d{1,3}) ?[x×] ?([1-9]\d{1,3})$/i.exec(value) ?? [];
  if (!width) context.addIssue('must be a width and a height below 10000, such as 1280x800');
  return { viewportWidth: Number(width), viewportHeight: Number(height) };
});

export const pixelRatio = text
  .refine(
    (value) => /^\d(\.\d+)?$/.test(value) && Number(value) > 0,
    'must be a number above 0 and below 10, such as 1.5',
  )
  .transform(Number);

export const locale = text.transform((value, context) => {
  try {
    return new Intl.Locale(value.replaceAll('_', '-')).toString();
  } catch {
    context.addIssue('must be a language tag such as en-US');
    return value;
  }
});
