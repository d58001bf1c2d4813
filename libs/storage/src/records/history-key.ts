import type { Test } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';

/** Of a test's history of passing runs. */
export function historyKeyOf({ name, target, variant, row }: Test): string {
  const parts = [name, target?.name, variant, ...(row ? [row.id] : [])];
  return hashOfJson(parts, 24);
}
