import type { StoredTest } from '@qa-agent/platform/database';
import type { TestView } from '@qa-agent/api';

export function viewOfTest(test: StoredTest): TestView {
  return {
    ...test,
    approved: test.approvedAt !== null,
    approvedAt: test.approvedAt?.toISOString() ?? null,
    mutedUntil: test.mutedUntil?.toISOString() ?? null,
    updatedAt: test.updatedAt.toISOString(),
  };
}
