// Playwright's report gives a failed spec the page as text, with the value of every field, a password's too.
import type { TestInfo } from '@playwright/test';

export function hideInErrorContext({ errors }: TestInfo, redact: (text: string) => string): void {
  // A failed assertion has read the page already.
  for (const error of errors) if (error.errorContext) error.errorContext = redact(error.errorContext);
  // Otherwise it is read after our fixture has ended. The worker ends with a spec that failed, and this setting with it.
  process.env.PLAYWRIGHT_NO_COPY_PROMPT = '1';
}
