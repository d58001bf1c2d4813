import { text } from './fields.ts';

export const pageUrlRule = 'must start with http://, https:// or file://';

export function hasScheme(url: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(url);
}

function hasPageScheme(url: string): boolean {
  return /^(https?:\/\/|file:\/)/i.test(url);
}

/** Whether this is a whole URL that a test may open. */
export function isPageUrl(url: string): boolean {
  return hasPageScheme(url) && URL.canParse(url);
}

export const absoluteUrl = text.trim().refine(isPageUrl, `${pageUrlRule} and be a valid URL`);

/** What `open` takes: a page, or a deep link into a phone's app. */
export const pageOrLink = text
  .trim()
  .min(1, 'must not be empty')
  .refine(
    (url) => !hasScheme(url) || hasPageScheme(url) || /^(?!javascript:|data:)[^:]+:\/\//i.test(url),
    `${pageUrlRule}, or be a path such as /jobs or a deep link such as jobs://saved`,
  );

/** A template for a URL, absolute or relative to the target's. */
export const pageUrl = text
  .trim()
  .min(1, 'must not be empty')
  .refine((url) => !hasScheme(url) || hasPageScheme(url), `${pageUrlRule}, or be a path such as /jobs`);
