import { createHash } from 'node:crypto';
import type { Test } from '@qa-agent/proto';

/** Of a test's history of passing runs. */
export function historyKeyOf({ name, target, variant, row }: Test): string {
  const parts = [name, target?.name, variant, ...(row ? [row.id] : [])];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 24);
}
