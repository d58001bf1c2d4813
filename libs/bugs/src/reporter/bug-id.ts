import type { BugKind } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';

export function bugIdOf(target: string | undefined, kind: BugKind, signature: string): string {
  return hashOfJson([target, kind, signature], 12);
}
