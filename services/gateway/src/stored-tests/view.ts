import type { TestView } from '@qa-agent/api';
import type { StoredTest } from '@qa-agent/platform/database';

export function viewOfTest(test: StoredTest): TestView {
  return {
    ...test,
    approved: test.approvedAt !== null,
    approvedAt: test.approvedAt?.toISOString() ?? null,
    mutedUntil: test.mutedUntil?.toISOString() ?? null,
    updatedAt: test.updatedAt.toISOString(),
  };
}
