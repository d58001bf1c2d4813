import type { RunView } from '@qa-agent/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../api/hooks.ts';
import { joined, Status } from '../../ui/figures.tsx';
import { Notice } from '../../ui/page.tsx';

/** A gate may block a deploy whose run passed, or let one through whose run did not. */
export function GateDecision({ run: { id, gate } }: { run: RunView }): ReactNode {
  const { data } = useRead('GET checks', { query: { gate, run: id, limit: 1 } }, { everyMs: 5000 });
  const check = data?.checks[0];
  return (
    check && (
      <Notice tone="skipped">
        <Link className="link" href="/gates">
          The gate {gate}
        </Link>{' '}
        <Status of={check.state} /> {joined(...check.reasons, ...check.allowed.map((what) => `let through: ${what}`))}
      </Notice>
    )
  );
}
