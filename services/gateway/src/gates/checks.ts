import type { CheckView } from '@qa-agent/api';
import type { Check } from '@qa-agent/platform/database';

export function viewOfCheck(check: Check): CheckView {
  const { id, gate, state, reasons, allowed, buildChecked, runs, overrideBy, overrideReason, overrideAt } = check;
  const { build, environment, url } = check.deploy;
  return {
    ...{ id, gate, build, environment, url, state, reasons, allowed, buildChecked, runs },
    createdAt: check.createdAt.toISOString(),
    deadlineAt: check.deadlineAt.toISOString(),
    decidedAt: check.decidedAt?.toISOString() ?? null,
    override: overrideAt && { by: overrideBy ?? '', reason: overrideReason ?? '', at: overrideAt.toISOString() },
  };
}
