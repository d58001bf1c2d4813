// Tests type secrets, so they follow a deploy's URL only to where their suite or gate allows.
import { isAllowedOrigin } from '@qa-agent/devices';

/** With no origins it is empty, and the tests keep their own address. Undefined if `url` is on none of them. */
export function previewOrigin(allowedOrigins: string[], url: string): string | undefined {
  if (allowedOrigins.length === 0) return '';
  return /^https?:/.test(url) && isAllowedOrigin({ url: '', allowedOrigins }, url) ? new URL(url).origin : undefined;
}
