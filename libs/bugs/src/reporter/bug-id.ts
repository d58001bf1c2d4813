import { createHash } from 'node:crypto';
import type { BugKind } from '@qa-agent/proto';

export function bugIdOf(target: string | undefined, kind: BugKind, signature: string): string {
  return createHash('sha256')
    .update(JSON.stringify([target, kind, signature]))
    .digest('hex')
    .slice(0, 12);
}
