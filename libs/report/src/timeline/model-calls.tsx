import { type ModelCall, ModelRole } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { usageOf } from '../summary.ts';
import { describeUsage, formatCost, formatDuration, formatNumber } from '../wording.ts';
import { Disclosure } from './disclosure.tsx';
import { Table } from './table.tsx';

const columns = ['#', 'Role', 'Model', 'Tokens in', 'Tokens out', 'Time', 'Cost'];

const roles: Partial<Record<ModelRole, string>> = {
  [ModelRole.PLANNER_ROLE]: 'planner',
  [ModelRole.GROUNDING_ROLE]: 'grounding',
  [ModelRole.REASONER_ROLE]: 'reasoner',
};

export function ModelCalls({ calls }: { calls: ModelCall[] }): ReactNode {
  if (calls.length === 0) return null;
  const rows = calls.map((call, index) => [
    index + 1,
    roles[call.role] ?? '',
    call.model,
    formatNumber(call.inputTokens),
    formatNumber(call.outputTokens),
    formatDuration(call.durationMs),
    call.costUsd === undefined ? '—' : formatCost(call.costUsd),
  ]);
  return (
    <Disclosure className="calls" summary={describeUsage(usageOf(calls))}>
      <Table label="Model calls" columns={columns} rows={rows} />
    </Disclosure>
  );
}
